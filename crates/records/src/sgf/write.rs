//! Saving a game as SGF, with the standard's points.

use parlour_engine::{
    game::{Grid, Position, Seat},
    pentet::Pick,
    record::Headers,
    tree::{GameTree, Node, NodeId},
};

use super::{
    notes, points,
    properties::{self, COLOURS, Property, SgfColour},
    set_up,
};
use crate::{comment, header, pente, summary::Summary};

/// A line is ended at the first chance after so many bytes.
const COLUMNS: usize = 72;

/// What is still to be written.
enum PendingSgf {
    /// This move, played from this position, and all after it.
    Move(NodeId, Box<dyn Position>),
    Bracket(char),
}

/// A game as text, ending in a line end.
pub fn write(game: &Summary<'_>, headers: Headers) -> String {
    let (tree, setup) = (&game.record.tree, game.record.setup());
    let mut out = SgfText { text: "(;FF[4]CA[UTF-8]".into(), line_start: 0, grid: setup.grid() };
    let is_white = setup.layout.is_some() && setup.starter == Seat::Red;
    let first = if is_white { SgfColour::White } else { SgfColour::Black };
    out.properties(&game_properties(game, headers, first));
    out.properties(&set_up::write(setup));
    out.notes(tree.node(GameTree::ROOT));
    let mut waiting = Vec::new();
    follow(tree, GameTree::ROOT, &*tree.setup().start(), &mut waiting);
    while let Some(next) = waiting.pop() {
        match next {
            PendingSgf::Bracket(bracket) => out.text.push(bracket),
            PendingSgf::Move(node, mut position) => {
                let notation = &tree.node(node).notation;
                match Pick::read(notation) {
                    Some(_) => out.property(&format!(";{}", properties::PICK), notation),
                    None => {
                        let colour = COLOURS[properties::side_to_move(&*position) ^ first as usize];
                        out.property(&format!(";{colour}"), &points::write(&out.grid, notation));
                    }
                }
                out.notes(tree.node(node));
                position.play_written(notation).expect("a record has legal moves");
                follow(tree, node, &*position, &mut waiting);
            }
        }
    }
    out.text + ")\n"
}

/// The headers as properties, with the game's number first.
fn game_properties(game: &Summary<'_>, mut headers: Headers, first: SgfColour) -> Vec<Property> {
    let setup = game.record.setup();
    let (size, is_pente) = (setup.grid().size, pente::is_pente(setup.game));
    let mut given = vec![("SZ".into(), size.to_string())];
    if !is_pente {
        // With no `GM` the game would be Go, and the standard has no number for this one.
        given.push(("GM".into(), "0".into()));
    } else if size == pente::SMALL_SIZE && headers[0].1 == pente::name(setup) {
        // Gomoku's programs know it by the standard's number, and not by pente.org's.
        given.push(("GM".into(), "4".into()));
        headers.remove(0);
    }
    headers.retain(|(name, _)| {
        let is_of_start = header::is(name, header::POSITION) || header::is(name, header::STARTER);
        !(is_pente && header::is(name, pente::SIZE) || setup.layout.is_some() && is_of_start)
    });
    if game.record.resigned().is_some() && game.outcome.is_none() {
        header::set(&mut headers, header::TERMINATION, "Resign");
    }
    let mut properties = properties::of_headers(&headers, first, given);
    properties.sort_by_key(|(name, _)| (name.len(), name != "GM"));
    properties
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
    grid: Grid,
}

impl SgfText {
    /// Adds `name`, and a value of the property `kind`.
    fn value(&mut self, name: &str, kind: &str, value: &str) {
        if self.text.len() - self.line_start > COLUMNS {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.extend([name, "["]);
        let mut value = value.replace('\\', "\\\\").replace(']', "\\]");
        if let Some((place, label)) = value.split_once(':').filter(|_| kind == "LB") {
            value = format!("{place}:{}", label.replace(':', "\\:"));
        }
        // Only a comment can have lines.
        comment::escape(&value, &mut self.text, |_, c| c == '\n' && kind != "C");
        self.text.push(']');
    }

    fn property(&mut self, name: &str, value: &str) {
        self.value(name, name, value);
    }

    /// A run of properties with one name becomes one, with a list of values.
    fn properties(&mut self, properties: &[Property]) {
        let mut last = "";
        for (name, value) in properties {
            self.value(if name == last { "" } else { name }, name, value);
            last = name;
        }
    }

    fn notes(&mut self, node: &Node) {
        self.properties(&notes::write(&self.grid, node));
        if !node.comment.is_empty() {
            self.property("C", &node.comment);
        }
    }
}
