//! Decides which nodes and edges a [`MemoryTree`] has.

use super::{
    EdgeEnd, Memory, MemoryTree, MoveHistory, MoveStatus, Pit, TreeEdge, TreeNode, board::Turn,
    knowledge::Knowledge,
};
use crate::game::{Basis, Seat};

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
    pub fn tree(&self, game: &MoveHistory) -> MemoryTree {
        let mut knowledge = self.knowledge.clone();
        knowledge.note(game);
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
        Sketch { knowledge, legs, guesses }.draw(game)
    }
}

struct Sketch {
    /// With the moves of this game.
    knowledge: Knowledge,
    legs: Vec<Leg>,
    guesses: Vec<(Turn, Pit)>,
}

impl Sketch {
    fn draw(&self, game: &MoveHistory) -> MemoryTree {
        let turns = self.turns();
        let mut reached = self.legs.iter().map(|leg| leg.to).filter(|turn| turn.is_choice());
        let current = reached.next_back().unwrap_or(Turn::first(game.starter()));
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        for (from, &(turn, _)) in turns.iter().enumerate() {
            for pit in self.knowledge.played(turn) {
                let (choices, stub) = self.ends(turn, pit);
                let status = self.status(turn, pit);
                let edge = |(to, on_path)| TreeEdge { from, pit, to, status, on_path };
                for to in choices {
                    let leg = Leg { from: turn, pit, to };
                    let node = turns.iter().position(|&(shown, _)| shown == to);
                    let node = node.expect("every choice has a node");
                    let end =
                        if turns[node].1 == Some(leg) { EdgeEnd::Child } else { EdgeEnd::Link };
                    edges.push(edge((end(node), self.legs.contains(&leg))));
                }
                edges.extend(stub.map(edge));
            }
            nodes.push(TreeNode {
                pattern: turn.pattern,
                to_move: turn.seat(),
                lost: self.knowledge.is_lost(turn),
                on_path: turn == current || self.is_on_path(turn),
                current: turn == current,
            });
        }
        MemoryTree { nodes, edges }
    }

    /// The turns to show, row by row, each with the last leg of its shortest route.
    fn turns(&self) -> Vec<(Turn, Option<Leg>)> {
        let mut turns = [Seat::Red, Seat::Green].map(|seat| (Turn::first(seat), None)).to_vec();
        let mut next = 0;
        while let Some(&(from, _)) = turns.get(next) {
            for pit in self.knowledge.played(from) {
                for to in self.ends(from, pit).0 {
                    if turns.iter().all(|&(shown, _)| shown != to) {
                        turns.push((to, Some(Leg { from, pit, to })));
                    }
                }
            }
            next += 1;
        }
        turns
    }

    fn is_on_path(&self, turn: Turn) -> bool {
        self.legs.iter().any(|leg| leg.from == turn || leg.to == turn)
    }

    fn status(&self, turn: Turn, pit: Pit) -> MoveStatus {
        if self.knowledge.is_pruned(turn, pit) {
            MoveStatus::Pruned
        } else if self.guesses.contains(&(turn, pit)) {
            MoveStatus::Guessed
        } else if self.knowledge.stored(turn) != Some(pit) {
            MoveStatus::Given
        } else if turn.moves().any(|other| self.knowledge.is_pruned(turn, other)) {
            MoveStatus::Forced
        } else {
            MoveStatus::Stored
        }
    }

    /// The choices to draw after a move; and its stub, if any, with whether the game ends there.
    fn ends(&self, turn: Turn, pit: Pit) -> (Vec<Turn>, Option<(EdgeEnd, bool)>) {
        let status = self.status(turn, pit);
        let walked = self.legs.iter().filter(|leg| (leg.from, leg.pit) == (turn, pit));
        let mut stops = Vec::new();
        if status == MoveStatus::Pruned || (status == MoveStatus::Given && turn.computer) {
            stops.extend(walked.clone().map(|leg| leg.to));
        } else {
            self.follow(turn.after(pit), &mut Vec::new(), &mut stops);
        }
        let mut choices = Vec::new();
        for &stop in &stops {
            if stop.is_choice() && !choices.contains(&stop) {
                choices.push(stop);
            }
        }
        let end = |stop: Turn| match stop {
            _ if status == MoveStatus::Pruned || self.knowledge.is_lost(stop) => EdgeEnd::Lost,
            _ if stop.is_over() => EdgeEnd::Won,
            _ => EdgeEnd::Open,
        };
        let stub = match walked.map(|leg| leg.to).find(|stop| !stop.is_choice()) {
            Some(stop) => Some((end(stop), true)),
            None if !choices.is_empty() => None,
            None if status == MoveStatus::Pruned => Some((EdgeEnd::Lost, false)),
            None => stops.first().map(|&stop| (end(stop), false)),
        };
        (choices, stub)
    }

    /// Follows every move that has been played from `turn`, up to a choice or a dead end.
    fn follow(&self, turn: Turn, seen: &mut Vec<Turn>, stops: &mut Vec<Turn>) {
        if turn.is_choice() || self.knowledge.played(turn).next().is_none() {
            stops.push(turn);
        } else if !seen.contains(&turn) {
            seen.push(turn);
            self.knowledge.played(turn).for_each(|pit| self.follow(turn.after(pit), seen, stops));
        }
    }
}
