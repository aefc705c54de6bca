//! Saving a game as pente.org does, with any variations in brackets and comments in braces.

use parlour_engine::{pentet::Pick, tree::FlatTree};

use crate::{
    comment, header,
    record::Record,
    saving,
    tree::{ROOT, Tree},
};

const COLUMNS: usize = 80;

/// A game as text, ending in a blank line.
pub fn write(record: &Record) -> String {
    let mut text = String::new();
    for (name, value) in saving::headers(record) {
        text.extend(["[", &name, " \""]);
        header::escape(&value, &mut text);
        text += "\"]\r\n";
    }
    // Any other result is someone's text, and stays in its header.
    let standard = ["1-0", "0-1", "1/2-1/2", "0-0", "Resign", "Forfeit"];
    let result = record.written_result().filter(|result| standard.contains(result));
    // pente.org has no word for a pick, and a header tells those of the main line. It cannot read
    // an annotated game anyway.
    let stones = record.main_line().iter().filter(|word| Pick::read(word).is_none());
    let flat = FlatTree::line(stones.cloned().collect());
    let words = moves(&Tree::of(if record.is_annotated() { &record.tree } else { &flat }))
        + result.unwrap_or("?");

    let mut column = COLUMNS;
    for word in words.split(' ') {
        let length = word.chars().count();
        let fits = column + 1 + length <= COLUMNS;
        text.extend([if fits { " " } else { "\r\n" }, word]);
        column = length + if fits { column + 1 } else { 0 };
    }
    text + "\r\n\r\n"
}

/// What is still to be written.
enum PendingPgn {
    /// The moves after this node: the main one, each other in brackets, and so on from the main one.
    After(usize),
    /// The variation that starts with this move.
    Variation(usize),
    Close,
}

/// Every move, number and comment, each with a space after it.
fn moves(tree: &Tree) -> String {
    let (mut text, mut waiting) = (String::new(), vec![PendingPgn::After(ROOT)]);
    add_comment(&mut text, &tree[ROOT].comment);
    while let Some(next) = waiting.pop() {
        match next {
            PendingPgn::After(node) => {
                let mut children = tree.children(node);
                let Some(main) = children.next() else { continue };
                add_move(&mut text, tree, main);
                waiting.push(PendingPgn::After(main));
                let others: Vec<_> = children.map(PendingPgn::Variation).collect();
                waiting.extend(others.into_iter().rev());
            }
            PendingPgn::Variation(node) => {
                text.push('(');
                add_move(&mut text, tree, node);
                waiting.extend([PendingPgn::Close, PendingPgn::After(node)]);
            }
            PendingPgn::Close => text.insert(text.len() - 1, ')'),
        }
    }
    text
}

fn add_move(text: &mut String, tree: &Tree, node: usize) {
    let is_pick = Pick::read(&tree[node].notation).is_some();
    let ply = tree[node].numbered - usize::from(!is_pick);
    if is_pick && !text.ends_with('(') {
        // It has a number only where that marks a variation.
    } else if ply.is_multiple_of(2) {
        text.extend([&(ply / 2 + 1).to_string(), ". "]);
    } else if ["(", ") ", "} "].iter().any(|end| text.ends_with(end)) {
        text.extend([&(ply / 2 + 1).to_string(), "... "]);
    }
    text.extend([&tree[node].notation, " "]);
    add_comment(text, &tree[node].comment);
}

/// Only a single space between two words survives wrapping, and a `[` could pass for a header.
fn add_comment(text: &mut String, comment: &str) {
    let is_special = |at: usize, c: char| match c {
        ' ' => at == 0 || at + 1 == comment.len() || comment[..at].ends_with(' '),
        _ => c.is_whitespace() || matches!(c, '}' | '['),
    };
    if !comment.is_empty() {
        text.push('{');
        comment::escape(comment, text, is_special);
        *text += "} ";
    }
}
