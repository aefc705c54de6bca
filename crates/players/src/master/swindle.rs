//! The move to play from behind: the one that leaves the most hope against an opponent who can go
//! wrong.
//!
//! The move with the best value often leaves the opponent several good replies, or one that is
//! plain to see. So each of a few defences has its likely replies searched, a ply deeper in each
//! round, and [`fallible::hope`] weighs them.

use parlour_engine::pentet::Point;

use super::{
    fallible::{self, Reply},
    forcing,
    moves::BIT,
    picker::{Danger, Picker},
    plan::DEEPEST,
    query::{PLY, Query},
    root::Root,
    rule::Rule,
    score::{self, Score},
    table::Entry,
    tree::Tree,
    tuning, walk,
};

/// A reply's score is wanted only between these: beyond them it changes the hope too little.
const LOWEST: Score = -300;
const HIGHEST: Score = 3600;
/// Half the width of the first window round a reply's last score.
const ASPIRATION: Score = 200;
/// How far a window is moved past a score that fell outside it.
const WIDENING: Score = 600;

struct Defence {
    point: Point,
    replies: Vec<Reply>,
}

pub(super) struct Swindle<R> {
    pub tree: Tree<R>,
    /// Rounds finished.
    depth: u32,
    /// Those of this round, the most hopeful first.
    defences: Vec<Defence>,
    /// The defence that this round has reached, and its reply.
    index: (usize, usize),
    /// What the tree is being asked about that reply.
    asked: Option<Query>,
}

impl<R: Rule> Swindle<R> {
    /// Compares the likeliest moves that are not proven to lose.
    pub fn new(root: &Root<R>) -> Self {
        let mut sound: Vec<_> = root.sound_moves().collect();
        sound.sort_by_key(|&(_, surprise)| surprise);
        let mut swindle = Self {
            tree: root.tree.sibling(&root.tree.board, root.tree.table.clone()),
            depth: 0,
            defences: Vec::new(),
            index: (0, 0),
            asked: None,
        };
        sound.into_iter().take(tuning::FIRST_DEFENCES).for_each(|(point, _)| swindle.add(point));
        swindle
    }

    /// Takes a defence into the round, unless it is there, or ends the game.
    fn add(&mut self, point: Point) {
        if self.defences.iter().any(|defence| defence.point == point) {
            return;
        }
        self.tree.play(point);
        if self.tree.outcome().is_none() {
            let mut board = self.tree.board.clone();
            board.play_unchecked(point);
            let replies = likely_moves(&mut self.tree).into_iter();
            let replies = replies.map(|(reply, surprise)| Reply::new(&board, reply, surprise));
            self.defences.push(Defence { point, replies: replies.collect() });
        }
        self.tree.take_back();
    }

    /// The most hopeful defence, once the rounds are deep enough to trust. It is never one that is
    /// proven to lose.
    pub fn choice(&self, root: &Root<R>) -> Option<Point> {
        let mut points = self.defences.iter().map(|defence| defence.point);
        let found = points.find(|&point| root.is_sound(point));
        found.filter(|_| self.depth >= tuning::TRUSTED_ROUNDS)
    }

    /// Searches until the field has had so many visits, or the round ends. A defence that turns out
    /// to lose by force is reported to `root`.
    pub fn advance(&mut self, root: &mut Root<R>, visits: u64) {
        while let Some(defence) = self.defences.get_mut(self.index.0) {
            let Some(reply) = defence.replies.get_mut(self.index.1) else {
                self.index = (self.index.0 + 1, 0);
                continue;
            };
            let asked = *self.asked.get_or_insert_with(|| {
                let query = first_query(reply, self.depth);
                self.tree.play(defence.point);
                self.tree.begin(reply.point, query);
                query
            });
            let Some(score) = self.tree.advance(visits) else { return };
            self.asked = widened(asked, score);
            if let Some(again) = self.asked {
                self.tree.begin(reply.point, again);
                continue;
            }
            self.tree.take_back();
            reply.score = Some(score);
            self.index.1 += 1;
            if score::is_win(score) {
                root.accept(defence.point, -score, vec![reply.point]);
                self.index.1 = defence.replies.len();
            }
        }
        self.end_round(root);
    }

    /// Keeps the most hopeful defences for the next round, and the main search's favourite.
    fn end_round(&mut self, root: &Root<R>) {
        self.defences.retain(|defence| root.is_sound(defence.point));
        let hope = |defence: &Defence| fallible::hope(&defence.replies);
        self.defences.sort_by(|one, other| hope(other).total_cmp(&hope(one)));
        let kept = tuning::KEPT_DEFENCES;
        self.defences.truncate(kept[(self.depth as usize).min(kept.len() - 1)]);
        if let Some((favourite, _)) = root.favourite() {
            self.add(favourite);
        }
        (self.depth, self.index) = ((self.depth + 1).min(DEEPEST), (0, 0));
    }
}

/// The likeliest moves in the tree's position, each with its surprise, and any that is known to win.
fn likely_moves(tree: &mut Tree<impl Rule>) -> Vec<(Point, i32)> {
    let mover = tree.mover();
    let effort = walk::effort(PLY);
    let is_forced = tree.field.threatens_to_win(mover.other());
    let stored = tree.table.get(tree.field.key()).and_then(Entry::proof);
    let win = stored.or_else(|| forcing::win(&mut tree.field, mover, effort));
    let danger = if is_forced {
        Danger::Immediate
    } else {
        let (summary, _) = tree.evaluator.evaluate(&tree.field, mover);
        let threat = forcing::threat(&mut tree.field, mover.other(), effort);
        threat.map_or(Danger::Calm(summary), |(_, zone)| Danger::Threat(summary, zone))
    };
    tree.killers[tree.ply] = None;
    let (mut picker, mut moves) = (Picker::new(danger, None, &mut tree.moves), Vec::new());
    while moves.len() < tuning::REPLIES
        && let Some((point, surprise)) = tree.pick(&mut picker, false)
        && (surprise <= tuning::REPLY_SURPRISE || moves.len() < 2)
    {
        moves.push((point, if is_forced { 0 } else { surprise }));
    }
    picker.finish(&mut tree.moves);
    let unlisted = win.filter(|win| moves.iter().all(|&(point, _)| point != win.first));
    moves.extend(unlisted.map(|win| (win.first, tuning::REPLY_SURPRISE)));
    moves
}

/// What to ask about a reply in a round: less, the more surprising it is.
fn first_query(reply: &Reply, round: u32) -> Query {
    let reduction = (reply.surprise - tuning::UNSURPRISING).max(0) * tuning::REPLY_REDUCTION / BIT;
    let last = reply.score.map(|score| score.clamp(LOWEST + ASPIRATION, HIGHEST - ASPIRATION));
    let (alpha, beta) = last.map_or((LOWEST, HIGHEST), |it| (it - ASPIRATION, it + ASPIRATION));
    Query { alpha, beta, depth: (round as i32 * PLY - reduction).max(0) }
}

/// What to ask again, if `score` fell outside the window where it matters.
fn widened(asked: Query, score: Score) -> Option<Query> {
    if score::is_proven(score) {
        None
    } else if score <= asked.alpha && asked.alpha > LOWEST {
        Some(Query { alpha: (score - WIDENING).max(LOWEST), ..asked })
    } else if score >= asked.beta && asked.beta < HIGHEST {
        Some(Query { beta: (score + WIDENING).min(HIGHEST), ..asked })
    } else {
        None
    }
}
