//! Walking and changing the tree of moves.

use parlour_engine::{game::Notation, record::Record, tree::NodeId};

use super::event::Tool;
use crate::{
    limits::{self, Limit},
    round::Round,
    study::help,
};

/// A change that can be taken back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undoable {
    Promotion,
    Deletion,
}

/// The activity of analysing the person's own game.
#[derive(Default)]
pub struct Analysis {
    /// Whether the computer has been asked to move in the position shown.
    pub(super) is_asked: bool,
    /// The last change, if it can be taken back, and the game as it was before.
    pub(super) undo: Option<(Undoable, Box<Round>)>,
    /// What was last typed as a comment. The tree has it without the spaces round it.
    pub(super) typed: String,
    /// What a press on the board draws, in the place of a move.
    pub(super) tool: Option<Tool>,
    /// Where the arrow that is being drawn starts.
    pub(super) arrow_start: Option<Notation>,
    /// Whether a win is being sought, to make a puzzle of.
    pub(super) is_proving: bool,
}

/// Follows the line through `id`, with the cursor after `ply` moves.
fn follow(record: &mut Record, id: NodeId, ply: usize) {
    let game = record.game_line();
    let end = if game.contains(&id) { game[game.len() - 1] } else { record.tree.end_from(id) };
    record.tree.follow(end, ply);
}

/// Shows the position after the move `id`, unless that has been deleted.
pub fn go_to(record: &mut Record, id: NodeId) {
    if record.tree.contains(id) {
        follow(record, id, record.tree.node(id).depth);
    }
}

/// Shows the position after `ply` moves of the line followed. The next move stays the next, so that
/// a step back can be redone; beyond it, the line is the main one again.
pub fn seek(record: &mut Record, ply: usize) {
    let tree = &record.tree;
    let ply = ply.clamp(tree.first_ply(), tree.length());
    follow(record, tree.line()[tree.length().min(ply + 1)], ply);
}

/// The first move of the variation that the cursor is in, unless it is in the game itself.
fn variation(record: &Record) -> Option<NodeId> {
    let (tree, end) = (&record.tree, record.game_end());
    let opens = |&id: &NodeId| tree.sibling(id, -1).is_some() || tree.node(id).parent == Some(end);
    tree.line()[..=tree.ply()].iter().copied().rfind(opens)
}

/// Whether the cursor's move is one that somebody chose, and is not one of a game by link.
pub fn can_delete(round: &Round) -> bool {
    let tree = &round.record.tree;
    tree.ply() > tree.first_ply() && !is_agreed(tree.cursor(), round)
}

/// The variation that Promote would raise.
pub fn promotable(round: &Round) -> Option<NodeId> {
    let parent = |id| round.record.tree.node(id).parent;
    variation(&round.record).filter(|&first| !parent(first).is_some_and(|it| is_agreed(it, round)))
}

/// Whether a position belongs to a game by link, whose moves neither side may change alone.
fn is_agreed(id: NodeId, round: &Round) -> bool {
    round.correspondence.is_some()
        && round.record.length.is_some()
        && round.record.game_line().contains(&id)
}

/// Moves the game's end, if it has one. A game that is left with no moves has none.
fn end_game_at(record: &mut Record, length: usize) {
    record.length = record.length.map(|_| length).filter(|&end| end > record.tree.first_ply());
}

impl Analysis {
    /// Makes a change to the tree, and notes what follows from it.
    pub(super) fn change(
        &mut self,
        round: &mut Round,
        kind: Option<Undoable>,
        edit: impl FnOnce(&mut Record),
    ) {
        self.undo = kind.map(|kind| (kind, Box::new(round.clone())));
        let (game, was_unaided) = (round.record.game_line(), help::would_count(round));
        edit(&mut round.record);
        round.progress.played = true;
        if round.record.game_line() != game {
            round.progress.helped |= was_unaided;
            round.moves_changed();
        }
    }

    /// Adds moves from the position shown, and shows the first. To follow moves that are there
    /// already is no change.
    pub(super) fn add_line(&mut self, moves: &[Notation], round: &mut Round) -> Result<(), Limit> {
        let tree = &round.record.tree;
        let (cursor, ply) = (tree.cursor(), tree.ply());
        limits::check_moves(&round.record, cursor, moves)?;
        match moves.iter().try_fold(cursor, |id, notation| tree.child(id, notation)) {
            Some(last) => follow(&mut round.record, last, ply + 1),
            None if tree.position().boxed().play_written(&moves[0]).is_err() => {}
            None => {
                help::count(round);
                self.change(round, None, |record| {
                    let added = record.tree.add_line(cursor, moves);
                    follow(record, added[added.len() - 1], ply + 1);
                });
            }
        }
        Ok(())
    }

    pub(super) fn promote(&mut self, round: &mut Round) {
        let Some(first) = promotable(round) else { return };
        self.change(round, Some(Undoable::Promotion), |record| {
            let (game, cursor) = (record.game_line(), record.tree.cursor());
            record.tree.put_first(first);
            if record.tree.node(first).parent.is_some_and(|parent| game.contains(&parent)) {
                end_game_at(record, record.tree.main_line().len() - 1);
            }
            go_to(record, cursor);
        });
    }

    pub(super) fn delete(&mut self, round: &mut Round) {
        if can_delete(round) {
            self.change(round, Some(Undoable::Deletion), |record| {
                let (game, cursor) = (record.game_line(), record.tree.cursor());
                let parent = record.tree.detach(cursor);
                if game.contains(&cursor) {
                    end_game_at(record, record.tree.node(parent).depth);
                }
                go_to(record, parent);
            });
        }
    }

    pub(super) fn comment(&mut self, text: &str, round: &mut Round) -> Result<(), Limit> {
        let tree = &round.record.tree;
        limits::check_comment(&tree.node(tree.cursor()).comment, text.trim())?;
        self.typed = text.into();
        self.change(round, None, |record| {
            record.tree.set_comment(record.tree.cursor(), text.trim().into());
        });
        Ok(())
    }

    pub(super) fn restore(&mut self, round: &mut Round) {
        if let Some((_, old)) = self.undo.take() {
            round.revert(*old);
        }
    }
}
