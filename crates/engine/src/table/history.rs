//! A game's moves and the place in them. The position is always that of replaying up to the place.

use crate::{
    game::{Notation, Played, Position, Refusal, Setup, quoted},
    games::Game,
};

/// A list of legal moves, and the position after the first `place` of them.
pub struct History {
    game: Game,
    setup: Setup,
    moves: Vec<Notation>,
    place: usize,
    position: Box<dyn Position>,
}

impl History {
    /// A game with no moves but those that the program places.
    pub(super) fn new(game: Game, setup: Setup) -> Self {
        Self::replayed(game, setup, &[]).0
    }

    /// A game with as many of `moves` as are legal, and a sentence on the first that is not.
    pub(super) fn replayed(game: Game, setup: Setup, moves: &[String]) -> (Self, Option<String>) {
        let position = game.start(setup);
        let mut history = Self { game, setup, moves: Vec::new(), place: 0, position };
        let fault = moves.iter().enumerate().find_map(|(index, text)| {
            let refusal = history.play(text).err()?;
            Some(format!("Move {}, {}: {refusal}", index + 1, quoted(text)))
        });
        while history.place < history.floor() {
            let forced = history.position.legal_moves().swap_remove(0);
            history.play(&forced).expect("a listed move is legal");
        }
        (history, fault)
    }

    /// The game being played.
    pub const fn game(&self) -> Game {
        self.game
    }

    /// What fixed the starting position.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Every move, those that were undone too.
    pub fn moves(&self) -> &[Notation] {
        &self.moves
    }

    /// The moves that lead to the position shown.
    pub fn played(&self) -> &[Notation] {
        &self.moves[..self.place]
    }

    /// How many moves lead to the position shown.
    pub const fn place(&self) -> usize {
        self.place
    }

    /// The earliest place: the program's own moves cannot be taken back.
    pub const fn floor(&self) -> usize {
        self.game.facts().placed
    }

    /// Whether the position shown is the latest.
    pub const fn is_latest(&self) -> bool {
        self.place == self.moves.len()
    }

    /// The position shown.
    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    /// The position after so many of the moves.
    pub fn position_at(&self, place: usize) -> Box<dyn Position> {
        let mut position = self.game.start(self.setup);
        for notation in &self.moves[..place] {
            position.play_written(notation).expect("kept moves are legal");
        }
        position
    }

    /// Plays from the position shown, and drops the moves that came after it.
    pub(super) fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        let played = self.position.play_written(text)?;
        self.moves.truncate(self.place);
        self.moves.push(played.notation.clone());
        self.place += 1;
        Ok(played)
    }

    /// Shows the position at `place`, or the nearest that there is.
    pub(super) fn seek(&mut self, place: usize) {
        self.place = place.clamp(self.floor(), self.moves.len());
        self.position = self.position_at(self.place);
    }

    /// Drops the moves after the position shown.
    pub(super) fn cut(&mut self) {
        self.moves.truncate(self.place);
    }
}
