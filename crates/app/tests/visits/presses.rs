//! Random visits that press whatever the page shows: lessons, puzzles, training, the ladder and Games.

use std::collections::{BTreeMap, BTreeSet};

use parlour_app::{
    Dialog, Effect, Event, Mode, library,
    rating::{Ladder, RatedGame},
    store::GameResult,
    view::{Node, View},
};
use parlour_engine::game::{Game, Notation, Rng, Seat, Seats, Setup};
use parlour_records::library::StoredGame;

use super::{
    page::{Browser, Page},
    screen::{descendants, pressing, text},
};

/// A search's answer need not be good here, so it is cut short.
const SEARCH_MILLIS: u32 = 12;

/// All that an exercise must leave as it is in the person's game.
#[derive(Debug, PartialEq)]
struct OwnGame {
    setup: Setup,
    seats: Seats,
    moves: Vec<Notation>,
    length: usize,
    resigned: Option<Seat>,
    helped: bool,
}

fn own_game(page: &Page) -> OwnGame {
    let (record, helped) = (&page.round().record, page.round().progress.helped);
    let (setup, seats, tree) = (*record.setup(), record.seats, &record.tree);
    let (moves, length, resigned) =
        (tree.played(), tree.length(), record.termination_here().and(record.resigned()));
    OwnGame { setup, seats, moves, length, resigned, helped }
}

fn results(page: &Page, pool: &str) -> Vec<GameResult> {
    let mut results: Vec<_> = page.profile().results.of(pool).cloned().collect();
    results.sort();
    results
}

fn score(page: &Page) -> Vec<GameResult> {
    Game::ALL.iter().flat_map(|game| results(page, game.id)).collect()
}

/// Checks the rating on the card against one worked out afresh, and says whether there is one.
fn check_rating(page: &Page, view: &View) -> bool {
    let Some(ladder) = Ladder::of(page.game()) else { return false };
    let rated = |result: GameResult| RatedGame {
        time: result.time,
        opponent: page.game().level(&result.level).unwrap(),
        moved_first: result.started,
        verdict: result.verdict,
    };
    let alone = results(page, &page.round().record.setup().pool()).into_iter();
    let games: Vec<_> = alone.filter(|result| !result.helped).map(rated).collect();
    let rating = (!games.is_empty()).then(|| ladder.current(&games, page.browser.now()));
    let settled = rating.filter(|rating| !rating.is_provisional());
    let label =
        settled.map(|rating| format!("Your rating: {:.0}", rating.value)).unwrap_or_default();
    let button = view.slots.iter().find(|slot| slot.attribute("id") == Some("rating")).unwrap();
    assert_eq!(text(button), label);
    rating.is_some()
}

/// The ids of the games in the library's database, once its worker has caught up.
fn library_ids(page: &mut Page) -> BTreeSet<u64> {
    while page.serve() {}
    let database = page.browser.library.database.borrow();
    let games = database.values().map(|text| StoredGame::read(text).unwrap());
    games.filter(|game| !game.copies.is_empty()).map(|game| game.id).collect()
}

/// A control that can be pressed. Each part of the page has the same chance, however many it has,
/// but for an open dialog and the panel of an exercise, which have more.
fn random_control(page: &Page, rng: &mut Rng) -> Option<Node> {
    let is_live = |node: &&Node| pressing(node).is_some() && node.attribute("disabled").is_none();
    let controls = |slot: &Node| descendants(slot).into_iter().filter(is_live).cloned().collect();
    let parts: Vec<Vec<Node>> = page.shown_slots().iter().map(controls).collect();
    let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let favoured = match page.view().dialog {
        Some(Dialog::Games) => "record-list",
        Some(dialog) => dialog.id(),
        None => "lesson",
    };
    if let Some(part) = page.find(favoured).filter(|_| rng.below(2) == 0) {
        parts = vec![controls(&part)];
    }
    let part = rng.pick(&parts)?;
    rng.pick(part).cloned()
}

/// A random visit, and what it should have left behind.
struct Walk {
    page: Page,
    /// Each of the person's games as it last was outside an exercise, by its id.
    games: BTreeMap<u64, OwnGame>,
    /// The ids of those that have ended, and have not been deleted from Games.
    finished: BTreeSet<u64>,
    /// How often each kind of thing has been met.
    met: BTreeMap<&'static str, usize>,
}

impl Walk {
    fn meet(&mut self, kind: &'static str) {
        *self.met.entry(kind).or_default() += 1;
    }

