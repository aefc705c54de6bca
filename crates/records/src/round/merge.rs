//! Which copies of a game are one game, and what that game holds.
//!
//! Two tabs, a backup or a file may each have a copy. One whose clock covers another's replaces it.
//! The rest are stored side by side, and joined only to be shown, so the order in which they came
//! never matters.

use std::cmp::Reverse;

use parlour_engine::record::Record;

use super::{
    attribution::attributed,
    description::Field,
    state::{Origin, Round},
};
use crate::{header, summary::Summary};

/// The games that the copies with one id amount to: one, unless they were played on differently.
/// Each comes with the indices of the copies that it was made of.
pub fn join(copies: Vec<Round>) -> Vec<(Round, Vec<usize>)> {
    let mut copies: Vec<_> = copies.into_iter().enumerate().collect();
    // The furthest goes first, so that two copies which only share a start never meet in it.
    copies.sort_by_cached_key(|(_, copy)| {
        let is_own = copy.origin != Origin::File;
        (Reverse((copy.record.game_line().len(), is_own, copy.touched)), copy.clock.clone())
    });
    let mut games: Vec<(Round, Vec<usize>)> = Vec::new();
    for (index, mut copy) in copies {
        match games.iter_mut().find(|(game, _)| contains(game, &copy) || contains(&copy, game)) {
            Some((game, indices)) => {
                // A file tells nothing of who sits where, so it never leads a game played here.
                let rank = |it: &Round, other: &Round| {
                    (it.origin != Origin::File, contains(it, other), it.touched)
                };
                if rank(&copy, game) > rank(game, &copy) {
                    std::mem::swap(game, &mut copy);
                }
                take_in(game, &copy);
                indices.push(index);
            }
            None => games.push((copy, vec![index])),
        }
    }
    games
}

/// Whether all that was played in `part` was played in `whole` too, which may have gone further.
fn contains(whole: &Round, part: &Round) -> bool {
    let (ours, theirs) = (Summary::of(&whole.record), Summary::of(&part.record));
    let (setup, other) = (whole.record.setup(), part.record.setup());
    if setup.game != other.game
        || setup.layout != other.layout
        || !setup.options.same_rules(&other.options)
        || setup.start().legal_moves() != other.start().legal_moves()
    {
        return false;
    }
    // A study has no moves that are the game, so all that was tried in it are variations.
    if whole.record.length.is_none() && part.record.length.is_none() {
        return true;
    }
    let has_moves = whole.record.tree.find(&theirs.moves).is_some();
    has_moves
        && theirs.ending().is_none_or(|ending| {
            ours.ending() == Some(ending)
                || whole.progress.endings.iter().any(|earlier| earlier.digest == ending)
        })
}

/// Both texts, unless one holds the other.
fn both(ours: &str, theirs: &str, between: &str) -> String {
    match () {
        () if ours.contains(theirs) => ours.into(),
        () if theirs.contains(ours) => theirs.into(),
        () => [ours, between, theirs].concat(),
    }
}

/// Makes the moves and the result of `further`, which `record` has in its tree, those of the game.
fn go_on_as(record: &mut Record, further: &Summary<'_>) {
    let end = record.tree.find(&further.moves).expect("they have been grafted");
    record.tree.follow(end, usize::MAX);
    record.tree.promote(end);
    (record.length, record.termination) = (record.length.map(|_| further.moves.len()), None);
    record.headers.retain(|(name, _)| !header::is(name, header::RESULT));
    if let Some(result) = further.written_result() {
        header::set(&mut record.headers, header::RESULT, result);
    }
}

/// Adds to `game` all that only `copy` has.
fn take_in(game: &mut Round, copy: &Round) {
    let (is_further, said) = (!contains(game, copy), attributed(game).headers);
    let is_own_file = game.origin != Origin::File && copy.origin == Origin::File;
    let record = &mut game.record;
    record.tree.graft(&copy.record.tree, |ours, theirs| both(ours, theirs, "\n"));
    if is_further {
        go_on_as(record, &Summary::of(&copy.record));
    }
    // What saving adds to a game played here is worked out afresh each time.
    let is_news = |header: &&(String, String)| {
        !(is_own_file && (said.contains(header) || header::is(&header.0, header::DATE)))
    };
    for (name, theirs) in copy.record.headers.iter().filter(is_news) {
        // Only what a person typed is worth having twice. A file also names those who typed nothing.
        let is_typed = header::is(name, header::TITLE)
            || copy.origin != Origin::File
                && Field::ALL.iter().any(|it| header::is(name, it.header()));
        match record.headers.iter_mut().find(|(own, _)| header::is(own, &[name])) {
            Some((_, ours)) if is_typed => *ours = both(ours, theirs, " / "),
            // The result is that of the copy which went furthest.
            None if !header::is(name, header::RESULT) => {
                record.headers.push((name.clone(), theirs.clone()));
            }
            _ => {}
        }
    }
    game.clock.join(&copy.clock);
    (game.changed, game.touched) = (game.changed.max(copy.changed), game.touched.max(copy.touched));
    let (ours, theirs) = (&mut game.progress, &copy.progress);
    ours.played |= theirs.played;
    ours.counted |= theirs.counted;
    ours.helped |= theirs.helped;
    for ending in &theirs.endings {
        if ours.endings.iter().all(|known| known.digest != ending.digest) {
            ours.endings.push(*ending);
        }
    }
}
