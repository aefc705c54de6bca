//! The checker's tests.

mod checking;
mod lemma;
mod plain;
mod text;

use std::cell::Cell;

use parlour_engine::pentet::Point;

use crate::zone::Condition;

thread_local! {
    /// The condition of the zone lemma that this thread's checker leaves out.
    pub(crate) static DROPPED: Cell<Option<Condition>> = const { Cell::new(None) };
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| Point::read(name).unwrap()).collect()
}
