//! A game as a tree of legal moves, with a main line and a cursor.

use super::marks::{BoardMark, Glyph};
use crate::{
    game::{BadMove, Notation, Options, Played, Player, Position, Refusal, Setup},
    pentet::Pick,
};

/// No line has a pick beyond so many nodes.
const PICKS_WITHIN: usize = 8;

/// A position in a [`GameTree`], named by the move that leads to it. It stays valid for as long as
/// the tree lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(super) usize);

/// A move, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// The move. The root has none.
    pub notation: Notation,
    /// Who made it.
    pub mover: Player,
    /// Who acts after it, unless it ends the game on the board.
    pub next: Option<Player>,
    /// Moves from the start to here.
    pub depth: usize,
    /// Someone's text about it.
    pub comment: String,
    /// What is drawn on the board after it, in order.
    pub marks: Vec<BoardMark>,
    /// Someone's verdict on it.
    pub glyph: Option<Glyph>,
    /// The time that it took, in milliseconds.
    pub millis: Option<u32>,
    /// The position before it.
    pub parent: Option<NodeId>,
    /// The moves tried after it. The first is the main line's.
    pub children: Vec<NodeId>,
}

impl Node {
    /// A move with nothing noted of it, and nothing after it.
    pub(super) fn new(
        notation: Notation,
        mover: Player,
        next: Option<Player>,
        depth: usize,
        parent: Option<NodeId>,
    ) -> Self {
        let (comment, marks, children) = (String::new(), Vec::new(), Vec::new());
        Self {
            notation,
            mover,
            next,
            depth,
            comment,
            marks,
            glyph: None,
            millis: None,
            parent,
            children,
        }
    }

    /// The same for this move, played after `parent`.
    pub(super) fn bare(&self, parent: NodeId) -> Self {
        Self::new(self.notation.clone(), self.mover, self.next, self.depth, Some(parent))
    }

    /// Whether it has a comment, a mark or a glyph. Its time is no annotation.
    pub const fn is_annotated(&self) -> bool {
        !self.comment.is_empty() || !self.marks.is_empty() || self.glyph.is_some()
    }
}

/// Every move that has been tried in a game.
///
/// One *line* through it is followed, from the root to its *end*, and the *cursor* is on that line.
/// The position is always that of replaying the moves up to the cursor. Walking and playing never
/// destroy a move.
pub struct GameTree {
    setup: Setup,
    pub(super) nodes: Vec<Node>,
    /// The line followed, from the root to the end.
    pub(super) line: Vec<NodeId>,
    /// How many moves of `line` lead to the cursor.
    ply: usize,
    position: Box<dyn Position>,
    /// The node of each change to a comment, marks, a glyph or a time, in order.
    pub(super) edited: Vec<NodeId>,
    /// How often a move or a note on one has been deleted, or a move has changed places.
    pub(super) rewrites: usize,
}

impl Clone for GameTree {
    fn clone(&self) -> Self {
        let (nodes, line, position) =
            (self.nodes.clone(), self.line.clone(), self.position.boxed());
        Self { nodes, line, position, edited: self.edited.clone(), ..*self }
    }
}

fn next_player(position: &dyn Position) -> Option<Player> {
    position.outcome().is_none().then(|| position.to_move())
}

impl GameTree {
    /// The starting position.
    pub const ROOT: NodeId = NodeId(0);

    /// A game with no moves but those that the program places.
    pub fn new(setup: Setup) -> Self {
        Self::replay(setup, &[]).0
    }

    /// A tree for a file's reader to [append](Self::append) to and then [follow](Self::follow). It
    /// has no moves, not even those that the program places, since a file has them written out.
    pub fn empty(setup: Setup) -> Self {
        let position = setup.start();
        let root = Node::new(
            Notation::new(),
            position.to_move().other(),
            next_player(&*position),
            0,
            None,
        );
        let (nodes, line) = (vec![root], vec![Self::ROOT]);
        Self { setup, nodes, line, ply: 0, position, edited: Vec::new(), rewrites: 0 }
    }

    /// A game with as many of `moves` as are legal, and the first that is not.
    pub fn replay(setup: Setup, moves: &[String]) -> (Self, Option<BadMove>) {
        let mut tree = Self::empty(setup);
        let fault = moves.iter().enumerate().find_map(|(index, text)| {
            let refusal = tree.play(text).err()?;
            Some(BadMove { number: index + 1, text: text.clone(), refusal })
        });
        for placed in setup.placed_moves().iter().skip(tree.ply) {
            tree.play(placed).expect("a placed move is legal");
        }
        (tree, fault)
    }

    /// What fixed the starting position.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position at the cursor.
    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    /// A move, and its neighbours in the tree.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    /// The line followed, from the root to its end: the node at ply `n` comes after `n` moves.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The node shown.
    pub fn cursor(&self) -> NodeId {
        self.line[self.ply]
    }

    /// The last node of the line followed.
    pub fn end(&self) -> NodeId {
        self.line[self.length()]
    }

    /// How many moves lead to the cursor.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// How many moves the line followed has.
    pub const fn length(&self) -> usize {
        self.line.len() - 1
    }

    /// The earliest ply: the program's own moves cannot be taken back.
    pub fn first_ply(&self) -> usize {
        self.setup.placed().min(self.nodes.len() - 1)
    }

