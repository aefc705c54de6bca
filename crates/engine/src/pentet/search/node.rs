//! One position in the search: what settles it at once, which moves it tries, and how deeply.

use super::{
    forcing::{self, Effort},
    grid::Points,
    moves::BIT,
    network::Outlook,
    pattern::Mark,
    score::{self, SURE, Score, WON},
    table::{Bound, Finding},
    tree::{HORIZON, Next, PLY, Query, Tree},
    tuning,
};
use crate::pentet::Point;

fn effort(depth: i32) -> Effort {
    if depth <= 0 {
        Effort { threats: tuning::LEAF_THREATS as u32, visits: tuning::LEAF_VISITS as u64 }
    } else {
        Effort { threats: tuning::INNER_THREATS as u32, visits: tuning::INNER_VISITS as u64 }
    }
}

/// How much less deeply a move is searched for being unlikely.
pub(super) fn reduction(surprise: i32) -> i32 {
    (surprise - tuning::UNSURPRISING).max(0) * tuning::REDUCTION / BIT
}

/// Which moves a node has to consider. Any other loses no later than the node's first score says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Danger {
    /// The opponent wins next move: blocks and captures.
    Immediate,
    /// The opponent has a forcing win: the zone of its proof.
    Threat,
    /// None is known: any move.
    Calm,
}

/// Which moves have been put on the list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Listed {
    /// At most the one from the table.
    Hint,
    /// Those near a stone.
    Near,
    /// All that the danger leaves.
    All,
}

pub(super) struct Node {
    /// Its `alpha` rises as moves are searched.
    query: Query,
    best: Score,
    bound: Bound,
    choice: Option<Point>,
    hint: Option<Point>,
    danger: Danger,
    zone: Points,
    outlook: Option<Outlook>,
    listed: Listed,
    first_move: usize,
    tried: i32,
    /// The move being searched, and what was asked about it.
    current: (Point, Query),
}

impl Node {
    /// The depth of a move that is not reduced. Answering a threat uses up less.
    fn depth_below(&self) -> i32 {
        self.query.depth
            - match self.danger {
                Danger::Immediate => tuning::PARRY_COST,
                Danger::Threat => tuning::DEFENCE_COST,
                Danger::Calm => PLY,
            }
    }
}

impl Tree {
    fn node(&mut self) -> &mut Node {
        self.nodes.last_mut().expect("an open node")
    }

    /// Scores the position on the field if that takes no search, or else starts on its moves.
    pub(super) fn open(&mut self, query: Query) -> Next {
        let (mover, ply) = (self.mover(), self.ply as i32);
        let Query { alpha, beta, depth } = query;
        if self.field.has(mover, Mark::Win) {
            return Next::Close(WON - ply - 1);
        }
        if self.ply >= HORIZON || self.field.grid.is_full() {
            return Next::Close(0);
        }
        let entry = self.table.get(self.field.key());
        if let Some(entry) = entry {
            let score = entry.score(ply);
            let settles = match entry.bound {
                Bound::Exact => true,
                Bound::AtLeast => score >= beta,
                Bound::AtMost => score <= alpha,
            };
            if score::is_proven(score) || settles && i32::from(entry.depth) >= depth {
                return Next::Close(score);
            }
        }
        let mut hint = entry.and_then(|entry| entry.choice());
        hint = hint.filter(|&point| self.field.grid.is_empty(point));
        let (mut danger, mut best, mut zone) = (Danger::Calm, -WON, Points::default());
        let mut outlook = None;
        if self.field.has(mover.other(), Mark::Win) {
            (danger, best) = (Danger::Immediate, ply + 2 - WON);
        } else {
            let outlook = outlook.insert(self.evaluator.outlook(&self.field, mover));
            let value = self.evaluator.value(outlook);
            let scouting = beta == alpha + 1;
            let margin = depth.max(0) * tuning::LEAD_PER_PLY / PLY;
            if (scouting || depth <= 0) && value - margin >= beta {
                return self.settle(value - margin, Bound::AtLeast, None, depth.max(0));
            }
            if hint.is_none()
                && let Some(proof) = forcing::win(&mut self.field, mover, effort(depth))
            {
                return self.settle(
                    WON - ply - proof.plies,
                    Bound::Exact,
                    Some(proof.first),
                    depth.max(0),
                );
            }
            if depth <= 0 {
                return self.settle(value, Bound::Exact, None, 0);
            }
            if scouting && value + tuning::DEFICIT + depth * tuning::DEFICIT_PER_PLY / PLY <= alpha
            {
                return self.settle(value, Bound::AtMost, None, depth);
            }
            if let Some((proof, defences)) =
                forcing::threat(&mut self.field, mover.other(), effort(depth))
            {
                (danger, best, zone) = (Danger::Threat, ply + 1 + proof.plies - WON, defences);
            }
        }
        let first_move = self.moves.end();
        if let Some(hint) = hint {
            self.moves.push(hint, 0);
        }
        self.nodes.push(Node {
            query,
            best,
            bound: Bound::AtMost,
            choice: None,
            hint,
            danger,
            zone,
            outlook,
            listed: Listed::Hint,
            first_move,
            tried: 0,
            current: (Point(0), query),
        });
        self.try_next()
    }

