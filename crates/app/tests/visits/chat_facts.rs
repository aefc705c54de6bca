//! Random visits. After each event, what Eliza states is what the page shows.

use std::collections::BTreeMap;

use parlour_app::{
    Control, Effect, Event, Step, chat, games,
    worker::{News, Request},
};
use parlour_eliza::talk::{Companion, Situation};
use parlour_engine::{
    game::{Game, Learner, Learning, Line, Name, Report, Rng, Seat, Value},
    pentet::Board,
    search::Reply,
};

use super::{
    page::{NEW_GAME, Page, RESIGN, SEARCHER, open, show},
    screen::has_class,
};

/// One of the first few legal moves, so that stones meet and are captured.
fn pick(moves: &[String], rng: &mut Rng) -> Option<String> {
    rng.pick(&moves[..moves.len().min(6)]).cloned()
}

/// A press, a timer, or the answer of a worker that plays at random.
fn next_event(page: &mut Page, rng: &mut Rng) -> Option<Event> {
    let choose = |id, value: &str| Event::Games(games::Event::Choose(id, value.into()));
    Some(match rng.below(60) {
        0 => show(*rng.pick(Game::ALL)?),
        1 => choose("level", rng.pick(page.game().levels())?.id),
        2 => choose("players", rng.pick(&["1", "1", "2"])?),
        3 => choose("first", rng.pick(&["you", "computer"])?),
        4 => NEW_GAME,
        5 => Event::Games(games::Event::LastGame),
        6 | 7 => {
            let [undo, redo, back] =
                [Control::Undo, Control::Redo, Control::Step(Step::Back)].map(Event::Control);
            rng.pick(&[undo, redo, back, RESIGN])?.clone()
        }
        8..=10 => Event::Move(rng.pick(&["a1", "L11", "A", "zz"])?.to_string()),
        11..=26 => Event::Move(pick(&page.view().scene.position.legal_moves(), rng)?),
        27..=43 => Event::Timer(page.timers.pop_first()?.1),
        _ => {
            let (id, search) = page.search.take()?;
            let moves = vec![pick(&search.setup.after(&search.moves).ok()?.legal_moves(), rng)?];
            let value = *rng.pick(&[Value::Win(5), Value::Loss(4), Value::Estimate(400)])?;
            let report = Report { lines: vec![Line { moves, value }], ..Report::default() };
            Event::Worker(SEARCHER, News::Search(Reply::Done(id, report, None)))
        }
    })
}

