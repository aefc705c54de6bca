//! A tree as a flat list, which can be stored or sent however deep it is.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    marks::{BoardMark, Glyph},
    nodes::{GameTree, NodeId},
};
use crate::game::{BadMove, Setup, quoted};

/// The moves of a [`GameTree`], unchecked.
///
/// Nodes are numbered in the order of a walk that takes each main line first: the root is 0, and
/// the move at index `n` of `moves` is `n + 1`. A game with no variations is just its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlatTree {
    /// Every move.
    pub moves: Vec<String>,
    /// Each node that does not follow the one before it, and the node that it follows.
    pub branches: Vec<(usize, usize)>,
    /// Each node that has a comment, and the comment.
    pub comments: Vec<(usize, String)>,
    /// Each node that has marks, and those.
    pub marks: Vec<(usize, Vec<BoardMark>)>,
    /// Each node that has a glyph, and that.
    pub glyphs: Vec<(usize, Glyph)>,
    /// Each node that has a time, and that.
    pub millis: Vec<(usize, u32)>,
    /// The last node of the line followed.
    pub end: usize,
    /// How many moves of that line lead to the cursor.
    pub ply: usize,
}

/// Why a flat list is no tree of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTree {
    /// A move is illegal.
    Move(BadMove),
    /// A branch, a note or the end names this node, which there is none of, or none so early.
    Node(usize),
    /// A mark is on this, which is no place on the board.
    Mark(String),
}

impl std::fmt::Display for BadTree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Move(bad) => bad.fmt(f),
            Self::Mark(place) => {
                write!(f, "It marks {}, which is not on the board.", quoted(place))
            }
            Self::Node(number) => write!(f, "It refers to a move {number} that it does not have."),
        }
    }
}

impl std::error::Error for BadTree {}

impl FlatTree {
    /// A game with no variations, shown at its end.
    pub fn line(moves: Vec<String>) -> Self {
        Self { end: moves.len(), ply: moves.len(), moves, ..Self::default() }
    }

    /// Writes a tree.
    pub fn of(tree: &GameTree) -> Self {
        let mut flat = Self { ply: tree.ply(), ..Self::default() };
        let mut waiting: Vec<(NodeId, Option<usize>)> = vec![(GameTree::ROOT, None)];
        while let Some((id, parent)) = waiting.pop() {
            let node = tree.node(id);
            if parent.is_some() {
                flat.moves.push(node.notation.clone());
            }
            let number = flat.moves.len();
            flat.branches.extend(parent.filter(|parent| parent + 1 != number).map(|p| (number, p)));
            if !node.comment.is_empty() {
                flat.comments.push((number, node.comment.clone()));
            }
            if !node.marks.is_empty() {
                flat.marks.push((number, node.marks.clone()));
            }
            flat.glyphs.extend(node.glyph.map(|glyph| (number, glyph)));
            flat.millis.extend(node.millis.map(|millis| (number, millis)));
            if id == tree.end() {
                flat.end = number;
            }
            waiting.extend(node.children.iter().rev().map(|&child| (child, Some(number))));
        }
        flat
    }

    /// Replays every move under `setup`, each once.
    pub fn replay(&self, setup: Setup) -> Result<GameTree, BadTree> {
        let mut tree = GameTree::new(setup);
        let (mut ids, mut position) = (vec![GameTree::ROOT], setup.start());
        let mut branches = self.branches.iter().peekable();
        // The position at a fork is kept until the last branch from it has begun.
        let last_branch: BTreeMap<_, _> =
            self.branches.iter().map(|&(n, from)| (from, n)).collect();
        let (mut forks, first_ply) = (BTreeMap::new(), tree.first_ply());
        for text in &self.moves {
            let latest = ids.len() - 1;
            let mut parent = ids[latest];
            if last_branch.contains_key(&latest) {
                forks.insert(latest, position.boxed());
            }
            if let Some(&(number, from)) = branches.next_if(|(number, _)| *number == ids.len()) {
                parent = *ids.get(from).ok_or(BadTree::Node(from))?;
                position = forks.get(&from).ok_or(BadTree::Node(number))?.boxed();
                if last_branch[&from] == number {
                    forks.remove(&from);
                }
            }
            // The program's own moves are in the tree already.
            let add =
                if tree.node(parent).depth < first_ply { GameTree::add } else { GameTree::append };
            let (id, _) = add(&mut tree, parent, &mut *position, text).map_err(|refusal| {
                let number = tree.node(parent).depth + 1;
                BadTree::Move(BadMove { number, text: text.clone(), refusal })
            })?;
            ids.push(id);
        }
        if let Some(&(number, _)) = branches.next() {
            return Err(BadTree::Node(number));
        }
        let id = |number: usize| ids.get(number).copied().ok_or(BadTree::Node(number));
        for (number, comment) in &self.comments {
            tree.set_comment(id(*number)?, comment.clone());
        }
        for (number, marks) in &self.marks {
            let grid = setup.grid();
            let marks: Result<_, _> = marks.iter().map(|mark| mark.clone().on(&grid)).collect();
            tree.set_marks(id(*number)?, marks.map_err(BadTree::Mark)?);
        }
        for &(number, glyph) in &self.glyphs {
            tree.set_glyph(id(number)?, Some(glyph));
        }
        for &(number, millis) in &self.millis {
            tree.set_millis(id(number)?, Some(millis));
        }
        tree.follow(id(self.end)?, self.ply);
        Ok(tree)
    }
}

impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.setup(), FlatTree::of(self)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (setup, flat) = <(Setup, FlatTree)>::deserialize(deserializer)?;
        flat.replay(setup).map_err(de::Error::custom)
    }
}

/// Equal if they have the same start, moves, notes and cursor, in whatever order they grew.
impl PartialEq for GameTree {
    fn eq(&self, other: &Self) -> bool {
        self.setup() == other.setup() && FlatTree::of(self) == FlatTree::of(other)
    }
}

impl Eq for GameTree {}

impl std::fmt::Debug for GameTree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.setup(), FlatTree::of(self)).fmt(f)
    }
}
