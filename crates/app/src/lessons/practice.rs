//! A person's way through one challenge of a lesson.

use parlour_engine::game::{Notation, Position, Refusal};

use super::{
    course::{Challenge, Course, Lesson, Objective},
    flaw::Flaw,
    response::Response,
};
use crate::{exercise::Exercise, session::Session};

/// Where the challenge stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The person is to move.
    Asking,
    /// The opponent is about to answer a right move.
    Answering,
    /// The person's move was wrong, as this line shows.
    Wrong(Vec<Notation>, Flaw),
    Done,
}

/// The hint that the person has had for this move.
pub enum Clue {
    Words,
    /// A right move, which is marked.
    Move(Notation),
}

pub struct Practice {
    pub course: &'static Course,
    pub lesson: &'static Lesson,
    /// The index of the challenge.
    pub index: usize,
    pub board: Exercise,
    /// The position at the person's latest turn.
    pub turn: Box<dyn Position>,
    /// How many moves have been played up to that turn.
    kept: usize,
    /// What is left to do at that turn.
    pub objective: Objective,
    /// The opponent's answer to the last right move, in a challenge of several moves.
    pub reply: Option<Notation>,
    pub phase: Phase,
    pub clue: Option<Clue>,
}

impl Practice {
    /// Poses the challenge at `index`.
    pub fn pose(
        course: &'static Course,
        lesson: &'static Lesson,
        index: usize,
        session: &mut Session,
    ) -> Self {
        let challenge = &lesson.challenges[index];
        let (setup, moves) = challenge.position(course.game, lesson);
        let board = Exercise::pose(setup, &moves, session);
        let (turn, objective, phase) =
            (board.position().boxed(), challenge.objective, Phase::Asking);
        session.announce(challenge.text);
        Self {
            course,
            lesson,
            index,
            board,
            turn,
            kept: 0,
            objective,
            reply: None,
            phase,
            clue: None,
        }
    }

    pub fn challenge(&self) -> &'static Challenge {
        &self.lesson.challenges[self.index]
    }

    pub const fn is_last_challenge(&self) -> bool {
        self.index + 1 == self.lesson.challenges.len()
    }

    /// Plays and judges the person's move.
    pub fn try_move(&mut self, text: &str, session: &mut Session) -> Result<(), Refusal> {
        let notation = self.board.play(text, session)?;
        self.phase = match self.course.respond(self.objective, &*self.turn, &notation) {
            Response::Done => Phase::Done,
            Response::Onward(reply, objective) => {
                self.board.queue([reply.clone()]);
                (self.objective, self.reply, self.clue) = (objective, Some(reply), None);
                Phase::Answering
            }
            Response::Wrong(line, flaw) => {
                self.board.queue(line.clone());
                Phase::Wrong(line, flaw)
            }
        };
        if self.phase == Phase::Done && self.is_last_challenge() {
            session.profile.finish_lesson(self.lesson.id, session.now.millis);
        }
        Ok(())
    }

    /// Shows the next move of the opponent's answer.
    pub fn show_next(&mut self, session: &mut Session) {
        self.board.play_queued(session);
        if self.phase == Phase::Answering {
            (self.turn, self.kept) = (self.board.position().boxed(), self.board.played().len());
            self.phase = Phase::Asking;
        }
    }

    /// Goes back to before a wrong move.
    pub fn try_again(&mut self) {
        self.board.take_back(self.kept);
        self.phase = Phase::Asking;
    }

    /// Gives the next hint: words, then the move. The words are about a challenge's first move only.
    pub fn hint(&mut self) {
        let is_first = self.clue.is_none() && self.reply.is_none();
        let right =
            if is_first { None } else { self.course.right_move(self.objective, &*self.turn) };
        self.clue = Some(right.map_or(Clue::Words, Clue::Move));
    }

    /// The places to draw the eye to.
    pub fn marks(&self) -> Vec<Notation> {
        match (&self.phase, &self.clue, self.objective) {
            (Phase::Asking, Some(Clue::Move(notation)), _) => vec![notation.clone()],
            (Phase::Asking | Phase::Wrong(..), _, Objective::Reach(place)) => vec![place.into()],
            _ => Vec::new(),
        }
    }
}
