//! Undo, hints, analysis and review.

use super::{Effect, Review, Study, Table, words::worth};
use crate::{
    game::{Line, Notation, Report, Value},
    talk::Happening,
    work::Answer,
};

/// A good move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub notation: Notation,
    /// A few words: "blocks an open three", "wins in 5".
    pub why: String,
}

/// All that holds only for the position shown.
#[derive(Default)]
pub(super) struct Sight {
    /// Whether the computer was asked to make this move.
    pub asked: bool,
    /// How deep the computer has looked so far.
    pub depth: Option<u32>,
    /// The computer's move, held until the player has had time to see the last one.
    pub answer: Option<Answer>,
    /// Whether that time has passed.
    pub paced: bool,
    /// Why a move was refused here.
    pub refusal: Option<String>,
    pub countdown: Option<u8>,
    pub wants_hint: bool,
    pub hint: Option<Hint>,
    pub analysis: Option<Report>,
    /// Whether the analysis will go no deeper.
    pub analysed: bool,
    /// What the position is worth to the side to move, for Eliza.
    pub value: Option<Value>,
}

impl Table {
    /// The hint for the position shown, if one was asked for.
    pub const fn hint(&self) -> Option<&Hint> {
        self.sight.hint.as_ref()
    }

    /// Whether a hint is on its way.
    pub const fn awaits_hint(&self) -> bool {
        self.sight.wants_hint
    }

    /// Whether analysis is on.
    pub const fn is_analysing(&self) -> bool {
        self.analysing
    }

    /// The analysis of the position shown, so far.
    pub fn analysis(&self) -> Option<&Report> {
        self.sight.analysis.as_ref().filter(|_| self.analysing)
    }

    /// The review of this game, finished or not.
    pub const fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// How deep the computer has looked for its move so far.
    pub const fn depth(&self) -> Option<u32> {
        self.sight.depth
    }

    pub(super) fn study(&mut self, request: Study) {
        self.sight.countdown = None;
        self.mind.stop_training();
        match request {
            Study::Undo => {
                if let Some(place) = self.round().undo_place() {
                    self.round_mut().marks.helped = true;
                    self.seek(place);
                    self.remark(Happening::TakenBack);
                }
            }
            Study::Redo => {
                if let Some(place) = self.round().redo_place() {
                    self.seek(place);
                }
            }
            Study::Seek(place) => self.seek(place),
            Study::Hint if self.round().turn().is_some() && !self.is_computers_move() => {
                self.round_mut().marks.helped = true;
                self.sight.wants_hint = self.sight.hint.is_none();
            }
            Study::Hint => {}
            Study::Analyse(on) => self.analysing = on,
            Study::Review => {
                self.round_mut().marks.helped = true;
                let review = self.review.take();
                let mut review = review.unwrap_or_else(|| Review::new(&self.round().history));
                review.set_stopped(false);
                self.review = Some(review);
            }
            Study::StopReview => self.review.iter_mut().for_each(|review| review.set_stopped(true)),
            Study::CloseReview => self.review = None,
            Study::TryAgain(place) => {
                let mut mistakes = self.review.iter().flat_map(Review::mistakes);
                if let Some(mistake) = mistakes.find(|mistake| mistake.place == place).cloned() {
                    self.seek(place);
                    self.give_hint(&mistake.better);
                }
            }
        }
    }

    fn seek(&mut self, place: usize) {
        let history = &mut self.round_mut().history;
        let from = history.place();
        history.seek(place);
        if history.place() != from {
            self.position_changed();
            self.effects.push(Effect::Announce(self.place_words()));
        }
    }

    pub(super) fn give_hint(&mut self, line: &Line) {
        let notation = line.moves[0].clone();
        let does = self.round().history.position().explain(&notation);
        let why = match line.value {
            Value::Win(1) | Value::Estimate(_) => does,
            Value::Win(_) => format!("{does}, and {}", worth(line.value)),
            Value::Loss(_) => format!("holds out longest, but {}", worth(line.value)),
        };
        self.effects.push(Effect::Announce(format!("Hint: {notation} {why}.")));
        self.sight.wants_hint = false;
        self.sight.hint = Some(Hint { notation, why });
    }
}
