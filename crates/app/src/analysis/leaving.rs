//! The ways between play and the analysis board.

use parlour_engine::{
    game::{Seat, Setup, options},
    tree::GameTree,
};

use crate::{
    event::Happening,
    games::switching,
    round::{Origin, Round, Use},
    session::Session,
    words,
};

/// Puts the game that is being played on the analysis board.
pub fn open(session: &mut Session) {
    let round = &mut session.round;
    round.stay();
    round.usage = Use::Analysis { can_return: round.origin != Origin::File };
    round.record.adopt_line();
    // In a game with no moves yet, the moves that are tried make the main line.
    round.record.length.take_if(|length| *length <= round.record.tree.first_ply());
    session.announce(words::study::ANALYSIS_BOARD);
    session.return_to_game();
    session.tell(Happening::Changed);
}

pub fn can_go_back(round: &Round) -> bool {
    round.usage == Use::Analysis { can_return: true }
}

/// Takes up play again, where the game ends. All that was tried stays, as variations.
pub fn back_to_game(session: &mut Session) {
    if !can_go_back(&session.round) {
        return;
    }
    let round = &mut session.round;
    round.usage = Use::Play;
    let record = &mut round.record;
    let length = *record.length.get_or_insert(record.tree.first_ply());
    record.tree.follow(record.game_end(), length);
    round.progress.counted |= round.record.finish().is_some();
    session.study.stop_retrying();
    switching::give_board(session);
    session.announce(words::play::ply(&session.round.record.tree));
}

/// Starts a game against the computer from the position shown, with the person in `seat`. No stone
/// changes colour. A game from a borrowed position borrows the board too.
pub fn play_from_here(seat: Seat, session: &mut Session) {
    let (old, tree) = (&session.round, &session.round.record.tree);
    if tree.position().outcome().is_some() {
        return;
    }
    let level = old.pending.level();
    let options =
        tree.setup().options.with(options::PLAYERS.id, "1").with(options::LEVEL, level.id);
    let (tree, _) = GameTree::replay(Setup { options, ..*tree.setup() }, &tree.played());
    let origin = if old.is_borrowed { Origin::Link } else { Origin::Own };
    let mut round = switching::new_round(tree, origin, session);
    if seat == Seat::Red {
        round.record.seats.0.reverse();
    }
    if session.round.progress.played {
        session.note(words::notices::KEPT);
    }
    switching::replace(round, session);
    session.retry_search();
    session.announce(words::play::NEW_GAME);
}
