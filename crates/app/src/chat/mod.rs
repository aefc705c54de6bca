//! The chat with Eliza, who runs in a worker. Nothing that is said is ever stored.

mod editor;
mod editor_view;
mod elements;
mod event;
mod panel;
mod requests;
mod situation;
mod transcript;
mod voice;
mod why;

pub use event::{Edit, Event};
pub use panel::Chat;
pub use parlour_eliza::service::{Reply, Request};
pub use voice::VoiceKind;
