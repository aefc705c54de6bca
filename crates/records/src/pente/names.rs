//! The names of Pente's headers, variants and points.

use parlour_engine::{
    game::{Game, Setup},
    pentet::{Point, Rules, Variant},
};

use crate::{header::is, steps::ORIGIN};

pub(crate) const SIZE: &[&str] = &["Size", "BoardSize"];
pub(crate) const TOURNAMENT: &[&str] = &["TournamentRules"];
pub(crate) const RATED: &[&str] = &["Rated"];
/// Parlour's own, for Gomoku on 15×15: whether the columns are lettered with an I or without.
pub(crate) const COLUMNS: &[&str] = &["Columns"];
pub(crate) const WITH_I: &str = "A-O";
pub(crate) const WITHOUT_I: &str = "A-P";
/// The board that only Gomoku has.
pub(crate) const SMALL_SIZE: u8 = 15;
/// The board of pente.org, and of any record that tells no other.
pub(crate) const USUAL_SIZE: u8 = 19;
/// pente.org's word on a D opening. It has none for Swap2.
pub(crate) const SWAPPED: &[&str] = &["Player's Swapped?"];
/// Parlour's own, for Swap2: the picks in order.
pub(crate) const PICKS: &[&str] = &["Picks"];
/// Begins the name of a variant that differs only in the clock, and which pente.org keeps apart.
pub(crate) const SPEED: &str = "Speed ";

/// Whether this game's records are Pente's.
pub fn is_pente(game: Game) -> bool {
    game == Game::Pentet
}

/// What a game is called in its records.
pub fn name(setup: &Setup) -> &'static str {
    if is_pente(setup.game) { Rules::of(&setup.options).variant().name } else { setup.game.name }
}

/// Whether a game's name is that of a speed form.
pub(crate) fn is_speed(name: &str) -> bool {
    name.trim_start().get(..5).is_some_and(|start| start.eq_ignore_ascii_case(SPEED.trim()))
}

/// The variant with this name or id, at any pace.
pub(crate) fn variant(name: &str) -> Option<Variant> {
    let name = name.trim_start();
    let bare = [SPEED.trim(), "TB", "Turn-based", "Turn based"].into_iter().find_map(|pace| {
        name.get(..pace.len()).filter(|start| start.eq_ignore_ascii_case(pace))?;
        Some(&name[pace.len()..])
    });
    Variant::ALL.into_iter().find(|known| is(bare.unwrap_or(name), &[known.name, known.id]))
}

/// The size of the board whose centre `word` names.
pub(crate) fn centre_of(word: &str) -> Option<u8> {
    let Some(point) = Point::read(word) else { return (word == ORIGIN).then_some(USUAL_SIZE) };
    [19, 21].into_iter().find(|size| point == Point::new(size / 2, size / 2))
}

/// Reads a point whose column is lettered with an I.
pub(super) fn read_with_i(word: &str) -> Option<Point> {
    let (letter, row) = word.split_at_checked(1)?;
    let column =
        letter.as_bytes()[0].to_ascii_uppercase().checked_sub(b'A').filter(|&it| it < 21)?;
    Some(Point::new(column, Point::read(&format!("A{row}"))?.row()))
}

/// Whether the first player's second stone is far enough from its first.
pub(super) fn keeps_tournament_rules(centre: &str, second: &str) -> bool {
    Point::read(centre).zip(Point::read(second)).is_none_or(|(a, b)| a.distance(b) >= 3)
}