    /// Whether the cursor is at the end of the line.
    pub const fn is_at_end(&self) -> bool {
        self.ply == self.length()
    }

    /// The nodes from the root to `id`, both included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(id), |&id| self.node(id).parent).collect();
        path.reverse();
        path
    }

    /// The number that a record gives the move `id`, and whether it is the second move of that
    /// number. As on pente.org, one number serves a move and its reply, and a pick has none of its own.
    pub fn number(&self, id: NodeId) -> (usize, bool) {
        let is_pick = |id: &&NodeId| Pick::read(&self.node(**id).notation).is_some();
        let picks = match self.setup.placed() {
            0 if self.setup.options.variant().is_some() => {
                self.path(id).iter().take(PICKS_WITHIN).filter(is_pick).count()
            }
            _ => 0,
        };
        let counted = self.node(id).depth - picks;
        (counted.div_ceil(2), counted.is_multiple_of(2))
    }

    /// The moves that lead to `id`.
    pub fn moves_to(&self, id: NodeId) -> Vec<Notation> {
        self.path(id)[1..].iter().map(|&id| self.node(id).notation.clone()).collect()
    }

    /// The moves that lead to the cursor.
    pub fn played(&self) -> Vec<Notation> {
        self.moves_to(self.cursor())
    }

    /// The moves of the whole line followed.
    pub fn moves(&self) -> Vec<Notation> {
        self.moves_to(self.end())
    }

    /// The position at `id`.
    pub fn position_at(&self, id: NodeId) -> Box<dyn Position> {
        self.setup.after(&self.moves_to(id)).expect("a tree has only legal moves")
    }

    /// `id`, and the first move tried after each position from there on.
    pub fn main_line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.node(id).children.first().copied())
    }

    /// The move after `id` that is written so, if it has been tried.
    pub fn child(&self, id: NodeId, notation: &str) -> Option<NodeId> {
        self.node(id).children.iter().copied().find(|&child| self.node(child).notation == notation)
    }

    /// Where these moves lead from the root, if the tree has them all.
    pub fn find(&self, moves: &[Notation]) -> Option<NodeId> {
        let mut reached = vec![Self::ROOT];
        for notation in moves {
            reached = reached.iter().flat_map(|&id| &self.node(id).children).copied().collect();
            reached.retain(|&id| self.node(id).notation == *notation);
        }
        reached.first().copied()
    }

    /// Adds a move after `parent`, as its last variation, unless it is there. `position` must be
    /// the one at `parent`, and becomes the one after the move.
    pub fn add(
        &mut self,
        parent: NodeId,
        position: &mut dyn Position,
        text: &str,
    ) -> Result<(NodeId, Played), Refusal> {
        let (id, played) = self.append(parent, position, text)?;
        let first = self.child(parent, &played.notation).unwrap_or(id);
        if first != id {
            self.nodes.pop();
            self.nodes[parent.0].children.pop();
        }
        Ok((first, played))
    }

    /// As [`Self::add`], but a move that is there is added again, as a record may have it.
    pub fn append(
        &mut self,
        parent: NodeId,
        position: &mut dyn Position,
        text: &str,
    ) -> Result<(NodeId, Played), Refusal> {
        let (id, mover) = (NodeId(self.nodes.len()), position.to_move());
        let played = position.play_written(text)?;
        let (next, depth) = (next_player(position), self.node(parent).depth + 1);
        self.nodes.push(Node::new(played.notation.clone(), mover, next, depth, Some(parent)));
        self.nodes[parent.0].children.push(id);
        Ok((id, played))
    }

    /// Plays from the cursor. The line followed now ends with this move, and what came after the
    /// cursor stays in the tree. A refusal changes nothing.
    pub fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        let mut position = self.position.boxed();
        let (id, played) = self.add(self.cursor(), &mut *position, text)?;
        self.end_at_cursor();
        self.line.push(id);
        (self.ply, self.position) = (self.ply + 1, position);
        Ok(played)
    }

    /// Moves the cursor to `ply` on the line followed, or the nearest that there is.
    pub fn seek(&mut self, ply: usize) {
        self.ply = ply.clamp(self.first_ply(), self.length());
        self.position = self.position_at(self.cursor());
    }

    /// Follows the line that ends at `end`, with the cursor at `ply` on it.
    pub fn follow(&mut self, end: NodeId, ply: usize) {
        self.line = self.path(end);
        // A line that stops among the program's own moves goes on through them.
        while self.length() < self.first_ply() {
            self.line.push(self.node(self.end()).children[0]);
        }
        self.seek(ply);
    }

    /// Shows the end of the line that leads to `end`, without replaying it. `position` must be the
    /// one there.
    pub fn follow_to(&mut self, end: NodeId, position: Box<dyn Position>) {
        self.line = self.path(end);
        (self.ply, self.position) = (self.length(), position);
    }

    /// As [`Self::follow`], but from now on under `options`, which must allow every move.
    pub fn follow_under(&mut self, options: Options, end: NodeId, ply: usize) {
        self.setup.options = options;
        self.follow(end, ply);
    }

    /// Ends the line followed at the cursor.
    pub fn end_at_cursor(&mut self) {
        self.line.truncate(self.ply + 1);
    }
}
