//! What each request about the games on the board does.

use parlour_engine::{
    game::options,
    tree::{FlatTree, GameTree},
};
use parlour_records::round::{Kind, Origin, Round, SavedRound, Use};

use super::{event::Event, switching, view};
use crate::{effect::Effect, event, friends, session::Session, store::Boards, words};

pub fn handle(event: &Event, session: &mut Session) {
    match event {
        Event::Show(game) => switching::show(*game, session),
        Event::MoreOptions(is_unfolded) => session.shows_more_options = *is_unfolded,
        Event::Explore(setup) => {
            let round = switching::new_round(GameTree::new(*setup), Origin::Exercise, session);
            switching::lend(
                Round { pending: session.round.pending, ..round.for_analysis() },
                session,
            );
        }
        Event::Choose(id, text) => {
            // A list must not fold away from under whoever is using it.
            session.shows_more_options |= !view::ALWAYS_SHOWN.contains(id);
            if let Err(bad) = session.round.pending.set(id, text) {
                session.note(bad.to_string());
            }
        }
        Event::NewGame => switching::new_game(session),
        Event::Rematch if session.round.correspondence.is_some() => {
            session.send(event::Event::Friend(friends::Event::Rematch));
        }
        Event::Rematch => switching::rematch(session),
        Event::PlayLevel(level) => {
            let pending = &mut session.round.pending;
            if pending.set(options::LEVEL, level.id).is_ok() {
                *pending = pending.with(options::PLAYERS.id, "1");
                switching::new_game(session);
            }
        }
        Event::LeaveExercise => leave_exercise(session),
        Event::MyGame => my_game(session),
        Event::Drop if session.round.is_borrowed => my_game(session),
        Event::Drop => {
            let next = session.round.next(session.rng.bits(), session.round.pending);
            switching::replace(next, session);
        }
        Event::LastGame => last_game(session),
        Event::Open(saved, title) => open(saved, title, session),
    }
}

/// Goes back to the game that a lesson or puzzle took the board from. One that was only being looked
/// at, such as the last puzzle's analysis, is passed over.
fn leave_exercise(session: &mut Session) {
    switching::change_tab(session.last_tab.unwrap_or(session.game()), session);
    if session.round.is_borrowed && session.round.origin != Origin::Link {
        my_game(session);
    } else {
        switching::give_board(session);
    }
}

fn my_game(session: &mut Session) {
    let game = session.waiting.map_or(session.own_tab, |(game, _)| game);
    switching::leave(session);
    let own =
        switching::round_in(game, Boards::take_own, &mut session.boards, &mut session.profile);
    session.boards.forget_borrowed();
    session.boards.is_due = true;
    session.study.close();
    switching::take_up(own, session);
    session.announce(words::play::ply(&session.round.record.tree));
}

fn last_game(session: &mut Session) {
    let Some(last) = session.previous().cloned() else { return };
    session.previous = None;
    let (pending, is_borrowed) =
        (session.round.pending, last.is_borrowed || session.round.progress.played);
    switching::replace(Round { pending, is_borrowed, ..last }, session);
}

/// A game that is going on is played on. Any other borrows the analysis board.
fn open(saved: &SavedRound, title: &str, session: &mut Session) {
    let mut round = saved.restore().expect("the library has replayed it");
    session.previous.take_if(|previous| previous.id == round.id);
    switching::change_tab(saved.game, session);
    let shown = &session.round;
    if shown.id == round.id && shown.clock.is_later_than(&round.clock) {
        // The computer has replied since the library had it.
        return switching::give_board(session);
    }
    let own = session.boards.own(&mut session.profile.storage, saved.game);
    // A game by link is played on after its end too: that is to be sent, and a rematch may follow.
    let is_going = round.kind() == Kind::Going || round.correspondence.is_some();
    round.is_borrowed = !(is_going && round.origin == Origin::Own)
        && own.is_none_or(|own| own.stamp.id != round.id);
    if !is_going && !round.is_analysed() {
        round.usage = Use::Analysis { can_return: false };
    }
    if round.origin == Origin::File && !round.progress.played {
        round = under_own_options(round, session);
    }
    round.stay();
    let was_theirs = !session.round.is_borrowed;
    switching::replace(round, session);
    let waits = was_theirs && matches!(session.waiting, Some((_, true)));
    session.note(words::notices::opened(title, waits));
    session.emit(Effect::RevealBoard);
}

/// Has a record that came in a link or a message borrow the analysis board. It is in Games only
/// once the person adds to it.
pub fn lend_record(round: Round, session: &mut Session) {
    switching::change_tab(round.record.game(), session);
    let round = under_own_options(round, session);
    session.study.close();
    switching::lend(Round { is_borrowed: true, ..round }, session);
}

/// A file tells only its rules.
fn under_own_options(mut round: Round, session: &mut Session) -> Round {
    let setup = switching::under_own_options(*round.record.setup(), session);
    let tree = FlatTree::of(&round.record.tree).replay(setup);
    (round.record.tree, round.pending) = (tree.expect("the rules are the same"), setup.options);
    round
}