/// What she is told with a line that is sent now.
fn situation(page: &mut Page) -> Situation {
    page.log.clear();
    page.enter("message", "hello");
    let told = page.log.iter().find_map(|effect| match effect {
        Effect::Ask(_, Request::Chat(chat::Request::Answer(_, told))) => Some(*told.clone()),
        _ => None,
    });
    told.unwrap()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The page's name for a seat, as she would say it.
fn subject(page: &Page, seat: Seat) -> &str {
    let name = page.round().record.name(seat);
    if name == Name::Computer { "I" } else { name.label() }
}

/// The seat whose piece stands beside the status: the one to move, or the winner.
fn seat_shown(page: &Page) -> Option<Seat> {
    let token = page.node("turn-token");
    let classes = [(Seat::Green, "green"), (Seat::Red, "red")];
    classes.into_iter().find(|(_, class)| has_class(&token, class)).map(|(seat, _)| seat)
}

/// "You won by a pounce", from the result that the page shows.
fn result(page: &Page) -> Option<String> {
    page.node("table").attribute("data-result")?;
    let winner = seat_shown(page).map(|seat| subject(page, seat));
    let who = winner.map_or("It was a draw".into(), |winner| format!("{winner} won"));
    Some(who + &page.items("status")[1])
}

/// Checks her answers against the page, and returns the names of the rarer cases that it met.
fn check(
    page: &Page,
    last_result: Option<&String>,
    ask: &mut dyn FnMut(&str) -> String,
) -> Vec<&'static str> {
    let (scene, mut met) = (page.view().scene, Vec::new());
    let (turn, won) = (ask("whose turn is it"), ask("who won"));
    if let Some(result) = result(page) {
        assert!(turn.starts_with("Nobody") && won.contains(&result), "{won} for {result}");
        met.push("a result");
    } else {
        let whose = page.status().replace('’', "'").replace("Your", "your");
        let whose = if whose.contains("omputer") { "my turn".into() } else { whose };
        assert!(turn.starts_with(&format!("It's {whose}.")), "{turn} for {whose}");
        assert!(won.contains("isn't over"));
        if won.contains("last game") {
            assert!(won.starts_with(last_result.unwrap()), "{won} for {last_result:?}");
            met.push("the last game");
        }
    }

    let count = ask("how many moves so far");
    assert!(
        numbers(&page.text("counter")).iter().all(|it| numbers(&count).contains(it)),
        "{count}"
    );
    let last = ask("what was the last move");
    assert!(
        last.contains(&scene.moves.last().map_or("Nobody".into(), |it| format!("played {it}")))
    );
    assert!(ask("who started").starts_with(subject(page, scene.setup.starter)));

    let (score, level) = (ask("score"), ask("what level is this"));
    let tally = page.text("tally");
    if let Some((opponent, tallies)) = tally.rsplit_once(':') {
        let name = level.split_once(" at ").and_then(|(_, it)| it.split_once('.')).unwrap().0;
        // She gives the games without help and then those with it; the card has their sum.
        let totals = |said: &str| {
            numbers(said).chunks(2).fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]])
        };
        let shown = [numbers(tallies)[0], *numbers(tallies).last().unwrap()];
        let here = score.split(" Over all").next().unwrap().split_once(&format!("at {name}, "));
        assert!(
            totals(here.map_or("", |(_, it)| it)) == shown
                && opponent.to_lowercase().contains(&name.to_lowercase()),
            "{score} {level} for {tally}"
        );
        met.extend((numbers(tallies) != [0, 0]).then_some("a score"));
    } else {
        assert!(numbers(&score).is_empty() && level.contains("no level"));
        met.push("two people");
    }

    if let Some(board) = scene.position.downcast::<Board>() {
        let taken = Seat::BOTH.map(|seat| board.taken(board.colour_of(scene.setup.player(seat))));
        let (said, rule) = (numbers(&ask("how many captures")), board.rules().play);
        match rule.capture.longest() {
            0 => assert!(said.is_empty()),
            _ => assert_eq!(
                said[..2],
                taken.map(|n| usize::from(n) >> u8::from(rule.counts_pairs()))
            ),
        }
        let (any, said) = (taken != [0, 0], ask("where did the stones go"));
        assert_eq!(said.contains("capturing") || said.contains("which poofs"), any);
        met.extend(any.then_some("a capture"));
    }
    let is_playing = page.round().learner_seat().is_some() && result(page).is_none();
    let moves = if is_playing { &scene.moves[..] } else { &[] };
    if let Learning { games, stored: stored @ 1.., pruned } =
        page.memory().learning(scene.setup.starter, moves)
    {
        assert_eq!(numbers(&ask("what have you learnt")), [games as usize, stored, pruned]);
        met.push("learning");
    }
    if scene.chooser.is_some() {
        let (said, legal) = (ask("where can i go"), scene.position.legal_moves());
        match said.split_once(" can play ") {
            Some((_, list)) => assert_eq!(list.replace(" or ", ", "), legal.join(", ") + "."),
            None => assert_eq!(numbers(&said)[0], legal.len()),
        }
    }
    met
}

#[test]
fn every_fact_that_she_states_is_the_one_that_the_page_shows() {
    let mut met = BTreeMap::<_, usize>::new();
    for (seed, game) in (0..8).zip(Game::ALL.iter().cycle()) {
        let (mut page, mut rng) = (open(&format!("game={}&seed={seed}", game.id)), Rng::new(seed));
        let (mut eliza, mut results) = (Companion::new(seed), Vec::new());
        for _ in 0..250 {
            let Some(event) = next_event(&mut page, &mut rng) else { continue };
            let situation = situation(page.send(event));
            results.extend(result(&page).map(|result| (situation.record.clone(), result)));
            let mut reply = |line: &str| eliza.reply(line, Some(&situation)).unwrap().unwrap();
            let last =
                results.iter().find(|(record, _)| situation.previous.as_ref() == Some(record));
            let mut cases =
                check(&page, last.map(|(_, result)| result), &mut |line| reply(line).text);

            if situation.refusal.is_some() && page.view().scene.chooser.is_some() {
                assert_eq!(Some(reply("why was that refused").text), page.note());
                cases.push("a refusal");
            }
            let mut standing = reply("who is winning");
            if standing.warns {
                assert!(!standing.is_help && !situation.helped);
                standing = reply("who is winning");
            }
            assert!(standing.is_help || !standing.text.contains("forced win"));
            if let (Some(value @ (Value::Win(_) | Value::Loss(_))), None) =
                (situation.value, result(&page))
            {
                let mover = seat_shown(&page).unwrap();
                let winner = if matches!(value, Value::Win(_)) { mover } else { mover.other() };
                assert!(standing.is_help && standing.text.starts_with(subject(&page, winner)));
                cases.push("a forced win");
            }
            for case in cases {
                *met.entry(case).or_default() += 1;
            }
        }
    }
    assert!(met.len() == 8 && met.values().all(|&count| count >= 5), "{met:?}");
}
