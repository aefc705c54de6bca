//! The query of a link: the game that it describes, and what it asks of the page.

mod game;
mod page;

pub(crate) use game::read_moves;
pub use game::{Fault, Link, Params};
pub(crate) use page::ply;
pub use page::{Framing, Opening};
