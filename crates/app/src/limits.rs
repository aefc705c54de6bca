//! How far a game may grow. The limits on moves are those of the reader of files, so that whatever
//! is saved can be opened.

use parlour_engine::{game::Notation, record::Record, tree::NodeId};
use parlour_records::limits::{LINE, MOVES};

/// The most characters in a comment.
const COMMENT: usize = 100_000;

/// What a change would make too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// One line of play.
    Line,
    /// A game with all its variations.
    Tree,
    /// One comment.
    Comment,
}

fn check_new(record: &Record, after: NodeId, count: usize) -> Result<(), Limit> {
    let tree = &record.tree;
    // Where moves follow a game's end, a file repeats its last move.
    let added = count + usize::from(record.length.is_some());
    if tree.node(after).depth + count > LINE {
        Err(Limit::Line)
    // The size counts deleted moves too, but takes no time to find.
    } else if tree.size() + added > MOVES && tree.walk().skip(1).count() + added > MOVES {
        Err(Limit::Tree)
    } else {
        Ok(())
    }
}

/// Whether any move at all can follow the position shown.
pub fn check_next_move(record: &Record) -> Result<(), Limit> {
    check_new(record, record.tree.cursor(), 1)
}

/// Whether these moves can follow `from`. Those that are there already take no room.
pub fn check_moves(record: &Record, mut from: NodeId, moves: &[Notation]) -> Result<(), Limit> {
    for (index, notation) in moves.iter().enumerate() {
        match record.tree.child(from, notation) {
            Some(child) => from = child,
            None => return check_new(record, from, moves.len() - index),
        }
    }
    Ok(())
}

/// Whether `new` can replace the comment `old`. One that came too long in a file can be shortened.
pub fn check_comment(old: &str, new: &str) -> Result<(), Limit> {
    if new.chars().count() > COMMENT.max(old.chars().count()) {
        Err(Limit::Comment)
    } else {
        Ok(())
    }
}
