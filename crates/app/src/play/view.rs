//! What is shown of a game in play: whose turn it is, the score, a tip, and the buttons on offer.

use parlour_engine::{
    game::{Game, Played, Seat, Value},
    pentet::{Pick, Rules, levels},
};

use super::{
    event::Event as PlayEvent,
    learner,
    turns::{Play, can_play_out, limit_reached, resigner},
};
use crate::{
    activity::{Screen, Status, Tools},
    clocks::timing,
    event::{Control, Destination, Event},
    friends, games,
    link::Link,
    rating::Score,
    review,
    session::Session,
    share, study,
    view::Node,
    words::{
        self,
        play::{Tip, label},
    },
};

/// What Play and the analysis board both show of the person's own game.
pub fn own_game_screen(is_thinking: bool, is_stalled: bool, session: &Session) -> Screen {
    let (round, record) = (&session.round, &session.round.record);
    let (finish, turn) = (record.finish(), record.turn());
    let (text, detail) = match (finish, turn) {
        (Some(finish), _) => words::play::result(record, finish),
        (None, Some(seat)) if !is_thinking && round.is_analysed() => {
            (words::play::to_move(record, seat), String::new())
        }
        (None, Some(seat)) if !is_thinking => (words::play::turn(record.name(seat)), String::new()),
        (None, _) => (words::play::thinking(!is_stalled).into(), String::new()),
    };
    // A link waits on the analysis board wherever the computer would otherwise move at once.
    let computer_is_next = turn == Some(Seat::Red) && !record.options().two_players();
    Screen {
        status: Status {
            text,
            detail,
            seat: turn.or(finish.and_then(|finish| finish.winner)),
            is_result: finish.is_some(),
            counter: words::play::counter(&record.tree),
            countdown: None,
        },
        tools: Tools { hint: Some(round.can_go_on() && !is_thinking), ..Tools::default() },
        overlay: study::view::overlay(session),
        link: Link::write(record, round.is_analysed() || computer_is_next),
        ..Screen::default()
    }
}

pub fn screen(play: &Play, session: &Session) -> Screen {
    let (round, record) = (&session.round, &session.round.record);
    let is_thinking = play.computer_to_move(round).is_some();
    let is_stalled = is_thinking && !play.is_learners_move(round) && session.cannot_search();
    let mut screen = own_game_screen(is_thinking, is_stalled, session);
    let is_new = !session.profile.visits.has_tried(session.game());
    screen.aim = (is_new && record.options().variant().is_none()).then_some(session.game().aim);
    screen.status.countdown = play.countdown(round);
    screen.score = score(session).unwrap_or_default();
    if record.seats.person_against_computer().is_some() && !round.progress.counted {
        screen.stakes = words::score::stakes(session.game(), round.progress.helped);
    }
    screen.tools = Tools {
        undo: Some(round.undo_ply().is_some()),
        redo: Some(round.redo_ply().is_some()),
        resign: Some(resigner(round).is_some()),
        ..screen.tools
    };
    if screen.status.is_result {
        screen.offers.push(
            Node::button(label::REMATCH, Event::Games(games::Event::Rematch)).class("primary"),
        );
    } else if screen.aim.is_some() && session.game().has_lessons {
        let lessons = Event::Open(Destination::Lesson(None, 0));
        screen.offers.push(Node::button(label::SHOW_ME_HOW, lessons).class("learn"));
    }
    if play.person_to_move(round).is_ok() {
        screen.offers.extend(study::view::move_buttons(record));
    }
    let (tip, offers) = strip(play, is_stalled, session);
    // The board alone has no card to say that the computer is thinking.
    screen.tip =
        if tip.is_empty() && session.framing.board_only { screen.status.text.clone() } else { tip };
    screen.offers.extend(offers.into_iter().flatten());
    friends::view::adapt(&mut screen, play.person_to_move(round).is_ok(), session);
    screen
}

fn score(session: &Session) -> Option<String> {
    let record = &session.round.record;
    let (_, level) = record.seats.person_against_computer()?;
    let Score { alone, helped, .. } =
        Score::running(level, record.setup(), &session.profile.results);
    Some(words::score::running(record.game(), level, alone, helped))
}

