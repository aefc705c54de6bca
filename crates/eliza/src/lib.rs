//! Eliza: the 1966 interpreter, her scripts, and talk about the game.

pub mod interpreter;
pub mod service;
pub mod talk;
