//! Share: what is on the screen as a link, as embed code, as a picture or as a file.

mod embed;
mod event;
mod panel;
mod state;
mod view;

pub use embed::Showing;
pub(crate) use embed::embed_code;
pub use event::Event;
pub(crate) use state::Sharing;
