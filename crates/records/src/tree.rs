//! A game's moves as a tree, while it is being read or written.

use parlour_engine::{game::Notation, pentet::Pick, tree::FlatTree};

/// The starting position's index.
pub const ROOT: usize = 0;

#[derive(Default)]
pub struct Node {
    pub notation: Notation,
    pub comment: String,
    /// Moves from the start to here.
    pub depth: usize,
    /// Those of them that a record numbers, which is all but the picks of a swap opening.
    pub numbered: usize,
    first_child: Option<usize>,
    last_child: Option<usize>,
    next_sibling: Option<usize>,
}

/// Nodes in the order that they were added. It knows no rules.
pub struct Tree(Vec<Node>);

impl Default for Tree {
    fn default() -> Self {
        Self(vec![Node::default()])
    }
}

impl std::ops::Index<usize> for Tree {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.0[node]
    }
}

impl Tree {
    pub fn of(flat: &FlatTree) -> Self {
        let (mut tree, mut branches) = (Self::default(), flat.branches.iter().peekable());
        for (number, notation) in (1..).zip(&flat.moves) {
            let branch = branches.next_if(|(first, _)| *first == number);
            tree.add(branch.map_or(number - 1, |&(_, parent)| parent), notation.clone());
        }
        for (node, text) in &flat.comments {
            tree.comment(*node, text);
        }
        tree
    }

    /// How many moves it has.
    pub const fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// The moves after `node`, the main line's first.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self[node].first_child, |&child| self[child].next_sibling)
    }

    /// Adds a move after `parent`, as its last variation. It may repeat a move that is there, which
    /// is how moves tried after the end of a game are kept out of its main line.
    pub fn add(&mut self, parent: usize, notation: Notation) -> usize {
        let node = self.0.len();
        match self.0[parent].last_child.replace(node) {
            Some(sibling) => self.0[sibling].next_sibling = Some(node),
            None => self.0[parent].first_child = Some(node),
        }
        let numbered = self[parent].numbered + usize::from(Pick::read(&notation).is_none());
        self.0.push(Node { notation, depth: self[parent].depth + 1, numbered, ..Node::default() });
        node
    }

    /// Adds to a node's comment.
    pub fn comment(&mut self, node: usize, text: &str) {
        let comment = &mut self.0[node].comment;
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        *comment += text;
    }

    /// The tree, shown after `place` moves of the line that ends at node number `end`. What is not
    /// given, or does not fit the tree, is the end of the main line.
    pub fn flatten(mut self, end: Option<usize>, place: Option<usize>) -> FlatTree {
        let mut flat = FlatTree { moves: Vec::with_capacity(self.moves()), ..FlatTree::default() };
        let (mut waiting, mut shown) = (vec![(ROOT, 0)], None);
        while let Some((index, parent)) = waiting.pop() {
            let node = std::mem::take(&mut self.0[index]);
            if index != ROOT {
                flat.moves.push(node.notation);
            }
            let number = flat.moves.len();
            if index != ROOT && parent + 1 != number {
                flat.branches.push((number, parent));
            }
            if !node.comment.is_empty() {
                flat.comments.push((number, node.comment));
            }
            if end == Some(number) || (shown.is_none() && node.first_child.is_none()) {
                shown = Some((number, node.depth));
            }
            waiting.extend(node.next_sibling.map(|sibling| (sibling, parent)));
            waiting.extend(node.first_child.map(|child| (child, number)));
        }
        let (end, length) = shown.unwrap_or_default();
        FlatTree { end, ply: place.unwrap_or(length).min(length), ..flat }
    }
}
