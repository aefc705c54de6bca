//! Plain alpha-beta for any game, which needs nothing but its rules. Turns need not alternate.
//!
//! It looks one ply further at a time, and has no evaluation: whatever is not won or lost within
//! its depth is even. Its stack is its own, so it pauses anywhere and loses nothing.

use std::cmp::Reverse;

use parlour_engine::game::{
    Line, Notation, Outcome, Pace, Player, Position, Report, Rng, Step, Task, Thinker, Value,
};

/// For the player to move at the root: zero if even, and for a win, this less its plies.
type Score = i32;
const WON: Score = 10_000;
/// Nodes between two questions to the driver.
const SLICE: u64 = 256;

/// A position that waits for the scores of its moves.
struct SearchFrame {
    position: Box<dyn Position>,
    untried: Vec<Notation>,
    alpha: Score,
    beta: Score,
}

/// The player of a game that has no engine of its own, at every level.
#[derive(Default)]
pub struct AlphaBeta(Option<AlphaBetaSearch>);

struct AlphaBetaSearch {
    root: Box<dyn Position>,
    task: Task,
    /// Every legal move with its score at the last full depth, in the order that breaks ties.
    moves: Vec<(Notation, Score)>,
    depth: u32,
    /// The scores so far at the next depth, in the order of `moves`.
    deeper: Vec<Score>,
    /// Whether the next depth has cut short any line so far.
    cut_short: bool,
    stack: Vec<SearchFrame>,
    nodes: u64,
    done: bool,
}

impl Thinker for AlphaBeta {
    fn start(&mut self, position: &dyn Position, task: Task) {
        let mut moves: Vec<_> = position.legal_moves().into_iter().map(|m| (m, 0)).collect();
        Rng::new(Rng::new(task.seed).bits() ^ moves.len() as u64).shuffle(&mut moves);
        self.0 = Some(AlphaBetaSearch {
            root: position.boxed(),
            task,
            done: moves.is_empty(),
            moves,
            depth: 0,
            deeper: Vec::new(),
            cut_short: false,
            stack: Vec::new(),
            nodes: 0,
        });
    }

    fn run(&mut self, pace: &mut dyn FnMut() -> Pace) -> Step {
        let Some(search) = self.0.as_mut().filter(|search| !search.done) else { return Step::Done };
        let mut next_look = search.nodes + SLICE;
        while search.deeper.len() < search.moves.len() {
            // The first ply is always finished, so that a win in one is never missed.
            if search.depth > 0 && search.task.nodes.is_some_and(|limit| search.nodes >= limit) {
                search.done = true;
                return Step::Done;
            }
            if search.nodes >= next_look {
                next_look += SLICE;
                if pace() == Pace::Pause {
                    return Step::Paused;
                }
            }
            search.advance();
        }
        search.finish_depth();
        if search.done { Step::Done } else { Step::Deepened }
    }

    fn report(&self) -> Report {
        let Some(search) = &self.0 else { return Report::default() };
        let mut ranked: Vec<_> = search.moves.iter().collect();
        ranked.sort_by_key(|(_, score)| Reverse(*score));
        let line = |(notation, score): &(Notation, Score)| Line {
            moves: vec![notation.clone()],
            value: match *score {
                0 => Value::Estimate(0),
                1.. => Value::Win((WON - score) as u16),
                _ => Value::Loss((WON + score) as u16),
            },
        };
        let lines = ranked.into_iter().take(search.task.goal.lines()).map(line).collect();
        Report { depth: search.depth, nodes: search.nodes, lines }
    }
}

impl AlphaBetaSearch {
    /// Takes one step: down a move, or back up with a score.
    fn advance(&mut self) {
        let own = self.root.to_move();
        let score = match self.stack.last_mut() {
            None => {
                let next = after(&*self.root, &self.moves[self.deeper.len()].0);
                // A lone line is wanted only from a move that beats those before it.
                let best =
                    self.deeper.iter().copied().max().filter(|_| self.task.goal.lines() == 1);
                self.enter(next, best.unwrap_or(-WON), WON)
            }
            Some(frame) => match frame.untried.pop().filter(|_| frame.alpha < frame.beta) {
                Some(notation) => {
                    let (next, alpha, beta) =
                        (after(&*frame.position, &notation), frame.alpha, frame.beta);
                    self.enter(next, alpha, beta)
                }
                None => self.stack.pop().map(|frame| frame.score(own)),
            },
        };
        match (score, self.stack.last_mut()) {
            (None, _) => {}
            (Some(score), None) => self.deeper.push(score),
            (Some(score), Some(frame)) => frame.receive(score, own),
        }
    }

    /// Scores a position at once, or puts it on the stack.
    fn enter(&mut self, position: Box<dyn Position>, alpha: Score, beta: Score) -> Option<Score> {
        self.nodes += 1;
        let plies = self.stack.len() as u32 + 1;
        match position.outcome() {
            Some(Outcome::Win(winner)) if winner == self.root.to_move() => {
                Some(WON - plies as Score)
            }
            Some(Outcome::Win(_)) => Some(plies as Score - WON),
            Some(Outcome::Draw) => Some(0),
            None if plies > self.depth => {
                self.cut_short = true;
                Some(0)
            }
            None => {
                self.stack.push(SearchFrame {
                    untried: position.legal_moves(),
                    position,
                    alpha,
                    beta,
                });
                None
            }
        }
    }

    fn finish_depth(&mut self) {
        for ((_, score), deeper) in self.moves.iter_mut().zip(self.deeper.drain(..)) {
            *score = deeper;
        }
        self.depth += 1;
        let wins = self.moves.iter().filter(|(_, score)| *score > 0).count();
        self.done = !std::mem::take(&mut self.cut_short)
            || wins >= self.task.goal.lines()
            || self.task.depth.is_some_and(|limit| self.depth >= limit);
    }
}

impl SearchFrame {
    /// Takes the score of one of its moves. `own` is the player whose scores these are.
    fn receive(&mut self, score: Score, own: Player) {
        if self.position.to_move() == own {
            self.alpha = self.alpha.max(score).min(self.beta);
        } else {
            self.beta = self.beta.min(score).max(self.alpha);
        }
    }

    /// Its score once its moves are tried, held within the window that it was given.
    fn score(&self, own: Player) -> Score {
        if self.position.to_move() == own { self.alpha } else { self.beta }
    }
}

fn after(position: &dyn Position, notation: &str) -> Box<dyn Position> {
    let mut next = position.boxed();
    next.play_written(notation).expect("a listed move is legal");
    next
}
