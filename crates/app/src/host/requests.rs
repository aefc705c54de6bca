//! A host page's `parlour:new`.

use crate::{
    games::switching,
    link::{Fault, Link, Params},
    round::Origin,
    session::Session,
};

/// Starts the game that a host asks for. Unlike a link, a message with anything wrong in it changes
/// nothing.
pub fn new_game(params: &Params, session: &mut Session) -> Result<(), Vec<Fault>> {
    if let Some(fault) = params.stranger() {
        return Err(vec![fault]);
    }
    let game = params.game().unwrap_or(Ok(session.game())).map_err(|fault| vec![fault])?;
    // Whether a message is sound does not depend on the options in use.
    let faults = Link::read(game, params, game.default_options()).faults;
    if !faults.is_empty() {
        return Err(faults);
    }
    switching::show(game, session);
    let link = Link::read(game, params, switching::options_in_use(session));
    let round = switching::linked_round(link, session);
    // To replace its own last game is the host's New Game.
    if session.round.origin == Origin::Link {
        switching::follow_with(round, session);
    } else {
        switching::lend(round, session);
    }
    Ok(())
}
