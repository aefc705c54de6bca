//! Random visits between every pair of controllers, checked against a plain set of move lists.

use std::collections::BTreeSet;

use parlour_app::{
    Control, Effect, Event, Step,
    analysis::Event as Edit,
    games, play,
    study::Event as Study,
    worker::{News, Request},
};
use parlour_engine::{
    game::{Game, Notation, Rng, Seat, Setup},
    search::{self, Reply},
    tree::{GameTree, NodeId},
};

use super::page::{Browser, NEW_GAME, Page, RESIGN, REVIEW, SEARCHER, show};

type Place = (Setup, Vec<Notation>);

fn place_of(page: &Page) -> Place {
    (*page.round().record.setup(), page.round().record.tree.played())
}

fn nodes(tree: &GameTree) -> Vec<NodeId> {
    let mut nodes = vec![GameTree::ROOT];
    let mut next = 0;
    while let Some(&id) = nodes.get(next) {
        nodes.extend(&tree.node(id).children);
        next += 1;
    }
    nodes
}

/// Every list of moves that the tree holds.
fn lines(page: &Page) -> BTreeSet<Vec<Notation>> {
    let tree = &page.round().record.tree;
    nodes(tree).into_iter().map(|id| tree.moves_to(id)).collect()
}

fn random_event(page: &Page, rng: &mut Rng) -> Event {
    let tree = &page.round().record.tree;
    let options = [
        ("first", ["you", "computer", "alternate"]),
        ("players", ["1", "1", "2"]),
        ("size", ["19", "21", "7"]),
        ("tournament", ["on", "off", "on"]),
        ("level", ["medium", "smart", "learner"]),
    ];
    let is_quick = page.game() == Game::Pancet;
    match rng.below(60) {
        0 => NEW_GAME,
        1 => show(*rng.pick(Game::ALL).unwrap()),
        2..=5 => Event::Control(Control::Undo),
        6..=9 => Event::Control(Control::Redo),
        10 | 11 => Event::Control(Control::Step(
            [Step::First, Step::Back, Step::On, Step::Last][rng.below(4)],
        )),
        12 | 13 => {
            let (id, values) = options[rng.below(options.len())];
            Event::Games(games::Event::Choose(id, values[rng.below(3)].into()))
        }
        14 | 15 if is_quick || !page.round().is_analysed() => Event::Control(Control::AskComputer),
        16 => Event::Move(["zz", "a1", "A", "L11"][rng.below(4)].into()),
        17 => [Event::Play(play::Event::PlayOut), RESIGN][rng.below(2)].clone(),
        19 | 20 if is_quick => [
            Event::Control(Control::Hint),
            REVIEW,
            Event::Study(Study::Analyse(true)),
            Event::Study(Study::Show(parlour_app::study::Tab::Explorer)),
        ][rng.below(4)]
        .clone(),
        21 => Event::Worker(SEARCHER, News::Restarted),
        22 => Event::Analysis(Edit::Open),
        23..=26 if page.round().is_analysed() => Event::Analysis(match rng.below(5) {
            0 => Edit::GoTo(*rng.pick(&nodes(tree)).unwrap()),
            1 => Edit::Promote,
            2 => Edit::PlayFromHere(Seat::BOTH[rng.below(2)]),
            _ => Edit::BackToGame,
        }),
        _ => Event::Move(rng.pick(&tree.position().legal_moves()).cloned().unwrap_or_default()),
    }
}

/// The position shown is that of replaying the moves, and the turn is that position's.
fn check_replay(page: &Page) {
    let (setup, moves) = place_of(page);
    let (shown, replayed) = (page.round().record.tree.position(), setup.after(&moves).unwrap());
    assert_eq!(shown.describe(["1", "2"]), replayed.describe(["1", "2"]));
    assert_eq!(
        (shown.legal_moves(), shown.outcome()),
        (replayed.legal_moves(), replayed.outcome())
    );
    let open = replayed.outcome().is_none()
        && page.round().record.termination_here().and(page.round().record.resigned()).is_none();
    assert_eq!(page.round().record.turn(), open.then(|| setup.seat(replayed.to_move())));
}

/// Gives the seats of the game on the board to other controllers, by way of its stored form.
fn reseat(browser: &Browser, page: &mut Page, computers: [bool; 2]) {
    let key = page.board_key().unwrap();
    let text = browser.item(&key).unwrap();
    let mut stored: serde_json::Value = serde_json::from_str(&text).unwrap();
    let level = page.game().levels()[0].id;
    stored["data"]["levels"] = serde_json::json!(computers.map(|is| is.then_some(level)));
    browser.put(&key, &stored.to_string());
    let seats = page.reload().round().record.seats;
    assert_eq!(Seat::BOTH.map(|seat| !seats.is_person(seat)), computers);
}

#[derive(Debug, Default)]
struct Counts {
    stale: usize,
    ended: usize,
    branches: usize,
    /// Moves, by which seats the computer had.
    moves: [[usize; 2]; 2],
}

