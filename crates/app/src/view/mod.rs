//! All that the page shows, as plain data with its words already chosen.
//!
//! A control carries the event that pressing it sends, so the applet needs to know no rules, and a
//! native test can press whatever a person can.

mod card;
pub(crate) mod dialog;
mod frame;
mod node;
pub(crate) mod page;
mod pentet;
mod picture;
mod scene;
mod token;

pub use node::{Content, Handler, Node};
pub use page::View;
pub(crate) use picture::picture;
pub use scene::{Numbered, Overlay, Scene};
pub(crate) use token::{seat_class, token};
