//! Text that is the same for a position however it is turned, mirrored or shifted.

use parlour_engine::symmetry::Symmetry;

/// The least writing of marked cells, `(column, row, mark)`, over the eight symmetries of a square,
/// each moved into the corner.
pub fn least_image(cells: &[(i32, i32, char)]) -> String {
    let image = |symmetry: Symmetry| {
        let turn = |&(x, y, mark): &(i32, i32, char)| (symmetry.about_centre([x, y]), mark);
        let mut turned: Vec<_> = cells.iter().map(turn).collect();
        turned.sort_unstable();
        let least = |axis: usize| turned.iter().map(|(cell, _)| cell[axis]).min().unwrap_or(0);
        let (left, bottom) = (least(0), least(1));
        turned.iter().map(|([x, y], mark)| format!("{},{}{mark}", x - left, y - bottom)).collect()
    };
    Symmetry::ALL.into_iter().map(image).min().unwrap_or_default()
}
