//! One game as the board and the library both have it: how it is stored, and which copies of it are
//! one game.

mod attribution;
mod clock;
mod correspondence;
mod delivery;
mod description;
mod letter;
mod merge;
mod migration;
mod saved;
mod sitting;
mod state;
mod stopwatch;
mod v1;

pub use attribution::{attributed, file_name, main_line_only, title, write, write_date};
pub use clock::Clock;
pub use correspondence::{Awaited, Correspondence};
pub use delivery::Delivery;
pub use description::Field;
pub use letter::{BadLetter, LONGEST_MESSAGE, LONGEST_NAME, Letter};
pub(crate) use merge::join;
pub use migration::{read_sitting, read_stored};
pub use saved::{SavedRound, Stamp};
pub use state::{Ending, Kind, Origin, Progress, Round, Use};
pub use stopwatch::Stopwatch;
