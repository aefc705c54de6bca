//! Putting another of the person's games on the board.

use parlour_engine::{
    game::{Controller, Game, Level, Options, Seat, Setup, options},
    record::Record,
    tree::{FlatTree, GameTree},
};

use super::event::Event;
use crate::{
    effect::Effect,
    event::Happening,
    link::Link,
    rating::Ladder,
    round::{Origin, Round},
    session::Session,
    words,
};

pub fn handle(event: &Event, session: &mut Session) {
    match event {
        Event::Show(game) => show(*game, session),
        Event::Choose(id, text) => {
            if let Err(bad) = session.round.pending.set(id, text) {
                session.note(bad.to_string());
            }
        }
        Event::NewGame => new_game(session),
        Event::Rematch => rematch(session),
        Event::PlayLevel(level) => {
            let pending = &mut session.round.pending;
            if pending.set(options::LEVEL, level.id).is_ok() {
                *pending = pending.with(options::PLAYERS.id, "1");
                new_game(session);
            }
        }
        Event::Resume => resume(session),
        Event::LastGame => last_game(session),
        Event::OpenRecord(record, title) => open_record(record, title, session),
    }
}

/// Takes up `round`, which the saved games already know to be on the board.
pub fn begin(round: Round, session: &mut Session) {
    if round.is_analysed() && !session.framing.board_only {
        session.study.show(true);
    }
    session.round = round;
    session.return_to_game();
    session.tell(Happening::Changed);
}

/// Puts `round` in the place of the game on the board.
pub fn replace(round: Round, session: &mut Session) {
    let round = seated(round, session);
    session.saved.replace(&mut session.profile.storage, &round, session.now.millis);
    let old = &session.round;
    if old.progress.played && old.progress.counted {
        session.previous = Some(old.clone());
    }
    begin(round, session);
}

/// Puts `round` on the board and the game that was there aside. Says whether anyone would miss that
/// game, and if so tells them where it is.
pub fn admit(round: Round, session: &mut Session) -> bool {
    let round = seated(round, session);
    leave(session);
    let matters = session.round.is_worth_keeping();
    session.saved.admit(&mut session.profile.storage, &session.round, &round, session.now.millis);
    begin(round, session);
    if matters {
        session.note(words::notices::PUT_ASIDE);
    }
    matters
}

/// Stores the game on the board as it is to be found again: not about to give way to the next.
fn leave(session: &mut Session) {
    session.round.stay();
    session.saved.save(&mut session.profile.storage, &session.round, session.now.millis);
}

/// Changes to the tab of `game`, and gives the board to the person's game there.
pub fn show(game: Game, session: &mut Session) {
    if change_tab(game, session) {
        begin(session.round.clone(), session);
    }
}

/// Changes to the tab of `game` and leaves the board to the caller. Says whether it was another.
pub fn change_tab(game: Game, session: &mut Session) -> bool {
    if game == session.game() {
        return false;
    }
    leave(session);
    let fresh = first_round(Round::fresh(game, &mut session.rng), session);
    session.round = session.saved.switch(&mut session.profile.storage, game, fresh);
    session.study.analyse(false);
    session.profile.remember_tab(game, session.now.millis);
    true
}

/// `round`, a game that has not begun, at the level that this person meets unasked.
pub fn first_round(round: Round, session: &Session) -> Round {
    let setup = *round.record.setup();
    if !session.profile.visits.starts_adaptive() || setup.game.rungs().is_empty() {
        return round;
    }
    let options = setup.options.with(options::LEVEL, Level::ADAPTIVE.id);
    let tree = GameTree::new(Setup { options, ..setup });
    seated(Round::new(round.id, round.seed, tree, round.origin), session)
}

