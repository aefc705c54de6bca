//! Playing a game: against the computer, or between two people.

mod activity;
pub(crate) mod ending;
mod event;
pub(crate) mod learner;
mod timekeeping;
mod turns;
mod view;

pub use event::Event;
pub(crate) use turns::Play;
pub(crate) use view::own_game_screen;