    fn press(&mut self, control: &Node) {
        self.page.press_node(control);
        match pressing(control).unwrap() {
            Event::Library(library::Event::Delete) => {
                let left = library_ids(&mut self.page);
                self.finished.retain(|id| left.contains(id));
            }
            Event::Library(library::Event::Open(_)) => self.meet("game from the library"),
            Event::Lesson(_) => self.meet("press in a lesson"),
            Event::Puzzle(_) => self.meet("press in a puzzle"),
            Event::Training(_) => self.meet("press in training"),
            _ => {}
        }
    }

    fn act(&mut self, view: View, rng: &mut Rng) {
        let page = &mut self.page;
        match (rng.below(100), view.dialog) {
            (0, _) => _ = page.reload(),
            // Pancet's tools are a long way from its first screen.
            (97.., None) if page.game() == Game::Pancet => {
                page.press("#learn-button").press("Learning from losses");
            }
            (1..=30, _) => {
                if let Some(control) = random_control(page, rng) {
                    self.press(&control);
                }
            }
            (31..=45, Some(dialog)) => _ = page.send(Event::CloseDialog(dialog)),
            (31..=60, None) => {
                // A mark is a hint, by which an exercise can get somewhere.
                let (marks, legal) = (view.scene.overlay.marks, view.scene.position.legal_moves());
                if let Some(notation) = rng.pick(&marks).or_else(|| rng.pick(&legal)) {
                    page.send(Event::Move(notation.clone()));
                }
            }
            _ => {
                if let Some((_, search)) = &mut page.search {
                    search.millis = search.millis.and(Some(SEARCH_MILLIS));
                }
                if let Some(reply) = page.work() {
                    page.hear(reply);
                }
                while page.serve() {}
                page.ring();
            }
        }
    }

    /// Does one thing to the page that shows `view`, checks it, and gives the next view.
    fn step(&mut self, view: View, rng: &mut Rng) -> View {
        let page = &mut self.page;
        page.log.clear();
        let (was_exercise, score_before) = (view.mode == Mode::Exercise, score(page));
        let round = page.round();
        let (id, endings) = (round.id, round.progress.endings.clone());
        let is_scored = round.record.seats.person_against_computer().is_some();
        self.act(view, rng);

        let (page, view) = (&self.page, self.page.view());
        let has_moved = page.log.iter().any(|effect| matches!(effect, Effect::Moved(_)));
        let has_ended = page.log.iter().any(|effect| matches!(effect, Effect::Ended { .. }));
        if has_ended && !was_exercise {
            self.finished.insert(id);
        }
        let winner = page.round().record.finish().map(|finish| finish.winner);
        let was_counted = endings.iter().any(|ending| Some(ending.winner) == winner);
        if has_ended && !was_exercise && is_scored && !was_counted {
            assert_eq!(score(page).len(), score_before.len() + 1);
        } else {
            assert_eq!(score(page), score_before);
        }
        let before = self.games.insert(page.round().id, own_game(page));
        if view.mode == Mode::Exercise {
            let mut before = before.unwrap_or_else(|| own_game(page));
            // To see the computer's search is help.
            let shows_search =
                page.find("lesson").is_some_and(|it| it.attribute("data-kind") == Some("thinking"));
            before.helped |= shows_search && page.round().progress.helped;
            assert_eq!(before, own_game(page));
            if has_moved {
                self.meet("move in an exercise");
            }
        } else if check_rating(page, &view) {
            self.meet("rating");
        }
        view
    }

    fn check_library(&mut self) {
        assert!(library_ids(&mut self.page).is_superset(&self.finished));
        let mut later = self.page.browser.visit("");
        later.press("#games-button");
        while later.serve() {}
        assert_eq!(later.items("record-list").len(), library_ids(&mut later).len());
        for _ in 0..self.finished.len() {
            self.meet("finished game");
        }
    }
}

#[test]
fn no_exercise_touches_the_game_or_score_the_rating_is_true_and_each_game_is_kept_once() {
    let (mut met, runner) = (BTreeMap::new(), Browser::default().runner);
    for seed in 0..18 {
        let (mut rng, game) = (Rng::new(seed), Game::ALL[seed as usize % Game::ALL.len()]);
        let mut browser = Browser::default();
        browser.runner = runner.clone();
        let page = browser.visit(&format!("game={}&chat=off", game.id));
        let mut walk = Walk { page, games: BTreeMap::new(), finished: BTreeSet::new(), met };
        let mut view = walk.page.view();
        for _ in 0..600 {
            view = walk.step(view, &mut rng);
        }
        walk.check_library();
        met = walk.met;
    }
    println!("{met:?}");
    assert!(met.len() == 7 && met.values().all(|&count| count >= 6), "{met:?}");
}
