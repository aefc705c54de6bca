//! Random sittings at the real app. After each event, what she states is what the page shows.

use std::collections::BTreeMap;

use parlour_engine::{
    app::{App, Visit},
    event::{Effect, Event, Play},
    game::{Game, Line as Variation, Report, Rng},
    link::Params,
    pentet::Board,
    store::{Backend, Fault},
    view::View,
    work::{self, Order},
};

use super::*;

#[derive(Default)]
struct Disk(BTreeMap<String, String>);

impl Backend for Disk {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(self.0.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        Ok(self.0.get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.0.remove(key);
        Ok(())
    }
}

fn open(query: &str) -> (App, Vec<Effect>) {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let params = Params(pairs.map(|(name, value)| (name.into(), value.into())).collect());
    App::open(Box::<Disk>::default(), &Visit { params, entropy: 1, ..Visit::default() }, 0)
}

pub(super) fn opened(query: &str) -> App {
    open(query).0
}

/// The app, with a timer and a worker that are moved on by hand. The worker plays at random.
struct Page {
    app: App,
    rng: Rng,
    timer: Option<u32>,
    search: Option<(u32, work::Search)>,
}

impl Page {
    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Timer { id, .. } => self.timer = Some(id),
                Effect::Order(Order::Start(id, search)) => self.search = Some((id, search)),
                _ => {}
            }
        }
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.handle(event, 0);
        self.perform(effects);
    }

    /// One of the first few legal moves, so that stones meet and are captured.
    fn pick(&mut self, moves: &[String]) -> Option<String> {
        self.rng.pick(&moves[..moves.len().min(6)]).cloned()
    }

    fn next_event(&mut self) -> Option<Event> {
        let (game, legal) = (self.app.view().game, self.app.view().scene.position.legal_moves());
        Some(match self.rng.below(60) {
            0 => Event::Show(*self.rng.pick(Game::ALL)?),
            1 => Event::Choose("level", self.rng.pick(game.levels())?.id.into()),
            2 => Event::Choose("players", self.rng.pick(&["1", "1", "2"])?.to_string()),
            3 => Event::Choose("first", self.rng.pick(&["you", "computer"])?.to_string()),
            4 => Event::NewGame,
            5 => Event::LastGame,
            6 | 7 => Event::Play(*self.rng.pick(&[
                Play::Undo,
                Play::Redo,
                Play::Resign,
                Play::Seek(2),
            ])?),
            8..=10 => Event::Move(self.rng.pick(&["a1", "L11", "A", "zz"])?.to_string()),
            11..=26 => Event::Move(self.pick(&legal)?),
            27..=43 => Event::Timer(self.timer.take()?),
            _ => {
                let (id, search) = self.search.take()?;
                let moves =
                    vec![self.pick(&search.setup.after(&search.moves).ok()?.legal_moves())?];
                let value =
                    *self.rng.pick(&[Value::Win(5), Value::Loss(4), Value::Estimate(400)])?;
                let lines = vec![Variation { moves, value }];
                Event::Reply(work::Reply::Done(id, Report { lines, ..Report::default() }))
            }
        })
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The page's name for a seat, as she would say it.
fn subject(view: &View, seat: Seat) -> String {
    view.scene.names[seat.index()].replace("Computer", "I")
}

/// "You won by a pounce", from the result that the page shows.
fn result(view: &View) -> Option<String> {
    let result = view.status.result.as_ref()?;
    let who = result.winner.map_or("It was a draw".into(), |seat| subject(view, seat) + " won");
    Some(format!("{who} {}", result.how))
}

/// Checks her answers against the view, and returns the names of the rarer cases that it met.
fn check(
    view: &View,
    last_result: Option<&String>,
    ask: &mut dyn FnMut(&str) -> String,
) -> Vec<&'static str> {
    let (scene, mut met) = (&view.scene, Vec::new());
    let (turn, won) = (ask("whose turn is it"), ask("who won"));
    if let Some(result) = result(view) {
        assert!(turn.starts_with("Nobody") && won.contains(&result), "{won} for {result}");
        met.push("a result");
    } else {
        let whose = view.status.text.replace('’', "'").replace("Your", "your");
        let whose = if whose.contains("omputer") { "my turn".into() } else { whose };
        assert!(turn.starts_with(&format!("It's {whose}.")), "{turn} for {whose}");
        assert!(won.contains("isn't over"));
        if won.contains("last game") {
            assert!(won.starts_with(last_result.unwrap()), "{won} for {last_result:?}");
            met.push("the last game");
        }
    }

    assert_eq!(numbers(&ask("how many moves so far")).last(), Some(&scene.moves.len()));
    let last = ask("what was the last move");
    assert!(
        last.contains(&scene.moves.last().map_or("Nobody".into(), |it| format!("played {it}")))
    );
    assert!(ask("who started").starts_with(&subject(view, scene.setup.starter)));

    let (score, level) = (ask("score"), ask("what level is this"));
    if let Some((opponent, tallies)) = view.score.rsplit_once(':') {
        let name = level.split_once(" at ").and_then(|(_, it)| it.split_once('.')).unwrap().0;
        let shown = [0, 1].map(|side| numbers(tallies).iter().skip(side).step_by(2).sum::<usize>());
        let said =
            score.split_once(&format!("at {name}, ")).map_or(vec![0, 0], |(_, it)| numbers(it));
        assert!(
            said[..2] == shown && opponent.to_lowercase().contains(&name.to_lowercase()),
            "{score} {level} for {}",
            view.score
        );
        met.extend((shown != [0, 0]).then_some("a score"));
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
    if let Some(learner) = view.learner.as_ref().filter(|it| it.learning.stored > 0) {
        let Learning { games, stored, pruned } = learner.learning;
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
        let (app, effects) = open(&format!("game={}&seed={seed}", game.id));
        let mut page = Page { app, rng: Rng::new(seed), timer: None, search: None };
        page.perform(effects);
        page.send(Event::Reply(work::Reply::Ready));
        let (mut eliza, mut results) = (Companion::new(seed), BTreeMap::new());
        for _ in 0..250 {
            let Some(event) = page.next_event() else { continue };
            page.send(event);
            let (view, situation) = (page.app.view(), page.app.situation());
            results.extend(result(&view).map(|result| (situation.game.id.clone(), result)));
            let mut reply = |line: &str| eliza.reply(line, Some(&situation)).unwrap().unwrap();
            let last = situation.previous.as_ref().and_then(|previous| results.get(&previous.id));
            let mut cases = check(&view, last, &mut |line| reply(line).text);

            if situation.refusal.is_some() && view.scene.chooser.is_some() {
                assert_eq!(Some(reply("why was that refused").text), view.note);
                cases.push("a refusal");
            }
            let standing = reply("who is winning");
            assert_eq!(standing.is_help, standing.text.contains("forced win"));
            if let (Some(Value::Win(_) | Value::Loss(_)), None) =
                (situation.value, &view.status.result)
            {
                let mover = view.status.seat.unwrap();
                let winner = if matches!(situation.value, Some(Value::Win(_))) {
                    mover
                } else {
                    mover.other()
                };
                assert!(standing.is_help && standing.text.starts_with(&subject(&view, winner)));
                cases.push("a forced win");
            }
            cases.into_iter().for_each(|case| *met.entry(case).or_default() += 1);
        }
    }
    assert!(met.len() == 8 && met.values().all(|&count| count >= 5), "{met:?}");
}
