//! What she can say of one game only. A game with no talk gets her general answers.

mod knowledge;
mod pancet;
mod pentet;
mod pounce;

use parlour_engine::game::Game;

use self::knowledge::GameTalk;

struct General;

impl GameTalk for General {}

const fn own_talk(game: Game) -> Option<&'static dyn GameTalk> {
    match game {
        Game::Pounce => Some(&pounce::Talk),
        Game::Pentet => Some(&pentet::Talk),
        Game::Pancet => Some(&pancet::Talk),
        #[cfg(feature = "test-game")]
        Game::Rows => None,
    }
}

const _: () = {
    let mut games = Game::ALL;
    while let [game, rest @ ..] = games {
        assert!(own_talk(*game).is_some() == game.descriptor().has_talk);
        games = rest;
    }
};

pub(super) fn talk(game: Game) -> &'static dyn GameTalk {
    own_talk(game).unwrap_or(&General)
}
