//! How Pentet looks.

mod captures;
mod lines;
mod painter;
mod variants;

use parlour_engine::game::Game;

use crate::art::{Look, Panel};

pub const LOOK: Look = Look {
    game: Game::Pentet,
    painter: |position| Box::new(painter::Pentet(position.typed())),
    panel: Some(Panel {
        id: "captures",
        listen: || {},
        render: |view| {
            captures::render(view);
            variants::render(view);
        },
    }),
    help: Some("help-pentet"),
};
