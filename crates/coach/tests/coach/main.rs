//! The coach on positions made for each kind of reason, and on random games.

#[path = "../support/mod.rs"]
mod support;

mod example;
mod false_reasons;
mod pentet;
mod property;
mod purposes;
mod review;
mod small_games;
