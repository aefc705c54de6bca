//! Principal-variation search below the root.
//!
//! The nodes are on a stack of our own, so the search can stop between any two and go on with
//! nothing lost.

use parlour_engine::pentet::Point;

use super::{
    forcing::{self, Effort},
    node::Node,
    picker::{Danger, Picker},
    query::{Next, PLY, Query},
    rule::Rule,
    score::{self, SURE, Score, WON},
    table::{Bound, Entry, Finding},
    tree::Tree,
    tuning,
};

/// How hard a forcing search tries, with so much depth left.
pub(super) fn effort(depth: i32) -> Effort {
    if depth <= 0 {
        Effort { threats: tuning::LEAF_THREATS, visits: tuning::LEAF_VISITS }
    } else {
        Effort { threats: tuning::INNER_THREATS, visits: tuning::INNER_VISITS }
    }
}

impl<R: Rule> Tree<R> {
    /// Sets out to answer `query` about a move from the root.
    pub fn begin(&mut self, point: Point, query: Query) {
        self.recorder.enter(0, point, query.alpha..query.beta, self.field.visits);
        self.play(point);
        self.next = Next::Open(query.reversed());
    }

    /// Goes on until it has the score of that move, or the field has had so many visits.
    pub fn advance(&mut self, visits: u64) -> Option<Score> {
        loop {
            self.next = match self.next {
                Next::Open(_) if self.field.visits >= visits => return None,
                Next::Open(query) => self.open(query),
                Next::Close(score) if self.nodes.is_empty() => {
                    self.take_back();
                    self.recorder.leave(0, -score, self.field.visits);
                    return Some(-score);
                }
                Next::Close(score) => self.receive(-score),
            };
        }
    }

    fn node(&mut self) -> &mut Node {
        self.nodes.last_mut().expect("an open node")
    }

    /// Scores the position on the field if that takes no search, or else starts on its moves.
    fn open(&mut self, mut query: Query) -> Next {
        let (mover, ply) = (self.mover(), self.ply as i32);
        if let Some(score) = self.outcome() {
            return Next::Close(score);
        }
        let entry = self.table.get(self.field.key());
        if let Some(score) = entry.and_then(|entry| entry.answer(query, ply)) {
            return Next::Close(score);
        }
        let hint = entry.and_then(Entry::choice).filter(|&point| self.field.grid.is_empty(point));
        let (danger, best, value) = if self.field.threatens_to_win(mover.other()) {
            (Danger::Immediate, ply + 2 - WON, None)
        } else {
            let (summary, value) = match entry.and_then(Entry::value) {
                Some(value) => (None, value),
                None => {
                    let (summary, value) = self.evaluator.evaluate(&self.field, mover);
                    (Some(summary), value)
                }
            };
            if let Some(finding) = self.evaluate(query, value, hint.is_some()) {
                return self.settle(finding);
            }
            let summary = summary.unwrap_or_else(|| self.evaluator.evaluate(&self.field, mover).0);
            let (danger, best) =
                match forcing::threat(&mut self.field, mover.other(), effort(query.depth)) {
                    Some((proof, zone)) => {
                        (Danger::Threat(summary, zone), ply + 1 + proof.plies - WON)
                    }
                    None => (Danger::Calm(summary), -WON),
                };
            (danger, best, Some(value))
        };
        if hint.is_none() && value.is_some() && query.depth >= tuning::UNHINTED_DEPTH {
            query.depth -= tuning::UNHINTED_REDUCTION;
        }
        let picker = Picker::new(danger, hint, &mut self.moves);
        let (bound, current) = (Bound::AtMost, (Point(0), query));
        self.nodes.push(Node {
            query,
            best,
            bound,
            choice: None,
            value,
            picker,
            tried: 0,
            current,
            deferred: Vec::new(),
            is_pruned: false,
        });
        self.try_next()
    }

    /// The network's `value`, moved towards its value for the position before. Its errors there and
    /// here partly cancel, where a search would else seek out the largest.
    fn steadied(&self, value: Score) -> Score {
        let before = self.nodes.last().and_then(|node| node.value).map_or(value, |it| -it);
        value + (before - value).clamp(-tuning::SWING, tuning::SWING) / tuning::STEADYING
    }

