//! Makes Master's weights: it plays itself, and its network learns from the games.

mod descent;
mod embeddings;
mod examples;
mod game;
mod gradient;
mod openings;
mod rows;
mod run;
mod selfplay;
mod set_aside;
mod soap;
#[cfg(test)]
mod tests;
mod trunk;

pub use gradient::Losses;
pub use run::{Fit, RoundReport, TrainingPlan, train};
