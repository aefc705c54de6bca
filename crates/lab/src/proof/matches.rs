//! Games in which Master, as first player, must win within the length that it announces.

use std::fmt;

use parlour_engine::{
    game::{Goal, Outcome, Pace, Rng, Step, Task, Thinker, Value},
    pentet::{Board, Colour, Point, levels},
};
use parlour_players::{
    master::{
        Searcher,
        proven::{self, ProofFile},
    },
    pentet::{Opponent, ladder::RUNGS},
};

use crate::master::{best, first_move};

/// The nodes that Master's ordinary search has for a move, when it defends.
pub const DEFENDING_NODES: u64 = 5000;

/// How the second player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defender {
    /// By Master's ordinary search. Its first stone is a random one, to vary the games.
    Master,
    /// As one rung of the ladder does.
    Rung,
    /// At random: beside a stone, or anywhere.
    Random,
    /// In any of those ways, drawn for each move.
    Mixed,
}

impl Defender {
    /// Seeds take them in turn.
    pub const ALL: [Self; 4] = [Self::Master, Self::Rung, Self::Random, Self::Mixed];
}

/// A game that Master has won as it said it would.
#[derive(Clone, Debug)]
pub struct WonGame {
    /// Whom it beat.
    pub defender: Defender,
    /// The whole game.
    pub moves: Vec<Point>,
    /// The most nodes that it took for one move.
    pub most_nodes: u64,
}

/// How Master failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It moved without announcing a win.
    NoAnnouncement,
    /// It announced a later end than it had before.
    LaterEnd,
    /// It took more than its stated nodes.
    TooManyNodes(u64),
    /// The game was not won by the move that it had announced.
    NotWon,
}

/// A game in which Master failed.
#[derive(Clone, Debug)]
pub struct FailedGame {
    /// How.
    pub failure: Failure,
    /// The game until then.
    pub moves: Vec<Point>,
}

impl fmt::Display for FailedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.failure {
            Failure::NoAnnouncement => write!(f, "Master announced no win after")?,
            Failure::LaterEnd => write!(f, "Master put off its win after")?,
            Failure::TooManyNodes(nodes) => write!(f, "Master took {nodes} nodes after")?,
            Failure::NotWon => write!(f, "Master had not won as it announced after")?,
        }
        self.moves.iter().try_for_each(|point| write!(f, " {point}"))
    }
}

/// A random move within so many steps of a random stone, or as near as there is one.
fn random_move(board: &Board, reach: u8, rng: &mut Rng) -> Point {
    let stones: Vec<_> = board.stones().collect();
    let (stone, _) = stones[rng.below(stones.len())];
    let mut moves: Vec<_> = board.moves().collect();
    rng.shuffle(&mut moves);
    moves.into_iter().min_by_key(|point| point.distance(stone).max(reach)).expect("a legal move")
}

/// The second player of one game.
struct Defence {
    defender: Defender,
    rung: usize,
    rng: Rng,
    searcher: Searcher,
    opponent: Opponent,
}

impl Defence {
    fn reply(&mut self, board: &Board) -> Point {
        let rng = &mut self.rng;
        let defender = match self.defender {
            Defender::Mixed => Defender::ALL[rng.below(3)],
            own => own,
        };
        match defender {
            Defender::Master if board.plies() == 1 => random_move(board, 4, rng),
            Defender::Master => {
                first_move(&best(&mut self.searcher, board, DEFENDING_NODES, rng.bits()))
            }
            Defender::Rung => {
                let task = Task::new(Goal::Play(levels::MASTER), rng.bits());
                self.opponent.start_as(RUNGS[self.rung], board, task);
                while self.opponent.run(&mut || Pace::Go) != Step::Done {}
                first_move(&self.opponent.report().lines[0])
            }
            _ => random_move(board, [1, 2, 3, board.size()][rng.below(4)], rng),
        }
    }
}

/// Plays the game of this seed by a proof. In half of the games each move is asked of a new Master,
/// and in the others each follows a search that was cancelled.
pub fn play(file: &ProofFile, seed: u64) -> Result<WonGame, FailedGame> {
    let (defender, mut rng) = (Defender::ALL[seed as usize % Defender::ALL.len()], Rng::new(seed));
    let (forgets, rung) = (rng.below(2) == 0, rng.below(RUNGS.len()));
    let (searcher, opponent) = Default::default();
    let mut defence = Defence { defender, rung, rng, searcher, opponent };
    let task = Task { nodes: Some(proven::NODES), ..Task::new(Goal::Play(levels::MASTER), seed) };
    let (mut board, mut master) = (Board::new(file.rules()), Opponent::default());
    let (mut moves, mut end, mut most_nodes) = (Vec::new(), usize::MAX, 0);
    while board.result().is_none() && board.plies() < end {
        let point = if board.turn() == Colour::Second {
            defence.reply(&board)
        } else {
            if forgets {
                master = Opponent::default();
            } else {
                master.start(&board, task);
                (0..defence.rng.below(30)).for_each(|_| _ = master.run(&mut || Pace::Pause));
            }
            let report = master.think(&board, task);
            let failure = match report.lines[0].value {
                _ if report.nodes > proven::NODES => Some(Failure::TooManyNodes(report.nodes)),
                Value::Win(plies) if board.plies() + usize::from(plies) <= end => {
                    end = board.plies() + usize::from(plies);
                    None
                }
                Value::Win(_) => Some(Failure::LaterEnd),
                _ => Some(Failure::NoAnnouncement),
            };
            if let Some(failure) = failure {
                return Err(FailedGame { failure, moves });
            }
            most_nodes = most_nodes.max(report.nodes);
            first_move(&report.lines[0])
        };
        board.try_play(point).expect("a player's move is legal");
        moves.push(point);
    }
    match board.result() {
        Some(Outcome::Win(Colour::First)) => Ok(WonGame { defender, moves, most_nodes }),
        _ => Err(FailedGame { failure: Failure::NotWon, moves }),
    }
}
