//! The root of the search: iterative deepening over its moves, with a true value for the best few.

use std::cmp::Reverse;

use parlour_engine::{
    game::{
        Line, Rng,
        trace::{Branch, Branches, Worth},
    },
    pentet::{Colour, Point},
};

use super::{
    forcing::{self, Effort},
    node::reduction,
    pattern::Tactic,
    picker::FAR,
    query::{PLY, Query},
    rule::Rule,
    score::{self, SURE, Score, WON},
    simd::with_simd,
    table::Entry,
    tree::Tree,
    tuning,
};
use crate::recorder::Visit;

/// The score of a move not known to be among the best: below any estimate, above any loss.
const UNRANKED: Score = -2 * SURE;
/// Half the width of the first window round a move's last score.
const ASPIRATION: Score = 120;

/// The network has never seen a free first stone, and misjudges one near the edge. So on an empty
/// board, a stone more than so many steps from the centre has so much taken off its estimate.
const MIDDLE: u8 = 1;
const OUTLYING: Score = 1000;

struct Candidate {
    point: Point,
    /// The play expected after it.
    continuation: Vec<Point>,
    score: Score,
    surprise: i32,
    /// Added to its estimate, to vary the play or to keep a first stone in the middle.
    noise: Score,
    /// The search that gave it its score, if that was recorded.
    visit: Option<Box<Visit<Point>>>,
}

impl Candidate {
    const fn rank(&self) -> Score {
        if self.is_estimated() { self.score + self.noise } else { self.score }
    }

    const fn is_estimated(&self) -> bool {
        self.score.abs() <= SURE
    }
}

pub(super) struct Root<R> {
    pub tree: Tree<R>,
    /// Iterations finished.
    pub depth: u32,
    /// A move that goes before all others, whatever its score.
    pub preferred: Option<Point>,
    /// Every legal move, sorted after each iteration.
    candidates: Vec<Candidate>,
    /// How many get a true value.
    wanted: usize,
    /// The network's opinion, for a move that has no score yet.
    guess: Score,
    /// The candidate that this iteration has reached.
    index: usize,
    /// How many before it were searched and not lost.
    searched: usize,
    /// The ranks of those that got one, highest first.
    ranks: Vec<Score>,
    /// What the tree is being asked about that candidate.
    asked: Option<Query>,
    /// Whether a proof has upset the ranks, so that the iteration must start again.
    is_stale: bool,
}

impl<R: Rule> Root<R> {
    /// The game must not be over. Each move gets a bonus of less than `noise`.
    pub fn new(mut tree: Tree<R>, wanted: usize, noise: usize, rng: &mut Rng) -> Self {
        let mover = tree.mover();
        let (summary, guess) = tree.evaluator.evaluate(&tree.field, mover);
        let (near, centre) = (tree.field.grid.near(), tree.board.centre());
        let is_empty = tree.board.stones().next().is_none();
        let is_outlying = |point: Point| is_empty && point.distance(centre) > MIDDLE;
        with_simd!(tree.evaluator.vectors, |v| {
            let policy = tree.evaluator.network.policy(v, &summary, mover);
            for point in tree.board.moves() {
                let is_near = if is_empty { !is_outlying(point) } else { near.contains(point) };
                let handicap = if is_near { 0 } else { FAR };
                tree.moves.push(point, tree.evaluator.promise(v, &policy, point) - handicap);
            }
        });
        tree.moves.normalise(0);
        let candidate = |(point, surprise)| Candidate {
            point,
            continuation: Vec::new(),
            score: match tree.board.judge(point, mover).winner {
                Some(winner) if winner == mover => WON - 1,
                Some(_) => 1 - WON,
                None => UNRANKED,
            },
            surprise,
            noise: rng.below(noise) as Score - if is_outlying(point) { OUTLYING } else { 0 },
            visit: None,
        };
        let mut candidates: Vec<_> = tree.moves.take_all().map(candidate).collect();
        rng.shuffle(&mut candidates);
        let hint = tree.table.get(tree.field.key()).and_then(|entry| entry.choice());
        candidates.sort_by_key(|c| (Some(c.point) != hint, c.surprise));
        let mut root = Self {
            tree,
            depth: 0,
            preferred: None,
            candidates,
            wanted,
            guess,
            index: 0,
            searched: 0,
            ranks: Vec::new(),
            asked: None,
            is_stale: false,
        };
        root.apply_forcing_lines();
        root.candidates.sort_by_key(|c| Reverse(c.rank()));
        root
    }

