//! The four games in Mark Bondurant's notes, played afresh by the learner's own rule.
//!
//! Only his own moves and the way that the guesses fell are given. All else follows.

use parlour_engine::{
    game::{Basis, Rng, Seat},
    pancet::{
        Conclusion, Memory, MoveHistory,
        Pit::{self, A, B, C, D},
    },
};

use super::walkthrough::Walkthrough;
use crate::words::training as words;

pub const COUNT: usize = 4;

const GUESSES: [Pit; COUNT] = [B, A, A, A];
const HIS_MOVES: [&[Pit]; COUNT] = [
    &[D, D, C, D, D],
    &[D, D, C, D, D, C, D, D],
    &[D, D, C, D, D, C, D, D, C, D, D],
    &[D, D, C, D, D, C, D, D, C, D, C],
];

/// The games in order, from an empty memory.
pub fn walkthroughs() -> Vec<Walkthrough> {
    let (mut memory, mut guesses) = (Memory::default(), GUESSES.into_iter());
    let mut all = Vec::new();
    for (id, (his_moves, introduction)) in (0..).zip(HIS_MOVES.into_iter().zip(words::FOUR_GAMES)) {
        let (mut game, mut his_moves) = (MoveHistory::new(Seat::Red), his_moves.iter().copied());
        while let Some(pit) = match memory.choose(&game, &mut Rng::new(0)) {
            Some(chosen) if chosen.basis == Basis::Guess => guesses.next(),
            Some(chosen) => Some(chosen.pit),
            None => his_moves.next(),
        } {
            game.try_play(pit).expect("the games are legal");
        }
        let before = memory.clone();
        memory.learn(&game, Conclusion::Board, id);
        all.push(Walkthrough::of_game(before, memory.clone(), game, introduction, words::he_sows));
    }
    all
}
