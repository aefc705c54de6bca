//! Whole visits, played natively.

mod analysis;
mod browser;
mod chat;
mod chat_facts;
mod chat_worker;
mod failures;
mod formats;
#[cfg(feature = "test-game")]
mod fourth_game;
mod learning;
mod lessons;
mod library;
mod library_worker;
mod links;
mod page;
mod play;
mod presses;
mod property;
mod puzzle_results;
mod puzzle_sets;
mod puzzles;
mod rating;
mod review;
mod screen;
mod storage;
mod study;
mod tabs;
mod thinking;
mod training;
mod variants;