    /// Scores the move that starts the shortest win known, so that a win takes no longer than
    /// was announced, and the moves that ignore a threat.
    fn apply_forcing_lines(&mut self) {
        let mover = self.tree.mover();
        let field = &mut self.tree.field;
        if field.has(mover, Tactic::Win) {
            return;
        }
        let effort = |threats| Effort { threats, visits: tuning::ROOT_VISITS };
        let found = forcing::shortest_win(field, mover, tuning::ROOT_VISITS);
        let stored = self.tree.table.get(field.key()).and_then(Entry::proof);
        let win =
            found.filter(|found| stored.is_none_or(|stored| found.plies < stored.plies)).or(stored);
        let threat = (0..4).find_map(|n| forcing::threat(field, mover.other(), effort(1 << n)));
        for index in 0..self.candidates.len() {
            let point = self.candidates[index].point;
            if score::is_proven(self.candidates[index].score) {
                // It loses there and then.
            } else if let Some(proof) = win.filter(|proof| proof.first == point) {
                self.candidates[index].score = WON - proof.plies;
                self.candidates[index].continuation = self.tree.continuation(point);
            } else if let Some((proof, _)) = threat.filter(|(_, zone)| !zone.contains(point)) {
                self.candidates[index].score = 1 + proof.plies - WON;
                self.candidates[index].continuation.push(proof.first);
            }
        }
    }

    /// The moves that are not yet proven, the most promising first, each with its surprise.
    pub fn open_moves(&self) -> impl Iterator<Item = (Point, i32)> {
        let open = self.candidates.iter().filter(|c| !score::is_proven(c.score));
        open.map(|c| (c.point, c.surprise))
    }

    /// The moves that are not proven to lose, each with its surprise.
    pub fn sound_moves(&self) -> impl Iterator<Item = (Point, i32)> {
        self.candidates.iter().filter(|c| !score::is_loss(c.score)).map(|c| (c.point, c.surprise))
    }

    /// Whether a move is one of those.
    pub fn is_sound(&self, point: Point) -> bool {
        self.sound_moves().any(|(sound, _)| sound == point)
    }

    /// The plies of the shortest win that is known.
    pub fn shortest_win(&self) -> Option<i32> {
        self.candidates.iter().filter(|c| score::is_win(c.score)).map(|c| WON - c.score).min()
    }

    /// The best move that has an estimate, and that estimate.
    pub fn favourite(&self) -> Option<(Point, Score)> {
        let estimated = self.candidates.iter().rev().filter(|c| c.is_estimated());
        estimated.max_by_key(|c| c.rank()).map(|c| (c.point, c.score))
    }

    /// The side that is ahead if the mover has this score.
    pub const fn leader(&self, score: Score) -> Colour {
        if score > 0 { self.tree.board.turn() } else { self.tree.board.turn().other() }
    }

    /// Takes a proof that was found elsewhere, with the play expected after its move.
    pub fn accept(&mut self, point: Point, score: Score, continuation: Vec<Point>) {
        let is_news = |c: &&mut Candidate| {
            c.point == point && (!score::is_proven(c.score) || score > c.score)
        };
        if let Some(candidate) = self.candidates.iter_mut().find(is_news) {
            (candidate.score, candidate.continuation, candidate.visit) =
                (score, continuation, None);
            self.is_stale = true;
        }
    }

