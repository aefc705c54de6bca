//! The picture of the learner's mind, ready to draw.
//!
//! A node is a pattern in which Pancet has a real choice, or the start of a game. An edge is one of
//! its moves, with all the replies and forced moves up to its next choice. A pattern has one node,
//! however many routes lead to it, and a pruned move is cut back to a stub.

use super::{Basis, Game, Memory, Pattern, Pit, board::Turn, layout, lessons::Lessons};
use crate::game::Seat;

/// Nodes and edges in a unit square: `x` runs to the right and `y` down, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// Row by row, from left to right. The first two are the starts: Pancet's, then yours.
    pub nodes: Vec<Node>,
    /// Those of each node together, in the order of the nodes.
    pub edges: Vec<Edge>,
    /// Each node has to itself a cell `1 / columns` wide, centred on it.
    pub columns: usize,
    /// That cell is `1 / rows` high.
    pub rows: usize,
}

/// A choice of Pancet's, or the start of a game that you begin.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The label.
    pub pattern: Pattern,
    /// Who moves here: [`Seat::You`] only at your start.
    pub to_move: Seat,
    /// The centre, as `[x, y]`.
    pub at: [f32; 2],
    /// Whether both moves are pruned.
    pub lost: bool,
    /// Whether this game has come through here.
    pub on_path: bool,
    /// Whether this is the last node that the game has reached.
    pub current: bool,
}

/// A move, and one of the places that it has led to.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// An index into [`Tree::nodes`].
    pub from: usize,
    /// The move.
    pub pit: Pit,
    /// Where it leads.
    pub to: End,
    /// Where its line ends, as `[x, y]`: the centre of a node, or the tip of a short stub.
    pub tip: [f32; 2],
    /// What Pancet makes of the move.
    pub branch: Branch,
    /// Whether this game has come this way.
    pub on_path: bool,
}

/// Where an edge leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// To this node, in the next row. Every node but the starts has one such edge into it.
    Child(usize),
    /// To this node, which hangs from another route. It may be in any row, or be the same node.
    Link(usize),
    /// A stub: Pancet won with no further choice.
    Won,
    /// A stub: Pancet loses this way.
    Lost,
    /// A stub: no further choice has come up yet.
    Open,
}

/// What Pancet makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// It guessed it in this game.
    Guessed,
    /// It will play it again.
    Stored,
    /// It will play it again, because the other move is pruned.
    Forced,
    /// It knows that it loses.
    Pruned,
    /// Not its own choice: your opening, or a move made on its behalf.
    Given,
}

/// The part of a game from one node to the next.
#[derive(Clone, Copy, PartialEq)]
struct Leg {
    from: Turn,
    pit: Pit,
    /// The next choice, or else where the game now stands.
    to: Turn,
}

impl Memory {
    /// The tree as it stands during `game`, whose path is shown in full, pruned or not.
    pub fn tree(&self, game: &Game) -> Tree {
        let mut lessons = self.lessons.clone();
        lessons.note(game);
        let (mut legs, mut guesses) = (Vec::<Leg>::new(), Vec::new());
        for (&(turn, pit), basis) in game.steps.iter().zip(self.bases(game)) {
            match legs.last_mut() {
                Some(leg) if !turn.is_choice() => leg.to = turn.after(pit),
                _ => legs.push(Leg { from: turn, pit, to: turn.after(pit) }),
            }
            if basis == Some(Basis::Guess) {
                guesses.push((turn, pit));
            }
        }
        let mut tree = Sketch { lessons, legs, guesses }.draw(game);
        layout::arrange(&mut tree);
        tree
    }
}

struct Sketch {
    /// With the moves of this game.
    lessons: Lessons,
    legs: Vec<Leg>,
    guesses: Vec<(Turn, Pit)>,
}

impl Sketch {
    /// Breadth first, so that each node hangs from its shortest route and the tree stays shallow.
    fn draw(&self, game: &Game) -> Tree {
        let mut turns = [Seat::Computer, Seat::You].map(Turn::first).to_vec();
        let mut reached = self.legs.iter().map(|leg| leg.to).filter(|turn| turn.is_choice());
        let current = reached.next_back().unwrap_or(Turn::first(game.starter()));
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        while let Some(&turn) = turns.get(nodes.len()) {
            for pit in self.lessons.played(turn) {
                let branch = self.branch(turn, pit);
                let mut edge = |to, on_path| {
                    edges.push(Edge { from: nodes.len(), pit, to, tip: [0.0; 2], branch, on_path });
                };
                let (choices, stub) = self.ends(turn, pit, branch);
                for to in choices {
                    let end = turns.iter().position(|&known| known == to).map(End::Link);
                    let on_path = self.legs.contains(&Leg { from: turn, pit, to });
                    edge(end.unwrap_or(End::Child(turns.len())), on_path);
                    turns.extend(end.is_none().then_some(to));
                }
                if let Some((end, on_path)) = stub {
                    edge(end, on_path);
                }
            }
            nodes.push(Node {
                pattern: turn.pattern,
                to_move: turn.seat(),
                at: [0.0; 2],
                lost: self.lessons.is_lost(turn),
                on_path: turn == current || self.legs.iter().any(|leg| leg.from == turn),
                current: turn == current,
            });
        }
        Tree { nodes, edges, columns: 0, rows: 0 }
    }

    fn branch(&self, turn: Turn, pit: Pit) -> Branch {
        if self.lessons.is_pruned(turn, pit) {
            Branch::Pruned
        } else if self.guesses.contains(&(turn, pit)) {
            Branch::Guessed
        } else if self.lessons.stored(turn) != Some(pit) {
            Branch::Given
        } else if turn.moves().any(|other| self.lessons.is_pruned(turn, other)) {
            Branch::Forced
        } else {
            Branch::Stored
        }
    }

    /// The choices to draw after a move; and its stub, if any, with whether the game ends there.
    fn ends(&self, turn: Turn, pit: Pit, branch: Branch) -> (Vec<Turn>, Option<(End, bool)>) {
        let walked = self.legs.iter().filter(|leg| (leg.from, leg.pit) == (turn, pit));
        let mut stops = Vec::new();
        match branch {
            Branch::Given if turn.computer => stops.extend(walked.clone().map(|leg| leg.to)),
            Branch::Pruned => stops.extend(walked.clone().map(|leg| leg.to)),
            _ => self.follow(turn.after(pit), &mut Vec::new(), &mut stops),
        }
        let mut choices = Vec::new();
        for &stop in &stops {
            if stop.is_choice() && !choices.contains(&stop) {
                choices.push(stop);
            }
        }
        let end = |stop: Turn| match stop {
            _ if branch == Branch::Pruned || self.lessons.is_lost(stop) => End::Lost,
            _ if stop.is_over() => End::Won,
            _ => End::Open,
        };
        let stub = match walked.map(|leg| leg.to).find(|stop| !stop.is_choice()) {
            Some(stop) => Some((end(stop), true)),
            None if !choices.is_empty() => None,
            None if branch == Branch::Pruned => Some((End::Lost, false)),
            None => stops.first().map(|&stop| (end(stop), false)),
        };
        (choices, stub)
    }

    /// Follows every move that has been played from `turn`, up to a choice or a dead end.
    fn follow(&self, turn: Turn, seen: &mut Vec<Turn>, stops: &mut Vec<Turn>) {
        if turn.is_choice() || self.lessons.played(turn).next().is_none() {
            stops.push(turn);
        } else if !seen.contains(&turn) {
            seen.push(turn);
            self.lessons.played(turn).for_each(|pit| self.follow(turn.after(pit), seen, stops));
        }
    }
}
