//! How Pancet looks.

mod painter;
mod stones;

use parlour_engine::game::Game;

use crate::art::{Look, Panel};

pub const LOOK: Look = Look {
    game: Game::Pancet,
    painter: |position| Box::new(painter::Pancet(position.typed())),
    // A late module fills it.
    panel: Some(Panel { id: "learner", listen: || (), render: |_| () }),
    help: Some("help-pancet"),
};
