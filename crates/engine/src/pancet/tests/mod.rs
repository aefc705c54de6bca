//! Pancet's tests, and the players that they share.

mod backups;
mod learning;
mod rules;
mod storage;
mod tabs;
mod tree;

use super::{Conclusion, Memory, MoveHistory, Pit, training::reply};
use crate::game::{Basis, Rng, Seat, Sparring};

/// Pancet starts, and loses after its guess of `A` at `2211`.
const LOSS: &str = "BDADBCADBD";

fn game(starter: Seat, moves: &str) -> MoveHistory {
    MoveHistory::read(starter, &moves.chars().map(String::from).collect::<Vec<_>>()).unwrap()
}

fn any_seat(rng: &mut Rng) -> Seat {
    [Seat::Green, Seat::Red][rng.below(2)]
}

/// Someone at the near side of the board.
#[derive(Clone, Copy)]
struct Visitor {
    /// Of every four moves, how many are random on average. The rest are perfect.
    careless: usize,
    /// Whether Pancet may resign.
    resigning: bool,
    /// Whether some of Pancet's moves are made for it, at random.
    meddling: bool,
}

impl Visitor {
    const RANDOM: Self = Self { careless: 4, resigning: true, meddling: false };

    fn any(rng: &mut Rng) -> Self {
        Self { careless: rng.below(5), resigning: rng.below(2) == 0, meddling: rng.below(2) == 0 }
    }

    fn play(self, memory: &Memory, starter: Seat, rng: &mut Rng) -> (MoveHistory, Conclusion) {
        let mut game = MoveHistory::new(starter);
        while !game.turn().is_over() {
            let pit: Option<Pit> = match memory.choose(&game, rng) {
                Some(choice) if choice.basis == Basis::Hopeless && self.resigning => {
                    return (game, Conclusion::Resigned);
                }
                Some(choice) if !self.meddling || rng.below(4) > 0 => Some(choice.pit),
                None if rng.below(4) >= self.careless => reply(Sparring::Perfect, game.turn(), rng),
                _ => reply(Sparring::Random, game.turn(), rng),
            };
            game.try_play(pit.unwrap()).unwrap();
            assert!(game.steps.len() < 2000, "the game goes round for ever");
        }
        (game, Conclusion::Board)
    }

    fn teach(self, memory: &mut Memory, games: usize, rng: &mut Rng) {
        for _ in 0..games {
            let (game, ending) = self.play(memory, any_seat(rng), rng);
            assert!(memory.learn(&game, ending, rng.bits()));
        }
    }
}

fn games_counted(memory: &Memory) -> u32 {
    let totals = memory.totals();
    totals.played.won + totals.played.lost + totals.trained.won + totals.trained.lost
}
