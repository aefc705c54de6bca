//! Makes Pounce's opening table, `openings.txt`, whose reader in `parlour_players` gives its format.

/// Solves every pair of placements, and returns the table's text.
pub fn write() -> String {
    let letter = |plies: &Option<u8>| plies.map_or('.', |plies| char::from(b'A' + plies - 1));
    let line = |row: &Vec<_>| row.iter().map(letter).collect::<String>() + "\n";
    parlour_players::pounce::solve_placements().iter().map(line).collect()
}
