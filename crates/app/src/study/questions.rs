//! Which search the study wants next, and what it makes of the answer.

use parlour_engine::{
    game::{Goal, Report},
    search::Search,
    tree::GameTree,
};

use super::{event::Tab, state::Study};
use crate::{review::Attempt, round::Round};

const HINT_MILLIS: u32 = 700;
/// Analysis stops by itself, so that a forgotten tab does not run a battery down.
const ANALYSIS_MILLIS: u32 = 20_000;
const GLANCE_MILLIS: u32 = 80;
/// More lines than any solved game has moves.
const EVERY_MOVE: usize = 100;

/// What a search is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// A good move.
    Hint,
    /// The answer to a move that was tried in the place of a mistake.
    Attempt,
    /// The review's value of the position at this ply.
    Review(usize),
    /// The best lines.
    Analysis,
    /// A quick look, so that Eliza can say who is winning, and the explorer what is proved.
    Glance,
}

impl Study {
    /// The most pressing search. `reviewed` is the ply that the review has for this worker. A
    /// glance is taken for Eliza only if `glances`.
    pub fn question(
        &self,
        round: &Round,
        reviewed: Option<usize>,
        glances: bool,
    ) -> Option<(Question, Search)> {
        let (tree, findings, solved) =
            (&round.record.tree, &self.findings, round.record.game().solved);
        let is_open = round.can_go_on();
        let glances = glances && tree.ply() > tree.first_ply()
            || self.tab == Tab::Explorer && round.is_analysed();
        let (question, lines, millis) = if findings.wants_hint {
            (Question::Hint, 1, HINT_MILLIS)
        } else if let Some((_, Some(Attempt::Pending))) = self.retrying() {
            (Question::Attempt, 1, HINT_MILLIS)
        } else if let Some(ply) = reviewed {
            return self.review_question(round, ply);
        } else if self.analysing && is_open && !findings.analysed {
            (Question::Analysis, if solved { EVERY_MOVE } else { 3 }, ANALYSIS_MILLIS)
        } else if glances && is_open && findings.value.is_none() {
            (Question::Glance, 1, GLANCE_MILLIS)
        } else {
            return None;
        };
        Some((question, round.search(Goal::Analyse(lines), millis)))
    }

    /// The review's search of the position after `ply` moves.
    pub fn review_question(&self, round: &Round, ply: usize) -> Option<(Question, Search)> {
        let search = self.review.as_ref()?.search(*round.record.setup(), ply);
        Some((Question::Review(ply), Search { seed: round.seed_at(ply), ..search }))
    }

    /// Takes what a search has found so far.
    pub fn deepened(&mut self, question: Question, report: &Report) {
        if question == Question::Analysis {
            self.findings.value = report.lines.first().map(|line| line.value);
            self.latest_chance = self.first_players_chance(report);
            self.findings.analysis = Some(report.clone());
        }
    }

    /// Takes a search's answer.
    pub fn answered(&mut self, question: Question, report: &Report, tree: &GameTree) {
        match question {
            Question::Hint => self.give_hint(report.lines[0].clone(), tree.position()),
            Question::Attempt => {
                if let Some(((_, mistake), attempt)) =
                    self.retried.as_ref().zip(self.findings.attempt.as_mut())
                {
                    *attempt = Attempt::answered(mistake, tree, report.lines[0].clone());
                }
            }
            Question::Glance => self.findings.value = Some(report.lines[0].value),
            Question::Analysis => {
                self.deepened(question, report);
                self.findings.analysed = true;
            }
            Question::Review(ply) => {
                self.review.as_mut().expect("a review was wanted").record(ply, report.clone());
            }
        }
    }
}
