//! Whole visits, played natively.

mod analysis;
mod browser;
#[cfg(feature = "test-game")]
mod fourth_game;
mod guiding;
mod late;
mod learning;
mod links;
mod page;
mod play;
mod property;
mod rating;
mod review;
mod storage;
mod study;
mod tabs;
mod variants;
