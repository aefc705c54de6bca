//! What the engine has said of the game, and what it is being asked.

use parlour_coach::Purpose;
use parlour_engine::{
    game::{Line, Player, Position, Report, Value},
    symmetry::Symmetry,
    tree::NodeId,
};

use super::{event::Tab, window::Order};
use crate::{
    review::{Attempt, Mistake, Review},
    round::Round,
    value::chance,
};

/// All that holds only for the position shown.
#[derive(Default)]
pub(super) struct Findings {
    pub wants_hint: bool,
    hint: Option<(Line, Purpose)>,
    pub analysis: Option<Report>,
    /// Whether the analysis will go no deeper.
    pub analysed: bool,
    /// The rank of the line that is being pointed at.
    previewed: Option<usize>,
    pub value: Option<Value>,
    /// The move that led here, if it was tried in the place of a mistake.
    pub attempt: Option<Attempt>,
}

/// The study of the game on the board.
#[derive(Default)]
pub struct Study {
    /// The game, the position, and who is to move there, that the findings are about.
    subject: Option<(u64, NodeId, Option<Player>)>,
    pub(super) findings: Findings,
    pub tab: Tab,
    /// How the board is turned and mirrored, if it is.
    pub symmetry: Option<Symmetry>,
    /// The move at which the move list starts.
    pub(super) first_listed: Option<NodeId>,
    pub(super) analysing: bool,
    /// The first player's chance by the latest analysis, which may be of the position before.
    pub(super) latest_chance: Option<f32>,
    pub(super) review: Option<Review>,
    /// The mistake that is being tried again, and the position before it.
    pub(super) retried: Option<(NodeId, Mistake)>,
}

impl Study {
    /// Drops whatever is not about the position shown.
    pub fn follow(&mut self, round: &Round) {
        let (tree, cursor) = (&round.record.tree, round.record.tree.cursor());
        let subject = (round.id, cursor, tree.node(cursor).next.filter(|_| round.can_go_on()));
        let was = self.subject.replace(subject);
        if was.is_none_or(|(id, ..)| id != round.id) {
            (self.review, self.latest_chance) = (None, None);
        }
        if round.is_analysed() {
            let window = Order::of(&round.record).window(self.first_listed);
            self.first_listed = window.moves.first().copied();
        }
        self.review.take_if(|review| !review.covers(&round.record));
        let parent = tree.node(cursor).parent;
        self.retried
            .take_if(|(id, _)| self.review.is_none() || *id != cursor && Some(*id) != parent);
        if was != Some(subject) {
            let retried = self.retried.as_ref().filter(|(id, _)| *id != cursor);
            let attempt = retried.map(|(_, mistake)| Attempt::new(mistake, tree));
            self.findings = Findings { attempt, ..Findings::default() };
        }
    }

    /// Ends analysis and review, and puts the board the right way up.
    pub fn close(&mut self) {
        (self.analysing, self.review) = (false, None);
        (self.tab, self.symmetry) = (Tab::Moves, None);
    }

    /// Moves each point of the board as it is seen, about the centre.
    pub fn reorient(&mut self, change: fn([i32; 2]) -> [i32; 2]) {
        // No two symmetries take this point to the same place.
        const PROBE: [i32; 2] = [1, 2];
        let wanted = change(self.symmetry.map_or(PROBE, |old| old.about_centre(PROBE)));
        self.symmetry = Symmetry::ALL.into_iter().find(|new| new.about_centre(PROBE) == wanted);
    }

    /// Whether analysis is on.
    pub const fn is_analysing(&self) -> bool {
        self.analysing
    }

    /// Turns analysis on or off.
    pub const fn analyse(&mut self, on: bool) {
        (self.analysing, self.latest_chance) = (on, None);
    }

    /// The analysis of the position shown, so far.
    pub fn analysis(&self) -> Option<&Report> {
        self.findings.analysis.as_ref().filter(|_| self.analysing)
    }

    /// The first player's chance by the analysis. It stands until the next position has its own,
    /// so that the evaluation bar does not flicker.
    pub fn analysed_chance(&self) -> Option<f32> {
        let own = self.analysis().and_then(|report| self.first_players_chance(report));
        own.or(self.latest_chance).filter(|_| self.analysing)
    }

    pub(super) fn first_players_chance(&self, report: &Report) -> Option<f32> {
        let own = chance(report.lines.first()?.value);
        Some(if self.subject?.2? == Player::First { own } else { 1.0 - own })
    }

    /// Notes which line of the analysis is being pointed at.
    pub const fn preview(&mut self, rank: Option<usize>) {
        self.findings.previewed = rank;
    }

    /// The line that is being pointed at.
    pub fn previewed(&self) -> Option<&Line> {
        self.findings.previewed.and_then(|rank| self.analysis()?.lines.get(rank))
    }

    /// What the position shown is worth to the side to move, if any search has said.
    pub const fn value(&self) -> Option<Value> {
        self.findings.value
    }

    /// Asks for a hint, unless there is one. Where a mistake is tried again, it is the better move.
    pub fn ask_hint(&mut self, position: &dyn Position) {
        if let Some((mistake, None)) = self.retrying() {
            self.give_hint(mistake.better.clone(), position);
        }
        self.findings.wants_hint = self.findings.hint.is_none();
    }

    /// Whether a hint is on its way.
    pub const fn awaits_hint(&self) -> bool {
        self.findings.wants_hint
    }

    /// The line that the hint begins, and what its first move does.
    pub const fn hint(&self) -> Option<&(Line, Purpose)> {
        self.findings.hint.as_ref()
    }

    /// Makes the first move of `line` the hint.
    pub fn give_hint(&mut self, line: Line, position: &dyn Position) {
        let purpose = Purpose::of(position, &line.moves);
        (self.findings.wants_hint, self.findings.hint) = (false, Some((line, purpose)));
    }

    /// The review of this game, finished or not.
    pub const fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Shows the review's tab, and starts the review or goes on with it, in the place of any analysis.
    pub fn start_review(&mut self, round: &Round) {
        (self.tab, self.analysing) = (Tab::Review, false);
        self.review.get_or_insert_with(|| Review::new(&round.record)).set_stopped(false);
    }

    /// Stops the review where it is.
    pub fn stop_review(&mut self) {
        if let Some(review) = &mut self.review {
            review.set_stopped(true);
        }
    }

    /// Has each move from the position shown, which is `id`, judged against `mistake`. Analysis
    /// would give the answer away.
    pub fn retry(&mut self, id: NodeId, mistake: Mistake) {
        (self.retried, self.analysing) = (Some((id, mistake)), false);
        self.findings = Findings::default();
    }

    /// The mistake that is being tried again, and the move now tried in its place.
    pub fn retrying(&self) -> Option<(&Mistake, Option<&Attempt>)> {
        self.retried.as_ref().map(|(_, mistake)| (mistake, self.findings.attempt.as_ref()))
    }

    /// Judges no more moves.
    pub fn stop_retrying(&mut self) {
        self.retried = None;
    }

    /// Stops waiting for anything, because no answer will come.
    pub fn give_up(&mut self) {
        self.stop_review();
        self.stop_retrying();
        self.findings.wants_hint = false;
        self.analysing = false;
    }
}
