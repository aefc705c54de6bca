//! The four games in Mark Bondurant's notes, played afresh by the learner's own rule.
//!
//! Only his own moves and the way that the guesses fell are given. All else follows.

use parlour_engine::{
    game::{self, Basis, Rng, Seat},
    pancet::{
        Conclusion, Game, Memory,
        Pit::{self, A, B, C, D},
    },
};

use super::story::Story;

pub const GAME: game::Game = game::Game::Pancet;
pub const ID: &str = "four-games";
pub const TITLE: &str = "Watch it learn";

const GUESSES: [Pit; 4] = [B, A, A, A];
const HIS_MOVES: [&[Pit]; 4] = [
    &[D, D, C, D, D],
    &[D, D, C, D, D, C, D, D],
    &[D, D, C, D, D, C, D, D, C, D, D],
    &[D, D, C, D, D, C, D, D, C, D, C],
];
const OPENINGS: [&str; 4] = [
    "Mark Bondurant, who wrote the first Pancet, noted four games against it. He plays the near \
     side. This Pancet knows nothing yet, and yours is left alone.",
    "He plays the same moves again. Watch for the pattern where Pancet turns off.",
    "Each loss costs it one bad guess. He tries the same way once more.",
    "Three guesses are pruned. Will the same moves beat it a fourth time?",
];

/// The games in order, from an empty memory.
pub fn stories() -> Vec<Story> {
    let (mut memory, mut guesses) = (Memory::default(), GUESSES.into_iter());
    let mut stories = Vec::new();
    for (id, (his_moves, opening)) in (0..).zip(HIS_MOVES.into_iter().zip(OPENINGS)) {
        let (mut game, mut his_moves) = (Game::new(Seat::Red), his_moves.iter().copied());
        while let Some(pit) = match memory.choose(&game, &mut Rng::new(0)) {
            Some(choice) if choice.basis == Basis::Guess => guesses.next(),
            Some(choice) => Some(choice.pit),
            None => his_moves.next(),
        } {
            game.try_play(pit).expect("the games are legal");
        }
        let before = memory.clone();
        memory.learn(&game, Conclusion::Board, id);
        stories.push(Story::of_game(before, memory.clone(), game, opening, "He"));
    }
    stories
}
