//! What the tests share with the `turning_points` example. Each uses a part of it.
#![allow(dead_code)]

pub mod check;
pub mod games;
mod grid;
