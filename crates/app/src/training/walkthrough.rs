//! A game told a slide at a time: its moves, its end, and after a loss the way back to the prune.

use parlour_engine::pancet::{Alternative, Blame, Memory, MoveHistory, Pattern, Pit};

use crate::words::training as words;

/// One thing that is shown and said.
pub struct Slide {
    /// How many of the game's moves are on the board.
    pub ply: usize,
    /// Whether the game has ended and been learnt from.
    pub is_learnt: bool,
    /// The pattern to point at in the tree.
    pub focus: Option<Pattern>,
    pub words: String,
}

/// A game, the memory on either side of it, and its slides, of which there is at least one.
pub struct Walkthrough {
    before: Memory,
    pub after: Memory,
    pub game: MoveHistory,
    pub slides: Vec<Slide>,
}

impl Walkthrough {
    /// A whole game, which took the memory from `before` to `after`. `opponent_sows` words each
    /// move of the other side.
    pub fn of_game(
        before: Memory,
        after: Memory,
        game: MoveHistory,
        introduction: &str,
        opponent_sows: fn(Pit) -> String,
    ) -> Self {
        let slide = |ply, words| Slide { ply, is_learnt: false, focus: None, words };
        let mut slides = vec![slide(0, introduction.into())];
        for (ply, (pit, basis)) in (1..).zip(game.moves().zip(before.bases(&game))) {
            let words = basis.map_or_else(|| opponent_sows(pit), |basis| words::sows(pit, basis));
            slides.push(slide(ply, words));
        }
        slides.extend(ending(&after, &game));
        Self { before, after, game, slides }
    }

    /// The end of a game that `memory` has learnt from.
    pub fn of_ending(memory: Memory, game: MoveHistory) -> Self {
        Self { slides: ending(&memory, &game), before: memory.clone(), after: memory, game }
    }

    /// The index of the last slide.
    pub const fn last(&self) -> usize {
        self.slides.len() - 1
    }

    /// The memory at a slide, and the game to trace on its tree.
    pub fn state(&self, slide: &Slide) -> (&Memory, MoveHistory) {
        if slide.is_learnt {
            (&self.after, self.game.clone())
        } else {
            (&self.before, self.game.up_to(slide.ply))
        }
    }
}

/// The result, then a slide for each choice on the way back. Moves with no choice are only counted.
fn ending(memory: &Memory, game: &MoveHistory) -> Vec<Slide> {
    let (blamed, end) = (memory.blame(game), game.moves().count());
    let slide = |ply, focus, words| Slide { ply, is_learnt: true, focus, words };
    let mut slides = vec![slide(end, None, words::result(game.board(), !blamed.is_empty()))];
    let mut forced = 0;
    for &Blame { ply, pattern, pit, alternative } in &blamed {
        let words = match alternative {
            Alternative::None => {
                forced += 1;
                continue;
            }
            Alternative::Open(other) => words::prunes(pit, other, forced),
            Alternative::Pruned(other) => words::both_lose(pit, other, forced),
        };
        slides.push(slide(ply, Some(pattern), words));
        forced = 0;
    }
    if blamed.last().is_some_and(|last| !matches!(last.alternative, Alternative::Open(_))) {
        slides.push(slide(0, None, words::LOST_FROM_THE_START.into()));
    }
    slides
}
