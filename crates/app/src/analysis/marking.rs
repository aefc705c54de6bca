//! Drawing on the board, and giving a move its `!` or `?`.

use parlour_engine::{
    game::{Notation, Refusal},
    tree::{BoardMark, Glyph},
};

use super::{
    edits::Analysis,
    event::{Event as Request, Tool},
};
use crate::{
    event::Event,
    session::Session,
    view::Node,
    words::marks::{self as words, label},
};

impl Analysis {
    /// Uses the tool in hand on the place that `text` names.
    pub(super) fn draw(
        &mut self,
        tool: Tool,
        text: &str,
        session: &mut Session,
    ) -> Result<(), Refusal> {
        let tree = &session.round.record.tree;
        let place = tree
            .setup()
            .grid()
            .spell(text.trim())
            .ok_or_else(|| Refusal(words::no_such_place(text)))?;
        let mark = match (tool, self.arrow_start.take()) {
            (Tool::Arrow, Some(from)) => BoardMark::Arrow(from, place),
            (Tool::Arrow, None) => {
                session.announce(words::how(tool, Some(&place)));
                self.arrow_start = Some(place);
                return Ok(());
            }
            (Tool::Ring, _) => BoardMark::Ring(place),
            (Tool::Letter, _) => letter(&tree.node(tree.cursor()).marks, place),
        };
        self.toggle(mark, session);
        Ok(())
    }

    /// Adds a mark to the move shown, or takes it off if it is there.
    pub(super) fn toggle(&mut self, mark: BoardMark, session: &mut Session) {
        let tree = &session.round.record.tree;
        let mut marks = tree.node(tree.cursor()).marks.clone();
        if marks.extract_if(.., |old| *old == mark).count() == 0 {
            marks.push(mark);
        }
        self.set_marks(marks, session);
    }

    pub(super) fn set_marks(&mut self, marks: Vec<BoardMark>, session: &mut Session) {
        self.change(&mut session.round, None, |record| {
            record.tree.set_marks(record.tree.cursor(), marks)
        });
        let tree = &session.round.record.tree;
        session.announce(words::changed(&tree.node(tree.cursor()).marks));
    }

    pub(super) fn set_glyph(&mut self, glyph: Option<Glyph>, session: &mut Session) {
        self.change(&mut session.round, None, |record| {
            record.tree.set_glyph(record.tree.cursor(), glyph)
        });
    }
}

/// The label that is on `place`, or else the first letter that is free.
fn letter(marks: &[BoardMark], place: Notation) -> BoardMark {
    let own = marks.iter().find(|mark| matches!(mark, BoardMark::Label(at, _) if *at == place));
    let is_free = |letter: &String| {
        !marks.iter().any(|mark| matches!(mark, BoardMark::Label(_, used) if used == letter))
    };
    let free = ('A'..='Z')
        .map(String::from)
        .chain((1..).map(|number: u32| number.to_string()))
        .find(is_free);
    own.cloned().unwrap_or(BoardMark::Label(place, free.unwrap_or_default()))
}

/// The tools, and the list of verdicts.
pub fn controls(analysis: &Analysis, session: &Session) -> Vec<Node> {
    let tree = &session.round.record.tree;
    let node = tree.node(tree.cursor());
    let tools = Tool::ALL.map(|tool| {
        let is_held = analysis.tool == Some(tool);
        Node::button(words::tool(tool), Event::Analysis(Request::Hold((!is_held).then_some(tool))))
            .with("aria-pressed", is_held)
    });
    let glyphs = Glyph::ALL.map(|glyph| Node::option(glyph.sign(), words::glyph(glyph)));
    let verdict = Node::new("select", "")
        .id("glyph")
        .with("aria-label", label::VERDICT)
        .disabled(tree.ply() <= tree.first_ply())
        .children([Node::option("", label::NO_VERDICT)].into_iter().chain(glyphs))
        .value(node.glyph.map_or("", Glyph::sign))
        .on_input(|sign| Event::Analysis(Request::Glyph(Glyph::read(&sign))));
    let clear = Node::button(label::CLEAR, Event::Analysis(Request::ClearMarks))
        .with("aria-label", label::CLEAR_MARKS)
        .disabled(node.marks.is_empty());
    tools.into_iter().chain([clear, verdict]).collect()
}