    /// Whether every move that is wanted has a proven value.
    pub fn is_solved(&self) -> bool {
        let count =
            |test: fn(Score) -> bool| self.candidates.iter().filter(|c| test(c.score)).count();
        count(score::is_win) >= self.wanted || count(score::is_proven) == self.candidates.len()
    }

    /// Whether every move is proven to lose.
    pub fn is_lost(&self) -> bool {
        self.candidates.iter().all(|c| score::is_loss(c.score))
    }

    /// Whether all moves but one are proven to lose.
    pub fn is_forced(&self) -> bool {
        self.candidates.iter().filter(|c| !score::is_loss(c.score)).count() <= 1
    }

    /// Searches until the field has had so many visits. True if an iteration ended first.
    pub fn advance(&mut self, visits: u64) -> bool {
        loop {
            let Some(asked) = self.asked.or_else(|| self.ask_next()) else {
                self.candidates.sort_by_key(|c| Reverse(c.rank()));
                let rest = self.candidates.iter_mut().skip(self.wanted);
                rest.filter(|c| c.is_estimated()).for_each(|c| c.score = UNRANKED);
                self.depth += 1;
                self.begin_iteration();
                return true;
            };
            let Some(score) = self.tree.advance(visits) else { return false };
            self.asked = None;
            self.tree.release(self.candidates[self.index].point);
            match self.receive(asked, score) {
                Some(again) => self.ask(again),
                None => self.pass(),
            }
        }
    }

    fn begin_iteration(&mut self) {
        (self.index, self.searched, self.is_stale) = (0, 0, false);
        self.ranks.clear();
    }

    /// Has done with the present candidate for this iteration.
    fn pass(&mut self) {
        let rank = self.candidates[self.index].rank();
        self.index += 1;
        self.searched += usize::from(!score::is_loss(rank));
        if rank > UNRANKED {
            self.ranks.insert(self.ranks.partition_point(|&other| other >= rank), rank);
        }
    }

    const fn full_depth(&self) -> i32 {
        self.depth as i32 * PLY
    }

    /// The score that the present candidate must beat, once enough others have theirs.
    fn bar(&self) -> Option<Score> {
        let bar = self.ranks.get(self.wanted - 1)? - self.candidates[self.index].noise;
        Some(bar.min(SURE))
    }

    fn ask(&mut self, query: Query) {
        self.tree.claim(self.candidates[self.index].point);
        self.tree.begin(self.candidates[self.index].point, query);
        self.asked = Some(query);
    }

    /// Starts on the next candidate that deserves a search in this iteration.
    fn ask_next(&mut self) -> Option<Query> {
        if self.is_stale {
            self.begin_iteration();
        }
        let depth = self.full_depth();
        while score::is_win(self.candidates.get(self.index)?.score) {
            self.pass();
        }
        let (searched, doomed) =
            (self.searched, self.ranks.first().is_some_and(|&rank| rank <= -SURE));
        let deserves = |c: &Candidate| {
            !score::is_proven(c.score)
                && (doomed
                    || searched < self.wanted + 2
                    || depth - reduction(c.surprise) > -tuning::ROOT_PRUNING)
        };
        self.index += self.candidates[self.index..].iter().position(deserves)?;
        let is_free = |c: &Candidate| deserves(c) && !self.tree.is_claimed(c.point);
        if searched >= self.wanted
            && let Some(free) = self.candidates[self.index..].iter().position(is_free)
        {
            self.candidates[self.index..=self.index + free].rotate_right(1);
        }
        let candidate = &self.candidates[self.index];
        self.ask(match self.bar() {
            Some(bar) => {
                let reduction = (reduction(candidate.surprise) - tuning::ROOT_BONUS).max(0);
                let reduction = if searched <= self.wanted { 0 } else { reduction };
                Query { alpha: bar, beta: bar + 1, depth: depth - reduction }
            }
            None if candidate.is_estimated() => {
                let score = candidate.score;
                Query { alpha: score - ASPIRATION, beta: score + ASPIRATION, depth }
            }
            None => Query { alpha: -WON, beta: WON, depth },
        });
        self.asked
    }

