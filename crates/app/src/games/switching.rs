//! Putting another game on the board. The one that was there is in Games, if anyone put anything
//! into it.

use parlour_engine::{
    game::{Controller, Game, Level, Options, Seat, Setup, options},
    record::{Record, Termination},
    tree::GameTree,
};
use parlour_records::round::{Kind, Origin, Round};

use crate::{
    event::Happening,
    link::Link,
    rating::Ladder,
    session::Session,
    store::{Boards, Profile, Storage},
    words,
};

/// Takes up `round`, which the boards already hold.
pub fn take_up(round: Round, session: &mut Session) {
    session.round = round;
    note_waiting(session);
    give_board(session);
}

/// Gives the board to the game that the session has, in play or in analysis as it was left.
pub fn give_board(session: &mut Session) {
    session.return_to_game();
    session.tell(Happening::Changed);
}

/// Works out where the person's own game waits, while another has borrowed the board.
pub fn note_waiting(session: &mut Session) {
    let tabs = [session.own_tab, session.game()].into_iter().filter(|_| session.round.is_borrowed);
    let own = tabs.filter_map(|game| session.boards.own(&mut session.profile.storage, game));
    session.waiting = own.min_by_key(|own| !own.is_played()).map(|own| (own.game, own.is_played()));
}

/// Puts `round` in the place of the game on the board.
pub fn replace(round: Round, session: &mut Session) {
    let mut round = seated(round, &session.profile);
    leave(session);
    session.boards.begin(&mut session.profile.storage, &mut round, session.now);
    take_up(round, session);
}

/// The same, for a link or a file: the person is told that their own game waits.
pub fn lend(round: Round, session: &mut Session) {
    let was_theirs = !session.round.is_borrowed;
    replace(round, session);
    if was_theirs && matches!(session.waiting, Some((_, true))) {
        session.note(words::notices::WAITS);
    }
}

/// Stores the game on the board as it is to be found again: not about to give way to the next.
pub fn leave(session: &mut Session) {
    session.round.stay();
    session.save();
}

/// Changes to the tab of `game`, and gives the board to the game there.
pub fn show(game: Game, session: &mut Session) {
    if change_tab(game, session) {
        give_board(session);
    }
}

/// Changes to the tab of `game` and leaves the board to the caller. Says whether it was another.
pub fn change_tab(game: Game, session: &mut Session) -> bool {
    if game == session.game() {
        return false;
    }
    leave(session);
    session.round = round_in(game, Boards::switch, &mut session.boards, &mut session.profile);
    session.study.analyse(false);
    note_waiting(session);
    true
}

/// Takes up the stored game that `take` finds in the tab of `game`; or else one that has not begun,
/// at the level that this person meets unasked.
pub fn round_in(
    game: Game,
    take: fn(&mut Boards, &mut Storage, Game) -> Option<Round>,
    boards: &mut Boards,
    profile: &mut Profile,
) -> Round {
    take(boards, &mut profile.storage, game).unwrap_or_else(|| {
        let mut options = game.default_options();
        if profile.visits.starts_adaptive() && !game.rungs().is_empty() {
            options = options.with(options::LEVEL, Level::ADAPTIVE.id);
        }
        let (tree, rng) = (GameTree::new(Setup::new(game, options)), &mut boards.rng);
        let round = seated(Round::new(rng.bits(), rng.bits(), tree, Origin::Own), profile);
        boards.hold(&round);
        round
    })
}

