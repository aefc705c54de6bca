//! What a move does, for hints and for Eliza.

use parlour_engine::game::{Notation, Position};

use crate::{
    drawing::{Drawing, written},
    pancet, pentet, pounce, words,
};

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purpose {
    words: String,
    drawing: Drawing,
}

impl Purpose {
    /// That of the first move of `line`, which must be legal. The rest is the play expected.
    pub fn of(position: &dyn Position, line: &[Notation]) -> Self {
        let first = line.first().map_or("", |first| first.trim());
        let general = || position.explain(first);
        let ringing = |rings| Drawing { rings, ..Drawing::default() };
        let (words, drawing) = if let Some(purpose) =
            position.downcast().and_then(|board| pentet::Purpose::of(board, line))
        {
            (words::pentet::purpose(&purpose, general), purpose.drawing())
        } else if let Some(left) = position.downcast().and_then(|it| pounce::few_left(it, first)) {
            (words::pounce::purpose(&left), ringing(written(&left)))
        } else if let Some(left) = position.downcast().and_then(|it| pancet::only_left(it, first)) {
            (words::pancet::purpose(left), ringing(written(&[left])))
        } else {
            (general(), Drawing::default())
        };
        Self { words, drawing }
    }

    /// Words to follow the move's name: "blocks the open three from K10 to M10".
    pub fn words(&self) -> String {
        self.words.clone()
    }

    /// What to draw on the position before the move. It has no line.
    pub fn drawing(&self) -> Drawing {
        self.drawing.clone()
    }
}
