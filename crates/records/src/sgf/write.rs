//! Saving a game as SGF. Moves are in the game's own notation, as Pente tools write them.

use parlour_engine::{
    game::Position,
    pentet::Pick,
    record::Headers,
    tree::{GameTree, NodeId},
};

use super::properties::{self, COLOURS};
use crate::{comment, pente};

/// A line is ended at the first chance after so many bytes.
const COLUMNS: usize = 72;

/// What is still to be written.
enum PendingSgf {
    /// This move, played from this position, and all after it.
    Move(NodeId, Box<dyn Position>),
    Bracket(char),
}

/// A game as text, ending in a line end.
pub fn write(tree: &GameTree, headers: &Headers) -> String {
    let mut out = SgfText { text: "(;FF[4]CA[UTF-8]".into(), line_start: 0 };
    let mut properties = properties::of_headers(headers);
    let missing = match pente::is_pente(tree.setup().game) {
        true => ("SZ", pente::USUAL_SIZE.to_string()),
        // With no `GM` the game would be Go, and the standard has no number for this one.
        false => ("GM", "0".into()),
    };
    if properties.iter().all(|(name, _)| name != missing.0) {
        properties.push((missing.0.into(), missing.1));
    }
    let mut last = "";
    properties.sort_by_key(|(name, _)| (name.len(), name != "GM"));
    for (name, value) in &properties {
        out.property(if name == last { "" } else { name }, value);
        last = name;
    }

    let mut waiting = Vec::new();
    out.comment(&tree.node(GameTree::ROOT).comment);
    follow(tree, GameTree::ROOT, &*tree.setup().start(), &mut waiting);
    while let Some(next) = waiting.pop() {
        match next {
            PendingSgf::Bracket(bracket) => out.text.push(bracket),
            PendingSgf::Move(node, mut position) => {
                let name = match Pick::read(&tree.node(node).notation) {
                    Some(_) => properties::PICK,
                    None => COLOURS[properties::side_to_move(&*position)],
                };
                out.property(&format!(";{name}"), &tree.node(node).notation);
                out.comment(&tree.node(node).comment);
                position.play_written(&tree.node(node).notation).expect("a record has legal moves");
                follow(tree, node, &*position, &mut waiting);
            }
        }
    }
    out.text + ")\n"
}

fn follow(tree: &GameTree, node: NodeId, position: &dyn Position, waiting: &mut Vec<PendingSgf>) {
    match tree.node(node).children[..] {
        [only] => waiting.push(PendingSgf::Move(only, position.boxed())),
        ref children => waiting.extend(children.iter().rev().flat_map(|&child| {
            [
                PendingSgf::Bracket(')'),
                PendingSgf::Move(child, position.boxed()),
                PendingSgf::Bracket('('),
            ]
        })),
    }
}

struct SgfText {
    text: String,
    line_start: usize,
}

impl SgfText {
    fn property(&mut self, name: &str, value: &str) {
        if self.text.len() - self.line_start > COLUMNS {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.extend([name, "["]);
        let value = value.replace('\\', "\\\\").replace(']', "\\]");
        comment::escape(&value, &mut self.text, |_, _| false);
        self.text.push(']');
    }

    fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            self.property("C", text);
        }
    }
}
