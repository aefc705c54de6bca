//! A look back over a game: who stood better at each move, and which moves threw it away.
//!
//! Positions are searched in any order, by any number of workers, and valued from the last to the
//! first. Each is worth the better of the move that was played, whose sequel is already known, and
//! the best other move that the search found.

use parlour_engine::{
    game::{Game, Goal, Line, Notation, Player, Report, Setup, Value},
    pentet::Point,
    record::Record,
    search::Search,
};

use crate::{
    mistake::Mistake,
    reason::Reason,
    value::{after_move, before, chance, is_proven, of_outcome, rank},
};

const MILLIS: u32 = 300;
/// What a position is worth that looks lost, but is not proved so.
const HOPELESS: i32 = -2000;
/// A player whose chance is less stands worse.
const LEVEL: f32 = 0.4;

/// A review, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    setup: Setup,
    /// How long each search may take.
    millis: u32,
    /// The player whose turning point is all that is sought, if the review is not of every move.
    only: Option<Player>,
    moves: Vec<Notation>,
    first_ply: usize,
    /// For each ply, who is to move there.
    movers: Vec<Player>,
    /// For each ply, a search that waits for the value of the next.
    reports: Vec<Option<Report>>,
    /// For each ply, what its position is worth to the player to move.
    values: Vec<Option<Value>>,
    /// For each ply that has its value, the best lines with hindsight, the very best first.
    lines: Vec<Vec<Line>>,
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
        Self::of_moves(*record.setup(), tree.moves_to(end), tree.first_ply())
    }

    /// A review that goes back from the end only until it knows the move by which `loser` lost, with
    /// `millis` for each search. It ends before the first of `moves` that is illegal.
    pub fn of_loss(setup: Setup, moves: Vec<Notation>, loser: Player, millis: u32) -> Self {
        let mut review =
            Self { millis, only: Some(loser), ..Self::of_moves(setup, moves, setup.placed()) };
        review.settle();
        review
    }

    fn of_moves(setup: Setup, written: Vec<Notation>, first_ply: usize) -> Self {
        let mut position = setup.start();
        let (mut moves, mut movers) = (Vec::new(), vec![position.to_move()]);
        for text in &written {
            let Ok(played) = position.play_written(text) else { break };
            moves.push(played.notation);
            movers.push(position.to_move());
        }
        let mut values = vec![None; movers.len()];
        values[moves.len()] = of_outcome(&*position);
        Self {
            setup,
            millis: MILLIS,
            only: None,
            first_ply: first_ply.min(moves.len()),
            moves,
            reports: vec![None; movers.len()],
            lines: vec![Vec::new(); movers.len()],
            movers,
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
        let is_running = !self.stopped && !self.is_finished();
        plies.filter(|&ply| is_running && !self.is_searched(ply)).collect()
    }

    /// The search of the position at `ply`.
    pub fn search(&self, setup: Setup, ply: usize) -> Search {
        Search::new(setup, self.moves[..ply].to_vec(), Goal::Analyse(2), self.millis)
    }

    /// Whether every position has its value, or the turning point is known and no more is sought.
    pub fn is_finished(&self) -> bool {
        self.values[self.first_ply].is_some() || self.only.is_some_and(|it| self.is_settled(it))
    }

    /// Whether no earlier move can be the turning point of `loser`.
    fn is_settled(&self, loser: Player) -> bool {
        let was_level = |ply: usize| self.values[ply].is_some() && !self.stands_worse(ply, loser);
        (0..self.values.len()).any(was_level)
            || self.slips.iter().any(|slip| slip.player == loser && slip.is_serious())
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
        while !self.is_finished() {
            let Some(ply) = self.values.iter().rposition(Option::is_none) else { return };
            let Some(report) = self.reports[ply].take() else { return };
            self.values[ply] = Some(self.value(ply, report));
        }
        self.settle();
    }

    /// Names the turning point, once the review is finished.
    fn settle(&mut self) {
        self.turning_point = self.find_turning_point();
        let found = self.slips.iter().position(|slip| Some(slip.ply) == self.turning_point);
        if let Some(index) = found.filter(|&index| !self.slips[index].is_serious()) {
            self.slips[index].reason = self.reason(&self.slips[index]);
        }
    }

    fn reason(&self, slip: &Mistake) -> Option<Reason> {
        let before = self.setup.after(&self.moves[..slip.ply]).ok()?;
        Reason::find(&*before, &slip.played, &self.lines[slip.ply + 1], &slip.better)
    }

    /// Values a position, once the next has its value, and notes any better move.
    fn value(&mut self, ply: usize, report: Report) -> Value {
        let best = report.lines.first().map_or(Value::Estimate(0), |line| line.value);
        let (Some(played), Some(&Some(after))) =
            (self.moves.get(ply).cloned(), self.values.get(ply + 1))
        else {
            self.lines[ply] = report.lines;
            return best;
        };
        let (player, searched) =
            (self.movers[ply], report.lines.iter().find(|line| line.moves[0] == played));
        let own = self.played_line(ply, after, searched);
        let is_lost = matches!(own.value, Value::Loss(_));
        let other = report.lines.iter().find(|line| line.moves[0] != played);
        let other = other.filter(|line| !(is_lost && self.is_untried(line, &report))).cloned();
        self.lines[ply] = match other {
            Some(better) if rank(better.value) > rank(own.value) => {
                let value = own.value;
                let mut slip =
                    Mistake { ply, player, played, value, better: better.clone(), reason: None };
                if slip.is_serious() {
                    slip.reason = self.reason(&slip);
                }
                self.slips.insert(0, slip);
                vec![better, own]
            }
            other => [own].into_iter().chain(other).collect(),
        };
        match self.lines[ply][0].value {
            // A loss is proven only if the search ruled out every move.
            Value::Loss(_) if !matches!(best, Value::Loss(_)) => Value::Estimate(HOPELESS),
            value => value,
        }
    }

    /// The move that was played at `ply`, with its best sequel. `after` is the value of the next
    /// position, and `searched` the move's line in this one's search.
    fn played_line(&mut self, ply: usize, after: Value, searched: Option<&Line>) -> Line {
        let moves_again = self.movers[ply] == self.movers[ply + 1];
        if let Some(proof) = searched.filter(|line| is_proven(line.value) && !is_proven(after)) {
            // This search has proved what the next did not, so it has the better answer.
            if proof.moves.len() > 1 {
                let value = after_move(proof.value, moves_again);
                self.lines[ply + 1].insert(0, Line { moves: proof.moves[1..].to_vec(), value });
            }
            return proof.clone();
        }
        let sequel = self.lines[ply + 1].first().map_or(&[][..], |line| &line.moves);
        Line { moves: [&self.moves[ply..=ply], sequel].concat(), value: before(after, moves_again) }
    }

    /// Whether Master lists a move only because every move that it had time to try loses. Such a move
    /// comes with a guess for a value, and with no reply.
    fn is_untried(&self, line: &Line, report: &Report) -> bool {
        let is_stone = matches!(&line.moves[..], [only] if Point::read(only).is_some());
        self.setup.game == Game::Pentet && report.depth > 0 && is_stone && !is_proven(line.value)
    }

    /// Of the loser's moves since the game was last level: the last serious mistake, or in a game
    /// that slid away by small steps, the costliest of them.
    fn find_turning_point(&self) -> Option<usize> {
        let loser = self.only.or(self.loser())?;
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

    /// The best line in the last position, once that is searched. None if the board ended the game.
    pub fn last_line(&self) -> Option<&Line> {
        self.lines[self.length()].first()
    }

    /// The best lines after `ply` moves, as far as the review knows them, the very best first.
    pub fn best_lines(&self, ply: usize) -> &[Line] {
        self.lines.get(ply).map_or(&[], Vec::as_slice)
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
