//! Puzzles' ids, their sets, and the fetching of those.

use std::collections::{HashSet, VecDeque};

use jiff::{ToSpan, civil::date};
use parlour_app::{
    Effect, Event, Mode,
    puzzles::{BadSet, Diagram, Puzzle, daily, read_set, write_set},
};
use parlour_engine::game::Seat;

use super::page::{Page, Service, open};

pub const GAMES: [&str; 3] = ["pounce", "pentet", "pancet"];

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/src/puzzles/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn set(game: &str) -> Vec<Puzzle> {
    read_set(&file(&format!("sets/{game}.txt"))).unwrap()
}

/// Serves the sets that are shipped.
#[derive(Default)]
pub struct SetFiles(VecDeque<String>);

impl Service for SetFiles {
    fn take(&mut self, effect: &Effect) {
        if let Effect::Fetch(path) = effect
            && path.starts_with("sets/")
        {
            self.0.push_back(path.clone());
        }
    }

    fn next(&mut self) -> Option<Event> {
        let path = self.0.pop_front()?;
        let text = file(&path);
        Some(Event::Fetched(path, Some(text)))
    }
}

fn fetches(page: &Page) -> usize {
    page.log
        .iter()
        .filter(|it| matches!(it, Effect::Fetch(path) if path.starts_with("sets/")))
        .count()
}

/// Links that have been given out spell positions thus. Never change a line here.
#[test]
fn an_id_means_the_same_position_in_every_release() {
    for (id, moves, rule) in [
        ("pentet-kjlinj", "K10 L9 N10", Some(("size", "19"))),
        ("pentet-lkvuaa", "L11 V21 A1", Some(("size", "21"))),
        ("pentet-tournament.off-kjlilj", "K10 L9 L10", Some(("tournament", "off"))),
        ("pounce-aabcba", "a1 b3 b1", None),
        ("pancet-b0", "B", None),
        ("pancet-d0a0", "D A", None),
    ] {
        let diagram = Diagram::read(id).unwrap();
        assert_eq!((diagram.id(), diagram.moves().join(" ")), (id.into(), moves.into()));
        assert_eq!(diagram.setup().seat(diagram.position().to_move()), Seat::Green);
        assert!(rule.is_none_or(|(name, value)| diagram.setup().options.get(name) == Some(value)));
    }
}

#[test]
fn an_id_survives_capitals_and_the_punctuation_after_a_link() {
    assert_eq!(Diagram::read("POUNCE-AABCBA)."), Diagram::read("pounce-aabcba"));
}

#[test]
fn other_text_is_refused_by_name() {
    for id in [
        "",
        "17",
        "pentet",
        "pentet-",
        "chess-eb",
        "pentet-kjl",
        "pentet-kjkj",
        "pentet-kjé",
        "pentet-éé",
        "pentet-kjlilj",
        "pentet-colour.blue-kj",
        "pentet-size.7-kj",
        "pounce-aaeeee",
        "pancet-d0",
        "pentet-__",
    ] {
        assert!(Diagram::read(id).unwrap_err().to_string().contains("is not a puzzle"), "{id}");
    }
}

#[test]
fn each_shipped_id_is_its_positions_own() {
    for puzzle in GAMES.into_iter().flat_map(set) {
        assert_eq!(puzzle.diagram().unwrap().id(), puzzle.id);
    }
}

#[test]
fn a_set_that_is_cut_short_or_is_an_error_page_is_refused() {
    let text = write_set(&set("pancet")[..2]);
    assert_eq!(read_set(&text.replace('\n', "\r\n")).unwrap(), set("pancet")[..2]);
    assert_eq!(read_set(&text[..text.len() - 9]), Err(BadSet::Damaged(3)));
    let (first_lines, _) = text.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(read_set(first_lines), Err(BadSet::Miscounted { stated: 2, found: 1 }));
    assert_eq!(read_set("<!doctype html>"), Err(BadSet::Damaged(1)));
    assert_eq!(read_set(""), Err(BadSet::Damaged(1)));
}

#[test]
fn a_set_that_is_lost_cut_or_of_another_game_gets_a_note_and_is_fetched_again() {
    let cut: String = file("sets/pancet.txt").split_inclusive('\n').take(5).collect();
    for text in [None, Some(cut), Some(file("sets/pounce.txt"))] {
        let mut page = open("game=pancet");
        page.press("#puzzles-button").send(Event::Fetched("sets/pancet.txt".into(), text));
        let note = "Pancet’s puzzles did not load. Press Puzzles to try again.";
        assert_eq!((page.note().as_deref(), page.view().mode), (Some(note), Mode::Play));
        assert!(page.press("#puzzles-button").wait().status().starts_with("Move and win in"));
        assert_eq!(fetches(page.press("Skip")), 2);
    }
}

#[test]
fn a_set_that_comes_after_the_person_has_gone_on_poses_nothing() {
    let mut page = open("game=pounce");
    assert_eq!(fetches(&page), 0);
    page.press("#puzzles-button").send(super::page::NEW_GAME).wait();
    assert_eq!(page.view().mode, Mode::Play);
}

#[test]
fn a_year_of_pentet_has_no_puzzle_twice_whatever_the_order_of_the_set() {
    let (mut set, first) = (set("pentet"), date(2026, 12, 25));
    let days = first.series(1.day()).take(365);
    let year: HashSet<_> = days.map(|day| &daily(&set, day).unwrap().id).collect();
    assert_eq!(year.len(), 365);
    let today = daily(&set, first).cloned();
    set.reverse();
    assert_eq!(daily(&set, first).cloned(), today);
    assert_eq!(daily(&[], first), None);
}