    /// Settles a leaf, a forcing win, or a position whose value is far outside the window.
    /// A position that was `searched` before is known to have no such win.
    fn evaluate(&mut self, query: Query, value: Score, searched: bool) -> Option<Finding> {
        let (Query { alpha, beta, .. }, depth) = (query, query.depth.max(0));
        let (mover, scouting, guess) = (self.mover(), query.is_scout(), self.steadied(value));
        let found = |score, bound, choice| {
            Some(Finding { score, bound, choice, depth, value: Some(value) })
        };
        let lead = if depth > 0 { tuning::LEAD + depth * tuning::LEAD_PER_PLY / PLY } else { 0 };
        let least = guess - lead;
        if (scouting || depth == 0) && least >= beta {
            return found(least, Bound::AtLeast, None);
        }
        if !searched && let Some(proof) = forcing::win(&mut self.field, mover, effort(depth)) {
            return found(WON - self.ply as i32 - proof.plies, Bound::Exact, Some(proof.first));
        }
        match depth {
            0 => found(guess, Bound::Exact, None),
            _ if scouting && guess + (PLY + depth) * tuning::DEFICIT_PER_PLY / PLY <= alpha => {
                found(guess, Bound::AtMost, None)
            }
            _ => None,
        }
    }

    fn settle(&mut self, finding: Finding) -> Next {
        self.table.put(self.field.key(), finding, self.ply as i32);
        Next::Close(finding.score)
    }

    /// The next move that is worth searching, and what to ask about it. Those that another thread
    /// has claimed come last, unless none has been searched yet.
    fn choose(&mut self, node: &mut Node) -> Option<(Point, Query)> {
        while !node.is_pruned
            && let Some((point, surprise)) = self.pick(&mut node.picker, score::is_loss(node.best))
        {
            match node.query_for(surprise) {
                None => node.is_pruned = true,
                Some(_) if node.tried > 0 && self.is_claimed(point) => {
                    node.deferred.insert(0, (point, surprise));
                }
                Some(query) => return Some((point, query)),
            }
        }
        let (point, surprise) = node.deferred.pop()?;
        let query = node.query_for(surprise);
        node.is_pruned |= query.is_none();
        Some((point, query?))
    }

    /// Plays the node's next move, or closes the node if none is worth it.
    fn try_next(&mut self) -> Next {
        let mut nodes = std::mem::take(&mut self.nodes);
        let node = nodes.last_mut().expect("an open node");
        let next = self.choose(node);
        let exhausted = score::is_loss(node.best) && !node.is_pruned;
        self.nodes = nodes;
        let Some((point, query)) = next else { return self.close(exhausted) };
        let node = self.node();
        node.tried += 1;
        node.current = (point, query);
        self.claim(point);
        self.recorder.enter(self.ply, point, query.alpha..query.beta, self.field.visits);
        self.play(point);
        Next::Open(query.reversed())
    }

    /// Takes the score of the move being searched.
    fn receive(&mut self, score: Score) -> Next {
        let node = self.node();
        let (point, asked) = node.current;
        let Query { alpha, beta, .. } = node.query;
        if score > alpha && !score::is_proven(score) {
            let depth = node.depth_below();
            let again = if asked.depth + tuning::SLIGHT_REDUCTION < depth && depth > 0 {
                Some(Query { depth, ..asked })
            } else {
                (asked.beta < beta && score < beta).then_some(Query { alpha, beta, depth })
            };
            if let Some(query) = again {
                node.current.1 = query;
                self.recorder.repeat(self.ply - 1, query.alpha..query.beta);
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
        let free = !matches!(node.picker.danger, Danger::Immediate);
        self.take_back();
        self.release(point);
        self.recorder.leave(self.ply, score, self.field.visits);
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
        let node = self.nodes.last().expect("an open node");
        node.picker.finish(&mut self.moves);
        let score = if exhausted { node.best } else { node.best.max(-SURE) };
        let choice = node.choice.filter(|_| node.bound != Bound::AtMost || score::is_proven(score));
        let (bound, depth, value) = (node.bound, node.query.depth.max(0), node.value);
        self.nodes.truncate(self.nodes.len() - 1);
        self.settle(Finding { score, bound, choice, depth, value })
    }
}
