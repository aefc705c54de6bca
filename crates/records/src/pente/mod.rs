//! What is particular to records of Pente, which is the game of any record that names no other.

mod caveat;
mod headers;
mod names;
mod stated;

pub use caveat::Caveat;
pub(crate) use headers::state_rules;
pub(crate) use names::{
    COLUMNS, PICKS, RATED, SIZE, SMALL_SIZE, SPEED, TOURNAMENT, USUAL_SIZE, WITH_I, WITHOUT_I,
    centre_of, is_speed, variant,
};
pub use names::{is_pente, name};
pub(crate) use stated::StatedRules;