/// A random visit, and the replies that are on their way to it.
struct Walk {
    browser: Browser,
    page: Page,
    in_the_post: Vec<(Place, Reply)>,
    /// The position and move of the last reply that was heard.
    accepted: Option<(Place, Notation)>,
}

impl Walk {
    fn reload(&mut self, computers: Option<[bool; 2]>) {
        let page = &mut self.page;
        let state = |page: &Page| {
            (place_of(page), page.round().pending, page.round().record.tree.moves(), lines(page))
        };
        let before = state(page);
        match computers {
            Some(computers) => reseat(&self.browser, page, computers),
            None => _ = page.reload(),
        }
        assert_eq!(state(page), before);
        (self.in_the_post, self.accepted) = (Vec::new(), None);
    }

    fn deliver(&mut self, rng: &mut Rng, counts: &mut Counts) {
        let page = &mut self.page;
        let latest = page.log.iter().rev().find_map(|effect| match effect {
            Effect::Ask(SEARCHER, Request::Search(search::Request::Start(id, _))) => {
                Some(Some(*id))
            }
            Effect::Ask(SEARCHER, Request::Search(search::Request::Cancel)) => Some(None),
            _ => None,
        });
        let (place, reply) = self.in_the_post.swap_remove(rng.below(self.in_the_post.len()));
        let before = (page.log.len(), place_of(page));
        match &reply {
            Reply::Done(id, report, _) if latest == Some(Some(*id)) => {
                self.accepted = Some((place, report.lines[0].moves[0].clone()));
                page.hear(reply);
            }
            _ => {
                assert_eq!((page.hear(reply).log.len(), place_of(page)), before);
                counts.stale += 1;
            }
        }
    }

    fn step(&mut self, rng: &mut Rng, counts: &mut Counts) {
        let (before, held) = (place_of(&self.page), lines(&self.page));
        let (id, logged, mut typed) = (self.page.round().id, self.page.log.len(), None);
        match rng.below(60) {
            0 => return self.reload(None),
            1 | 2 if self.page.board_key().is_some() => {
                return self.reload(Some([rng.below(2) == 0, rng.below(2) == 0]));
            }
            1..=12 => {
                if let Some((_, search)) = self.page.search.clone() {
                    let reply = self.page.work().unwrap();
                    self.in_the_post.push(((search.setup, search.moves), reply));
                }
            }
            13..=24 if !self.in_the_post.is_empty() => self.deliver(rng, counts),
            13..=36 => _ = self.page.ring(),
            _ => {
                let event = random_event(&self.page, rng);
                if let Event::Move(text) = &event {
                    typed = Some(text.clone());
                }
                self.page.send(event);
            }
        }
        let (page, round) = (&self.page, self.page.round());
        check_replay(page);
        if round.id == id {
            assert!(lines(page).is_superset(&held), "no walk destroys a move");
        }
        for effect in &page.log[logged..] {
            let Effect::Moved(moved) = effect else { continue };
            assert_eq!(
                round.record.tree.played(),
                [&before.1[..], std::slice::from_ref(&moved.notation)].concat()
            );
            let (mover, parent) = (
                round.record.mover(round.record.tree.cursor()),
                round.record.tree.line()[before.1.len()],
            );
            let is_learners = page.game() == Game::Pancet
                && (mover == Seat::Red || round.learner_seat() == Some(mover));
            match (&typed, self.accepted.take()) {
                (Some(text), _) => {
                    assert!(text.eq_ignore_ascii_case(&moved.notation));
                    assert!(round.is_analysed() || round.record.seats.is_person(mover));
                }
                (None, _) if is_learners => {}
                (None, accepted) => {
                    assert_eq!(accepted, Some((before.clone(), moved.notation.clone())))
                }
            }
            let [green, red] =
                Seat::BOTH.map(|seat| usize::from(!round.record.seats.is_person(seat)));
            counts.moves[green][red] += 1;
            counts.branches += usize::from(round.record.tree.node(parent).children.len() > 1);
            counts.ended += usize::from(round.record.turn().is_none());
        }
    }
}

#[test]
fn the_state_is_that_of_replaying_its_moves_no_move_is_lost_and_no_stale_reply_is_played() {
    let mut counts = Counts::default();
    for seed in 0..20 {
        let (mut rng, browser) = (Rng::new(seed), Browser::default());
        let game = Game::ALL[seed as usize % Game::ALL.len()];
        let page = browser.visit(&format!("game={}&chat=off", game.id));
        let mut walk = Walk { browser, page, in_the_post: Vec::new(), accepted: None };
        (0..500).for_each(|_| walk.step(&mut rng, &mut counts));
    }
    let Counts { stale, ended, branches, moves } = counts;
    let fewest = moves.into_iter().flatten().min().unwrap();
    assert!(stale > 30 && ended > 20 && branches > 50 && fewest > 50, "{counts:?}");
}
