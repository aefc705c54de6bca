//! A timed game's clocks: when they run, what is left on them, and their faces.

mod ticker;
pub(crate) mod timing;

pub(crate) use ticker::Ticker;