    /// Takes the tree's answer about the present candidate, and says what else to ask about it.
    fn receive(&mut self, asked: Query, score: Score) -> Option<Query> {
        if score::is_proven(self.candidates[self.index].score) {
            // The prover was quicker.
            return None;
        }
        let depth = self.full_depth();
        let bar = self.bar();
        let wider = 2 * (asked.beta - asked.alpha).max(ASPIRATION);
        let mut again = None;
        if score::is_proven(score) {
            // A proof holds whatever was asked.
        } else if score <= asked.alpha {
            if bar.is_none() {
                return Some(Query { alpha: (score - wider).max(-WON), ..asked });
            }
            self.candidates[self.index].score = UNRANKED;
            self.keep_visit();
            return None;
        } else if asked.depth < depth {
            return Some(Query { depth, ..asked });
        } else if score >= asked.beta {
            again = Some(Query { beta: (score + wider).min(WON), ..asked });
        }
        let continuation = self.tree.continuation(self.candidates[self.index].point);
        let candidate = &mut self.candidates[self.index];
        (candidate.score, candidate.continuation) = (score, continuation);
        self.keep_visit();
        again
    }

    fn keep_visit(&mut self) {
        if let Some(visit) = self.tree.recorder.take() {
            let kept = &mut self.candidates[self.index].visit;
            *kept = Some(Box::new(visit.supersede(kept.take().map(|earlier| *earlier))));
        }
    }

    /// The choice, and then the other moves from better to worse.
    fn ranked(&self) -> Vec<&Candidate> {
        let mut moves: Vec<_> = self.candidates.iter().collect();
        moves.sort_by_key(|c| (Some(c.point) != self.preferred, Reverse(c.rank())));
        moves
    }

    /// The moves that do not lose before the next turn, from better to worse.
    pub fn lasting_moves(&self) -> impl Iterator<Item = Point> {
        self.ranked().into_iter().filter(|c| c.score > 2 - WON).map(|c| c.point)
    }

    /// The moves that were searched or proven: the choice, then the rest from better to worse.
    pub fn branches(&self) -> Branches {
        let mut moves = self.ranked();
        let found = |c: &Candidate| {
            let proof = Some(c.score).filter(|&score| score::is_proven(score));
            proof.or(c.visit.as_ref().map(|visit| visit.score))
        };
        let mut others = moves.split_off(1);
        others.retain(|c| found(c).is_some());
        others.sort_by_key(|c| Reverse(found(c)));
        moves.append(&mut others);
        Branches::new(0, moves, |c| match (&c.visit, found(c).map(score::value)) {
            (Some(visit), _) => visit.branch(0, &score::value, score::is_proven),
            (None, value) => Branch::leaf(&c.point, value.map_or(Worth::Unknown, Worth::Exactly)),
        })
    }

    /// The best moves so far, the unfinished iteration included.
    pub fn lines(&self) -> Vec<Line> {
        let best = self.ranked();
        // A preferred move is worth no more than the one that it goes before.
        let mut ceiling = self.preferred.and(self.favourite()).map_or(SURE, |(_, score)| score);
        let line = |c: &&Candidate| {
            let score = if c.score == UNRANKED { self.guess.min(ceiling) } else { c.score };
            ceiling = ceiling.min(score);
            let moves = [c.point].iter().chain(&c.continuation).copied().collect();
            Line {
                moves: self.tree.agreeing_with(score, moves).iter().map(Point::to_string).collect(),
                value: score::value(score),
            }
        };
        best.iter().take(self.wanted).map(line).collect()
    }
}
