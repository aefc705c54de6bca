//! Changing what a tree notes of a move: its comment, its marks, its glyph and its time.

use super::{
    marks::{BoardMark, Glyph},
    nodes::{GameTree, Node, NodeId},
};

impl GameTree {
    /// The node `id`, with the change that is about to be made to it logged.
    fn edit(&mut self, id: NodeId, erases: bool) -> &mut Node {
        self.edited.push(id);
        self.rewrites += usize::from(erases);
        &mut self.nodes[id.0]
    }

    /// Replaces the comment on `id`.
    pub fn set_comment(&mut self, id: NodeId, comment: String) {
        let erases = comment.is_empty() && !self.node(id).comment.is_empty();
        self.edit(id, erases).comment = comment;
    }

    /// The comment on `id`, to add to.
    pub fn comment_mut(&mut self, id: NodeId) -> &mut String {
        &mut self.edit(id, false).comment
    }

    /// Replaces the marks on `id`. They are kept in order and once each. One with nothing to draw,
    /// or on a place that the board lacks, is left out: [`BoardMark::on`] names that place.
    pub fn set_marks(&mut self, id: NodeId, marks: Vec<BoardMark>) {
        let grid = self.setup().grid();
        let drawn = marks.into_iter().flat_map(|mark| mark.on(&grid)).filter(|it| !it.is_blank());
        let mut marks: Vec<_> = drawn.collect();
        marks.sort_unstable();
        marks.dedup();
        let erases = marks.is_empty() && !self.node(id).marks.is_empty();
        self.edit(id, erases).marks = marks;
    }

    /// Replaces the glyph on `id`.
    pub fn set_glyph(&mut self, id: NodeId, glyph: Option<Glyph>) {
        let erases = glyph.is_none() && self.node(id).glyph.is_some();
        self.edit(id, erases).glyph = glyph;
    }

    /// Replaces the time that the move `id` took.
    pub fn set_millis(&mut self, id: NodeId, millis: Option<u32>) {
        let erases = millis.is_none() && self.node(id).millis.is_some();
        self.edit(id, erases).millis = millis;
    }
}
