//! A look back over a game: who stood better at each move, and which moves threw it away.
//!
//! Positions are searched in any order, by any number of workers, and valued from the last to the
//! first. Each is worth the better of the move that was played, whose sequel is already known, and
//! the best other move that the search found.

use parlour_engine::{
    game::{Goal, Notation, Player, Report, Setup, Value},
    record::Record,
    search::Search,
};

use crate::{
    mistake::Mistake,
    value::{before, chance, of_outcome, rank},
};

const MILLIS: u32 = 300;
/// What a position is worth that looks lost, but is not proved so.
const HOPELESS: i32 = -2000;
/// A player whose chance is less stands worse.
const LEVEL: f32 = 0.4;

/// A review, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<Notation>,
    first_ply: usize,
    /// For each ply, who is to move there.
    movers: Vec<Player>,
    /// For each ply, a search that waits for the value of the next.
    reports: Vec<Option<Report>>,
    /// For each ply, what its position is worth to the player to move.
    values: Vec<Option<Value>>,
    /// Every move for which there was a better, however little, from the first to the last.
    slips: Vec<Mistake>,
    /// The ply of the one that decided the game.
    turning_point: Option<usize>,
    stopped: bool,
}

impl Review {
    /// The review of every move of the game.
    pub fn new(record: &Record) -> Self {
        let (tree, line) = (&record.tree, record.game_line());
        let end = line[line.len() - 1];
        let (moves, last) = (tree.moves_to(end), tree.position_at(end));
        let mut values = vec![None; line.len()];
        values[moves.len()] = of_outcome(&*last);
        let movers = line[1..].iter().map(|&id| tree.node(id).mover);
        Self {
            moves,
            first_ply: tree.first_ply(),
            movers: movers.chain([last.to_move()]).collect(),
            reports: vec![None; line.len()],
            values,
            slips: Vec::new(),
            turning_point: None,
            stopped: false,
        }
    }

    /// Whether it is still about this game, whatever variation is shown.
    pub fn covers(&self, record: &Record) -> bool {
        self.moves
            .iter()
            .eq(record.game_line()[1..].iter().map(|&id| &record.tree.node(id).notation))
    }

    fn is_searched(&self, ply: usize) -> bool {
        self.values[ply].is_some() || self.reports[ply].is_some()
    }

    /// The plies that are yet to be searched, the most pressing first; none while it is stopped.
    pub fn wanted(&self) -> Vec<usize> {
        let plies = (self.first_ply..self.values.len()).rev();
        plies.filter(|&ply| !self.stopped && !self.is_searched(ply)).collect()
    }

    /// The search of the position at `ply`.
    pub fn search(&self, setup: Setup, ply: usize) -> Search {
        Search::new(setup, self.moves[..ply].to_vec(), Goal::Analyse(2), MILLIS)
    }

    /// Whether every position has its value.
    pub fn is_finished(&self) -> bool {
        self.values[self.first_ply].is_some()
    }

    /// Whether the player has stopped it.
    pub const fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Stops it, or lets it go on.
    pub const fn set_stopped(&mut self, stopped: bool) {
        self.stopped = stopped;
    }

    /// Positions searched, and positions in all.
    pub fn progress(&self) -> (usize, usize) {
        let plies = self.first_ply..self.values.len();
        (plies.clone().filter(|&ply| self.is_searched(ply)).count(), plies.len())
    }

    /// Takes the best two moves of the position at `ply`.
    pub fn record(&mut self, ply: usize, report: Report) {
        self.reports[ply] = Some(report);
        for ply in (self.first_ply..self.values.len()).rev() {
            if self.values[ply].is_none() {
                let Some(report) = self.reports[ply].take() else { return };
                self.values[ply] = Some(self.value(ply, &report));
            }
        }
        self.turning_point = self.find_turning_point();
    }

    /// Values a position, once the next has its value, and notes any better move.
    fn value(&mut self, ply: usize, report: &Report) -> Value {
        let best = report.lines.first().map_or(Value::Estimate(0), |line| line.value);
        let (Some(played), Some(&Some(after))) = (self.moves.get(ply), self.values.get(ply + 1))
        else {
            return best;
        };
        let (player, searched) =
            (self.movers[ply], report.lines.iter().find(|line| line.moves[0] == *played));
        let value = match (
            before(after, player == self.movers[ply + 1]),
            searched.map(|line| line.value),
        ) {
            (Value::Estimate(_), Some(proven @ (Value::Win(_) | Value::Loss(_)))) => proven,
            (value, _) => value,
        };
        let other = report.lines.iter().find(|line| line.moves[0] != *played);
        let better = other.filter(|line| rank(line.value) > rank(value));
        if let Some(better) = better.cloned() {
            self.slips.insert(
                0,
                Mistake { ply, player, played: played.clone(), value, better, reason: None },
            );
        }
        match better.map_or(value, |line| line.value) {
            // A loss is proven only if the search ruled out every move.
            Value::Loss(_) if !matches!(best, Value::Loss(_)) => Value::Estimate(HOPELESS),
            value => value,
        }
    }

    /// Of the loser's moves since the game was last level: the last serious mistake, or in a game
    /// that slid away by small steps, the costliest of them.
    fn find_turning_point(&self) -> Option<usize> {
        let loser = self.loser()?;
        let since = (0..self.values.len()).rfind(|&ply| !self.stands_worse(ply, loser));
        let (mut serious, mut costliest) = (None, (None, 0.0));
        for slip in self.slips.iter().filter(|slip| slip.player == loser && Some(slip.ply) >= since)
        {
            if slip.is_serious() {
                serious = Some(slip.ply);
            } else if slip.cost() > costliest.1 {
                costliest = (Some(slip.ply), slip.cost());
            }
        }
        serious.or(costliest.0)
    }

    /// The number of moves reviewed.
    pub const fn length(&self) -> usize {
        self.moves.len()
    }

    /// The chance of `player` at `ply`, and whether that is proven.
    pub fn standing(&self, ply: usize, player: Player) -> Option<(f32, bool)> {
        let value = (*self.values.get(ply)?)?;
        let own = if self.movers[ply] == player { chance(value) } else { 1.0 - chance(value) };
        Some((own, !matches!(value, Value::Estimate(_))))
    }

    fn stands_worse(&self, ply: usize, player: Player) -> bool {
        self.standing(ply, player).is_some_and(|(chance, _)| chance < LEVEL)
    }

    /// Both players' serious mistakes and the turning point, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.slips.iter().filter(|slip| slip.is_serious() || Some(slip.ply) == self.turning_point)
    }

    /// The one of them that was made after `ply` moves.
    pub fn mistake(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes().find(|mistake| mistake.ply == ply)
    }

    /// Who lost, or stands worse at the end.
    pub fn loser(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.stands_worse(self.length(), player))
    }

    /// The mistake that decided the game, once the review is finished.
    pub fn losing_move(&self) -> Option<&Mistake> {
        self.mistake(self.turning_point?)
    }
}