/// The most pressing thing to say, and what can be done about it.
fn strip(play: &Play, is_stalled: bool, session: &Session) -> (String, Vec<Option<Node>>) {
    let round = &session.round;
    let offer = |is_on: bool, label, event| is_on.then(|| Node::button(label, event));
    let waiting = (round.pending != *round.record.options()).then(|| Tip::OptionsWait.words());
    let mine = games::view::my_game(session);
    let has_last = session.previous().is_some();
    let last = offer(has_last, label::LAST_GAME, Event::Games(games::Event::LastGame));
    let sends = friends::plain::must_send(session);
    let send = offer(sends, label::SEND_LINK, Event::Share(share::Event::Open));
    if round.record.turn().is_none() {
        let countdown = play.countdown(round);
        // The board alone has no panel to show a review in.
        let offers = vec![
            offer(!session.framing.board_only, label::REVIEW, Event::Review(review::Event::Start)),
            send,
            offer(can_play_out(round), label::PLAY_OUT, Event::Play(PlayEvent::PlayOut)),
            offer(countdown.is_some(), label::STAY, Event::Control(Control::Stay)).or(mine),
        ];
        let counting = countdown.map(|seconds| Tip::Countdown(seconds).words());
        (counting.or(waiting).unwrap_or_else(|| Tip::Over.words()), offers)
    } else if let Some(limit) = limit_reached(round) {
        (words::notices::limit(limit).into(), Vec::new())
    } else if let Some(level) = play.computer_to_move(round) {
        let depth = play.computer.depth.filter(|_| level.timed);
        // While its notice is showing, that has the button.
        let retries = is_stalled && session.output.notices.is_empty();
        let offers = vec![
            offer(depth.is_some(), label::MOVE_NOW, Event::Control(Control::MoveNow)).or(last),
            offer(retries, label::TRY_AGAIN, Event::Retry),
        ];
        (depth.map(|depth| Tip::Depth(depth).words()).or(waiting).unwrap_or_default(), offers)
    } else {
        let is_computers_turn = play.person_to_move(round).is_err();
        let asks =
            offer(is_computers_turn, label::LET_IT_MOVE, Event::Control(Control::AskComputer));
        let tip = study::view::hint(session).or(waiting).unwrap_or_else(|| advice(session));
        (tip, vec![asks.or(send), mine.or(last)])
    }
}

/// What to say while nobody is thinking but the person.
fn advice(session: &Session) -> String {
    let tree = &session.round.record.tree;
    if !tree.is_at_end() {
        return Tip::Earlier.words();
    }
    let particular = clock_tip(session)
        .or_else(|| learner::reason(session))
        .or_else(|| friends::plain::tip(session))
        .or_else(|| pick(session))
        .or_else(|| announcement(session));
    particular.unwrap_or_else(|| tree.position().tip().into())
}

/// The other side's choice of colours, until the person has moved after it. The board alone would
/// not explain why its stones have changed colour.
fn pick(session: &Session) -> Option<String> {
    let (record, tree) = (&session.round.record, &session.round.record.tree);
    let latest =
        tree.line()[1..].iter().rev().take_while(|&&id| Some(record.mover(id)) != record.turn());
    let mut picks = latest.filter(|&&id| Pick::read(&tree.node(id).notation).is_some());
    let id = *picks.next()?;
    let played = Played::quiet(tree.node(id).notation.clone());
    let told = tree.position_at(id).announce(record.name(record.mover(id)), &played);
    Some(format!("{told} {}", tree.position().tip()))
}

/// Master's win, in the one kind of game that is proved won from its first move.
fn announcement(session: &Session) -> Option<String> {
    let (record, last) = (&session.round.record, session.last_search.as_ref()?);
    let (setup, search) = (record.setup(), &last.search);
    let is_proved = record.game() == Game::Pentet
        && Rules::of(&setup.options) == Rules::pente(19, false)
        && setup.layout.is_none()
        && record.seats.level(setup.starter) == Some(levels::MASTER);
    let line = last.report.lines.first().filter(|_| is_proved && search.setup == *setup)?;
    match line.value {
        Value::Win(plies) if record.tree.played() == [&search.moves, &line.moves[..1]].concat() => {
            Some(words::play::proven_win(plies / 2))
        }
        _ => None,
    }
}

/// Why no clock is running, in a timed game.
fn clock_tip(session: &Session) -> Option<String> {
    let round = &session.round;
    round.record.options().clock?;
    if !round.progress.played {
        return Some(words::clocks::STARTS_AT_FIRST_MOVE.into());
    }
    let is_paused =
        timing::person_on_the_clock(round).is_some() && round.progress.stopwatch.since.is_none();
    is_paused.then(|| words::clocks::PAUSED.into())
}
