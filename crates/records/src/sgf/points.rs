//! Places as the standard writes them: a letter for the column, and one for the row from the top.

use parlour_engine::game::{Grid, Notation};

use crate::error::{GameFault, shorten};

/// The column and row of a point, if it is in the standard's form.
pub fn standard(text: &str) -> Option<[u8; 2]> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = text.as_bytes() else { return None };
    Some([column - b'a', row - b'a'])
}

/// A place of the board, in the standard's form.
pub fn write(grid: &Grid, place: &str) -> String {
    let lines = grid.locate(place).expect("a record names only places of its board");
    lines.iter().map(|line| char::from(b'a' + line)).collect()
}

/// Reads a place in the standard's form, or in the game's own.
pub fn read(grid: &Grid, text: &str) -> Result<Notation, GameFault> {
    let text = text.trim();
    let place = standard(text).map_or_else(|| grid.spell(text), |lines| grid.place(lines));
    place.ok_or_else(|| GameFault::OffBoard(shorten(text)))
}

/// Reads a value of a list of places: none, one, or two corners of a rectangle.
pub fn read_area(grid: &Grid, text: &str) -> Result<Vec<Notation>, GameFault> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let corner = |text| read(grid, text).map(|place| grid.locate(&place).unwrap_or_default());
    let ([left, top], [right, bottom]) = (corner(from)?, corner(to)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let area = span(top, bottom).flat_map(|row| span(left, right).map(move |column| [column, row]));
    Ok(area.filter_map(|lines| grid.place(lines)).collect())
}
