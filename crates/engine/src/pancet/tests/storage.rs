//! The stored format, and all that is refused.

use super::{Visitor, game, games_counted};
use crate::{
    format::{LARGEST_MEMORY, Unreadable},
    game::{Basis, Rng, Seat},
    pancet::{ChosenPit, LearnerResult, Memory, Pit, WinsAndLosses},
};

const VERSION_1: &str = include_str!("../../../tests/fixtures/pancet-memory-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/pancet-memory-v2.json");

fn edited(from: &str, to: &str) -> Result<Memory, Unreadable> {
    assert!(VERSION_1.contains(from), "{from}");
    Memory::read(&VERSION_1.replacen(from, to, 1))
}

#[test]
fn a_memory_of_version_1_opens() {
    let memory = Memory::read(VERSION_1).unwrap();
    let choose = |moves| memory.choose(&game(Seat::Red, moves), &mut Rng::new(0));
    assert_eq!(choose(""), Some(ChosenPit { pit: Pit::B, basis: Basis::Remembered }));
    assert_eq!(choose("BDADBC"), Some(ChosenPit { pit: Pit::B, basis: Basis::OtherPruned }));
    let lost = LearnerResult { won: false, started: true, trained: false };
    assert_eq!(
        memory.results(),
        [lost, LearnerResult { won: true, started: false, trained: true }]
    );
    assert_eq!(memory.totals().played, WinsAndLosses { won: 1, lost: 3 });
    assert_eq!(memory.totals().trained, WinsAndLosses { won: 4, lost: 4 });
    assert_eq!(Memory::read(&memory.write()), Ok(memory));
}

#[test]
fn a_memory_of_version_2_opens() {
    let memory = Memory::read(VERSION_2).unwrap();
    assert_eq!(memory.totals().played, WinsAndLosses { won: 2, lost: 3 });
    assert_eq!(memory.totals().trained, WinsAndLosses { won: 9, lost: 4 });
    assert_eq!(memory.results()[1..], Memory::read(VERSION_1).unwrap().results());
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&memory.write()), json(VERSION_2));
}

#[test]
fn a_full_memory_is_small_and_comes_back_the_same() {
    let mut memory = Memory::default();
    let visitor = Visitor { resigning: false, meddling: true, ..Visitor::RANDOM };
    visitor.teach(&mut memory, 20_000, &mut Rng::new(1));
    let text = memory.write();
    println!("a full memory: {} bytes", text.len());
    assert!(text.len() < LARGEST_MEMORY / 10);
    assert_eq!(Memory::read(&text).as_ref(), Ok(&memory));
}

#[test]
fn a_damaged_memory_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("parlour-pancet-memory", "parlour-table", "it is not a Pancet memory"),
        ("\"first\"", "\"frist\"", "missing field `first`"),
        ("0160", "9999", "no game comes to 9999"),
        ("3040A", "3040B", "B is empty in 3040"),
        ("3040A", "3040E", "“3040E” is not a pattern and a pit"),
        ("3040A", "304éA", "is not a pattern and a pit"),
        ("[\"2211A\"", "[\"2211B\"", "2211B is not a choice that Pancet has made"),
        ("[\"2211A\"", "[\"3040A\"", "3040A is not a choice that Pancet has made"),
        ("\"generation\": 2", "\"generation\": 4294967295", "too large a count"),
        ("\"won\": 1", "\"won\": 4000000000", "too large a count"),
        ("\"won\": 1", "\"won\": -1", "invalid value: integer `-1`"),
        ("12 ", "4294967295 ", "too large a count"),
        ("12 ", "9 ", "game 9 is repeated or out of order"),
        ("fedcba9876543210", "2a", "game 12 is repeated or out of order"),
        ("2a", "2z", "is not a game's number and id"),
        ("LFP", "DFP", "is not a game's result"),
    ] {
        let error = edited(from, to).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_newer_or_oversized_memory_is_refused() {
    assert_eq!(edited("\"version\": 1", "\"version\": 3"), Err(Unreadable::Newer(3)));
    let padded = edited("{", &format!("{{{}", " ".repeat(LARGEST_MEMORY)));
    assert!(padded.unwrap_err().to_string().contains("never over 256 KB"));
}

#[test]
fn a_file_at_the_limits_still_opens_after_more_games() {
    let file = VERSION_1.replace("\"lost\": 2", "\"lost\": 100000000").replace("12 ", "100000000 ");
    let mut memory = Memory::default();
    memory.import(Memory::read(&file).unwrap());
    Visitor::RANDOM.teach(&mut memory, 500, &mut Rng::new(1));
    assert_eq!(memory.results().len(), 400);
    assert_eq!(Memory::read(&memory.write()), Ok(memory));
}

#[test]
fn a_mangled_memory_is_refused_or_else_works() {
    let (mut rng, mut opened) = (Rng::new(1), 0);
    for _ in 0..5000 {
        let mut text = VERSION_1.as_bytes().to_vec();
        text[rng.below(VERSION_1.len())] = *rng.pick(b"0123459ABCDWL \",-").unwrap();
        if let Ok(mut memory) = Memory::read(str::from_utf8(&text).unwrap()) {
            let before = games_counted(&memory);
            Visitor::RANDOM.teach(&mut memory, 1, &mut rng);
            assert_eq!(games_counted(&Memory::read(&memory.write()).unwrap()), before + 1);
            opened += 1;
        }
    }
    assert!((1..2500).contains(&opened));
}
