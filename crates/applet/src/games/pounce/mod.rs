//! How Pounce looks.

mod cat;
mod painter;

use parlour_engine::game::Game;

use crate::art::{Look, Panel};

pub const LOOK: Look = Look {
    game: Game::Pounce,
    painter: |position| Box::new(painter::Pounce(position.typed())),
    panel: Some(Panel { id: "pounce-rules", listen: || {}, render: |_| {} }),
    help: Some("help-pounce"),
};