/// `round`, with the rung that suits the person in any seat that was Adaptive's.
fn seated(mut round: Round, session: &Session) -> Round {
    let setup = *round.record.setup();
    for seat in Seat::BOTH {
        if round.record.seats.level(seat) == Some(Level::ADAPTIVE) {
            let ladder = Ladder::of(setup.game).expect("a game with Adaptive has a ladder");
            let games = session.profile.results.rated_games(&setup);
            let rung = ladder.adaptive(&games, setup.starter != seat);
            round.record.seats.0[seat.index()] = Controller::Computer(rung);
        }
    }
    round
}

/// A game of its own with the moves of `tree`.
pub fn new_round(tree: GameTree, origin: Origin, session: &mut Session) -> Round {
    Round::new(session.rng.bits(), session.rng.bits(), tree, origin)
}

/// The game that a link or a host page describes.
pub fn linked_round(link: Link, session: &mut Session) -> Round {
    let seed = link.seed.unwrap_or_else(|| session.rng.bits());
    Round::new(session.rng.bits(), seed, link.tree, Origin::Link)
}

/// The options that are the person's own, and not those of a game that they only looked at.
pub fn own_options(session: &mut Session) -> Options {
    session.saved.own_options(&mut session.profile.storage, &session.round)
}

fn new_game(session: &mut Session) {
    let next = session.round.next(session.rng.bits(), session.round.pending);
    session.study.analyse(false);
    // Variations and comments are work that New Game should not cost.
    if session.round.is_analysed() && session.round.is_worth_keeping() {
        admit(next, session);
    } else {
        start(next, session);
    }
    let game = session.game();
    session.saved.tidy(&mut session.profile.storage, game);
    session.retry_search();
}

/// The next game under the options last applied. Those on the panel go on waiting.
pub fn rematch(session: &mut Session) {
    let round = &session.round;
    let next = round.next(session.rng.bits(), *round.record.options());
    let next = Round { pending: round.pending, origin: round.origin, ..next };
    session.output.note = None;
    start(next, session);
}

fn start(round: Round, session: &mut Session) {
    replace(round, session);
    session.announce(words::play::NEW_GAME);
    if let Some(rung) = picked_rung(&session.round.record) {
        session.announce(words::score::picked(rung));
    }
}

/// The rung that Adaptive picked for a game, if it did.
pub fn picked_rung(record: &Record) -> Option<Level> {
    let (_, rung) = record.seats.person_against_computer()?;
    (record.options().level() == Level::ADAPTIVE).then_some(rung)
}

fn resume(session: &mut Session) {
    leave(session);
    let (storage, now) = (&mut session.profile.storage, session.now.millis);
    if let Some(round) = session.saved.resume(storage, &session.round, now) {
        begin(round, session);
    }
}

fn last_game(session: &mut Session) {
    let Some(mut round) = session.previous().cloned() else { return };
    round.stay();
    round.pending = session.round.pending;
    session.previous = None;
    if session.round.is_worth_keeping() {
        admit(round, session);
    } else {
        replace(round, session);
    }
}

/// A record opens on the analysis board, under its own rules and the person's other options. Its
/// moves are a game, which trial moves do not lengthen, unless they came with no headers at all.
fn open_record(record: &Record, title: &str, session: &mut Session) {
    let given = *record.setup();
    change_tab(given.game, session);
    let mut options = own_options(session).with(options::LEVEL, session.round.pending.level().id);
    for (spec, choice) in given.options.iter().filter(|(spec, _)| spec.is_rule) {
        options = options.with(spec.id, choice.id);
    }
    let tree = FlatTree::of(&record.tree).replay(Setup { options, ..given });
    let tree = tree.expect("the rules are the same");
    let length = record.game_line().len() - 1;
    let length = (!record.headers.is_empty() && length > tree.first_ply()).then_some(length);
    let mut round = new_round(tree, Origin::File, session).for_analysis();
    round.record = Record { tree: round.record.tree, length, ..record.clone() };
    let is_put_aside = admit(round, session);
    session.note(words::notices::opened(title, is_put_aside));
    session.emit(Effect::RevealBoard);
}