/// `round`, with the rung that suits the person in any seat that was Adaptive's.
fn seated(mut round: Round, profile: &Profile) -> Round {
    let setup = *round.record.setup();
    for seat in Seat::BOTH {
        if round.record.seats.level(seat) == Some(Level::ADAPTIVE) {
            let ladder = Ladder::of(setup.game).expect("a game with Adaptive has a ladder");
            let games = profile.results.rated_games(&setup);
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

/// Marks a game that was changed before it came to the board as the person's work of this moment.
pub fn mark_changed(round: &mut Round, session: &mut Session) {
    round.clock.tick(&format!("{:x}", session.rng.bits()));
    (round.changed, round.progress.played) = (session.now.millis, true);
    round.date = crate::round::write_date(session.now.date());
}

/// The game that a link or a host page describes.
pub fn linked_round(link: Link, session: &mut Session) -> Round {
    let seed = link.seed.unwrap_or_else(|| session.rng.bits());
    let mut round = Round::new(session.rng.bits(), seed, link.tree, Origin::Link);
    round.record.termination = link.resigned.map(Termination::Resignation);
    round.progress.counted |= link.resigned.is_some();
    round
}

/// The options of the person's own game in the tab shown, if the game on the board is another.
fn waiting_options(session: &mut Session) -> Option<Options> {
    let game = Some(session.game()).filter(|_| session.round.is_borrowed)?;
    session.boards.own(&mut session.profile.storage, game)?.options().ok()
}

/// The options that a link's or a file's are laid over: the person's own, unless they have been
/// playing under a link's.
pub fn options_in_use(session: &mut Session) -> Options {
    let round = &session.round;
    let (shown, is_playing) = (
        *round.record.options(),
        round.origin == Origin::Link && round.progress.played && round.correspondence.is_none(),
    );
    waiting_options(session).filter(|_| !is_playing).unwrap_or(shown)
}

/// A start that tells only its rules, under the person's other options, such as the level to play at.
pub fn under_own_options(given: Setup, session: &mut Session) -> Setup {
    let own = options_in_use(session).with(options::LEVEL, session.round.pending.level().id);
    Setup { options: own.with_rules_of(&given.options), ..given }
}

pub fn new_game(session: &mut Session) {
    let own = waiting_options(session);
    let round = &session.round;
    let mut next = round.next(session.rng.bits(), round.pending);
    // Options that came with a link or a file are not made the person's own by going on under them.
    if round.pending == *round.record.options() && own.is_some_and(|own| own != round.pending) {
        (next.origin, next.is_borrowed) = (Origin::Link, true);
    }
    let is_left_open = round.progress.played && round.kind() != Kind::Finished;
    session.study.analyse(false);
    start(next, session);
    if is_left_open && !session.framing.board_only {
        session.note(words::notices::KEPT);
    }
    session.retry_search();
}

/// The next game under the options last applied. Those on the panel go on waiting.
pub fn rematch(session: &mut Session) {
    let Round { pending, origin, is_borrowed, .. } = session.round;
    let next = session.round.next(session.rng.bits(), *session.round.record.options());
    let is_borrowed = is_borrowed && origin != Origin::Own;
    session.output.note = None;
    start(Round { pending, origin, is_borrowed, ..next }, session);
}

/// Starts `round` as the game after the one on the board.
pub fn follow_with(round: Round, session: &mut Session) {
    leave(session);
    if session.round.progress.played && session.round.progress.counted {
        session.previous = Some(session.round.clone());
    }
    replace(round, session);
}

fn start(mut round: Round, session: &mut Session) {
    // The same two people go on at the table.
    let last = &session.round;
    let is_table = |it: &Round| {
        it.record.options().two_players()
            && it.origin != Origin::File
            && it.correspondence.is_none()
    };
    if is_table(last) && is_table(&round) && round.record.headers.is_empty() {
        round.set_names(&last.names());
    }
    follow_with(round, session);
    session.announce(words::play::NEW_GAME);
    if let Some(rung) = picked_rung(&session.round.record) {
        session.announce(words::score::level(session.game(), rung));
    }
}

/// The rung that Adaptive picked for a game, if it did.
fn picked_rung(record: &Record) -> Option<Level> {
    let (_, rung) = record.seats.person_against_computer()?;
    (record.options().level() == Level::ADAPTIVE).then_some(rung)
}
