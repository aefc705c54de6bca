//! How large a file and a game may be. Below these, time and memory grow in step with size.

/// The largest file that is read, and the most that a zip may unpack to.
pub const MAX_BYTES: usize = 50_000_000;
/// Headers that one game may have.
pub const HEADERS: usize = 100;
/// Bytes in one header's name and value.
pub const HEADER_BYTES: usize = 4000;
/// Moves in one game, its variations included.
pub const MOVES: usize = 100_000;
/// Moves in one line of play.
pub const LINE: usize = 2000;
/// Variations inside one another.
pub const NESTING: usize = 1000;
/// Marks on the board in one game, its variations included.
pub const MARKS: usize = 100_000;
