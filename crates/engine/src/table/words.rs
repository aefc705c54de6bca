//! The table's state in words, for the page and for screen readers.

use super::{Mistake, Table, review::chance};
use crate::{
    game::{Played, Player, Seat, Value},
    pancet::Basis,
};

/// What a move is worth, in a few words. Only an estimate says "about".
pub fn worth(value: Value) -> String {
    match value {
        Value::Win(plies) => format!("wins in {plies}"),
        Value::Loss(plies) => format!("loses in {plies}"),
        Value::Estimate(_) => format!("about {}%", (chance(value) * 100.0 + 0.5) as u32),
    }
}

impl Table {
    /// "You win", "Computer wins".
    fn does(&self, seat: Seat, verb: &str) -> String {
        match self.round().options.name(seat) {
            "You" => format!("You {verb}"),
            name => format!("{name} {verb}s"),
        }
    }

    /// The turn indicator: whose turn it is, or how the game ended.
    pub fn status(&self) -> String {
        let round = self.round();
        if self.mind.is_training() {
            return "Pancet is training…".into();
        }
        if let Some(finish) = round.finish() {
            let who = finish.winner.map_or("Draw".into(), |seat| self.does(seat, "win"));
            return format!("{who} {}", finish.how);
        }
        match round.options.name(round.seat_at(round.history.place())) {
            _ if self.is_computers_move() && self.is_stalled() => "The computer cannot move".into(),
            _ if self.is_computers_move() => "Computer is thinking…".into(),
            "You" => "Your turn".into(),
            name => format!("{name}’s turn"),
        }
    }

    /// The number on the move counter: that of the move to be made, or of the last.
    pub fn move_number(&self) -> usize {
        self.round().history.place() + usize::from(self.round().turn().is_some())
    }

    /// The whole position, for a screen reader.
    pub fn position_words(&self) -> String {
        let round = self.round();
        let names = [0, 1].map(|place| round.options.name(round.seat_at(place)));
        round.history.position().describe(names)
    }

    /// Why the learner made the last move, if it did.
    pub fn thought(&self) -> Option<String> {
        let played = self.round().history.played();
        let why = match (*self.mind.bases(self.round()).get(played.len().checked_sub(1)?)?)? {
            Basis::Guess => "a guess",
            Basis::Remembered => "remembered",
            Basis::OtherPruned => "remembered: the other move loses",
            Basis::Forced => "its only move",
            Basis::Hopeless => "hopeless: it knows that it is lost",
        };
        Some(format!("Pancet’s {} was {why}.", played.last()?))
    }

    pub(super) fn move_words(&self, seat: Seat, played: &Played) -> String {
        let words = format!("{} {}", self.does(seat, "play"), played.notation);
        if played.taken.is_empty() {
            return format!("{words}.");
        }
        format!("{words}, {} {}.", self.game().facts().taking, played.taken.join(", "))
    }

    pub(super) fn place_words(&self) -> String {
        let history = &self.round().history;
        history.played().last().map_or("At the start.".into(), |last| {
            format!("After move {} of {}, {last}.", history.place(), history.moves().len())
        })
    }

    /// A mistake in a sentence, which says whether it is proven or an estimate.
    pub fn mistake_words(&self, mistake: &Mistake) -> String {
        let (better, value) = (&mistake.better, mistake.value);
        let basis = if mistake.is_proven() { "proven" } else { "estimate" };
        let (played, instead) = (&mistake.played, &better.moves[0]);
        format!(
            "{played}: {}. Better was {instead}: {} ({basis}).",
            worth(value),
            worth(better.value)
        )
    }

    /// What the review found, once it is finished.
    pub fn verdict(&self) -> Option<String> {
        let review = self.review.as_ref().filter(|review| review.is_finished())?;
        let round = self.round();
        let name = |player: Player| round.options.name(round.history.setup().seat(player));
        Some(match (review.loser(), review.losing_move()) {
            (Some(loser), Some(mistake)) => {
                let (number, words) = (mistake.place + 1, self.mistake_words(mistake));
                let verb = if round.marks.counted { "lost it" } else { "went wrong" };
                format!("{} {verb} at move {number}, {words}", name(loser))
            }
            (Some(loser), None) if self.game().facts().solved => {
                format!("{} never had a winning move (proven).", name(loser))
            }
            (Some(loser), None) => {
                format!("{} made no single big mistake (estimate).", name(loser))
            }
            (None, _) => "Neither side is clearly ahead (estimate).".into(),
        })
    }
}
