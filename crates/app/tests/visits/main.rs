//! Whole visits, played natively.

mod analysis;
mod browser;
mod chat;
mod chat_facts;
mod chat_worker;
mod erasure;
mod failures;
#[cfg(feature = "test-game")]
mod fourth_game;
// mod learning; // To be ported with the training panel, by its developer.
mod large_history;
mod large_trees;
mod lessons;
mod library;
mod library_worker;
mod links;
mod page;
mod play;
mod property;
mod puzzle_results;
mod puzzle_sets;
mod puzzles;
mod rating;
mod review;
mod screen;
mod scripts;
mod storage;
mod study;
mod tabs;
mod variants;
