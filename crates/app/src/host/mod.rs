//! The page that embeds this one. `docs/manual/embedding.md` lists the messages.

mod messages;
pub(crate) mod requests;

pub use messages::{Message, Request, Standing};