    fn settle(&mut self, score: Score, bound: Bound, choice: Option<Point>, depth: i32) -> Next {
        let stored = score::seen_from(score, self.ply as i32);
        self.table.put(self.field.key(), Finding { score: stored, bound, choice, depth });
        Next::Close(score)
    }

    /// Lists more moves, if there are any.
    fn list(&mut self) -> bool {
        let mover = self.mover();
        let barred = self.board.tournament() && self.board.plies() + self.ply == 2;
        let Self { nodes, moves, field, evaluator, .. } = self;
        let Some(node) = nodes.last_mut().filter(|node| node.listed != Listed::All) else {
            return false;
        };
        let Some(outlook) = &node.outlook else {
            let wins = field.marked(mover.other(), Mark::Win).count();
            for &spot in field.spots() {
                if forcing::parries(spot, mover.other(), wins) && Some(spot.point) != node.hint {
                    moves.push(spot.point, spot.marks.count(mover, Mark::Capture) as i32);
                }
            }
            node.listed = Listed::All;
            return true;
        };
        let (mut points, handicap);
        (points, node.listed, handicap) = match (node.danger, node.listed) {
            (Danger::Threat, _) => (node.zone, Listed::All, 0),
            (_, Listed::Hint) => (field.grid.near(), Listed::Near, 0),
            _ => (field.grid.empty().without(&field.grid.near()), Listed::All, 12 * BIT),
        };
        if barred {
            points = points.without(&Points::around(self.board.centre()));
        }
        let policy = evaluator.policy(outlook, mover);
        let killer = self.killers[self.ply];
        points.each(|point| {
            let bonus = if Some(point) == killer { tuning::KILLER_BONUS } else { 0 };
            moves.push(point, evaluator.promise(&policy, point) + bonus - handicap);
        });
        if handicap == 0 {
            moves.normalise(node.first_move);
        }
        true
    }

    /// Plays the node's next move, or closes the node if none is worth it.
    fn try_next(&mut self) -> Next {
        let (point, surprise) = loop {
            let &mut Node { first_move, hint, listed, best, .. } = self.node();
            match self.moves.take(first_move) {
                Some((point, _)) if listed != Listed::Hint && Some(point) == hint => {}
                Some(next) => break next,
                None if listed == Listed::Near && !score::is_loss(best) => {
                    return self.close(false);
                }
                None if self.list() => {}
                None => return self.close(true),
            }
        };
        let node = self.node();
        let Query { alpha, beta, depth } = node.query;
        let mut query = Query { alpha, beta, depth: node.depth_below() };
        if node.tried > 0 && node.danger != Danger::Immediate {
            let reduced = query.depth - reduction(surprise)
                + if beta > alpha + 1 { tuning::PRINCIPAL_BONUS } else { 0 };
            let hopeless = if score::is_loss(node.best) {
                // To prove a calm position lost takes every move on the board.
                node.danger == Danger::Calm
                    && depth < tuning::PROOF_DEPTH
                    && node.tried > tuning::DOOMED_MOVES + depth / 8
            } else {
                reduced < -tuning::PRUNING && node.tried >= tuning::FEWEST_MOVES
            };
            if hopeless {
                return self.close(false);
            }
            let least = if score::is_loss(node.best) { depth / 2 } else { 0 };
            query = Query { alpha, beta: alpha + 1, depth: reduced.max(least).min(query.depth) };
        }
        node.tried += 1;
        node.current = (point, query);
        self.play(point);
        Next::Open(query.reversed())
    }

    /// Takes the score of the move being searched.
    pub(super) fn hear(&mut self, score: Score) -> Next {
        let node = self.node();
        let (point, asked) = node.current;
        let Query { alpha, beta, .. } = node.query;
        if score > alpha && !score::is_proven(score) {
            let depth = node.depth_below();
            let again = if asked.depth < depth && depth > 0 {
                Some(Query { depth, ..asked })
            } else {
                (asked.beta < beta && score < beta).then_some(Query { alpha, beta, depth })
            };
            if let Some(query) = again {
                node.current.1 = query;
                return Next::Open(query.reversed());
            }
        }
        if score > node.best {
            node.best = score;
            if score > alpha || score::is_proven(score) {
                node.choice = Some(point);
            }
        }
        let refutes = score >= beta && !score::is_loss(score) || score::is_win(score);
        if refutes {
            node.bound = Bound::AtLeast;
        } else if score > alpha && !score::is_loss(score) {
            (node.query.alpha, node.bound) = (score, Bound::Exact);
        }
        let free = node.danger != Danger::Immediate;
        self.take_back();
        if !refutes {
            return self.try_next();
        }
        if free {
            self.killers[self.ply] = Some(point);
        }
        self.close(false)
    }

    /// Ends the node. Unless its moves were `exhausted`, a loss is not proven.
    fn close(&mut self, exhausted: bool) -> Next {
        let &mut Node { best, bound, mut choice, query, first_move, .. } = self.node();
        self.nodes.truncate(self.nodes.len() - 1);
        self.moves.drop_from(first_move);
        let score = if exhausted { best } else { best.max(-SURE) };
        if bound == Bound::AtMost && !score::is_proven(score) {
            choice = None;
        }
        self.settle(score, bound, choice, query.depth.max(0))
    }
}
