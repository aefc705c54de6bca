//! Whole visits, played natively.

mod analysis;
mod browser;
mod failures;
#[cfg(feature = "test-game")]
mod fourth_game;
// mod learning; // To be ported with the training panel, by its developer.
mod links;
mod page;
mod play;
mod property;
mod rating;
mod review;
mod screen;
mod storage;
mod study;
mod tabs;
mod variants;
