//! Memories that pass between browsers.

use std::collections::BTreeSet;

use super::{Visitor, any_seat, games_counted};
use crate::{
    format::LARGEST_MEMORY,
    game::{Learner, Rng},
    pancet::Memory,
};

fn taught(mut memory: Memory, games: usize, seed: u64) -> Memory {
    Visitor::RANDOM.teach(&mut memory, games, &mut Rng::new(seed));
    memory
}

/// The text that version 1 would have written of a memory that has never left its browser.
fn as_version_1(memory: &Memory) -> String {
    let mut item: serde_json::Value = serde_json::from_str(&memory.write()).unwrap();
    for field in ["cut", "earlier", "games"] {
        item["data"][field] = item["data"]["own"][field].take();
    }
    item["version"] = 1.into();
    item.to_string()
}

#[test]
fn six_hundred_games_in_one_browser_and_ten_in_another_make_610() {
    let browsers = [taught(Memory::default(), 600, 1), taught(Memory::default(), 10, 2)];
    for write in [Memory::write, as_version_1] {
        for (here, there) in [(0, 1), (1, 0)] {
            let mut memory = Memory::read(&write(&browsers[here])).unwrap();
            for backup in [there, there, here] {
                memory.absorb(&write(&browsers[backup])).unwrap();
                assert_eq!(games_counted(&memory), 610);
            }
        }
    }
}

#[test]
fn an_earlier_backup_of_version_1_adds_nothing_to_its_own_browser() {
    let early = taught(Memory::default(), 450, 1);
    let upgraded = Memory::read(&as_version_1(&taught(early.clone(), 100, 2))).unwrap();
    let mut memory = taught(upgraded, 1000, 3);
    memory.absorb(&as_version_1(&early)).unwrap();
    assert_eq!(games_counted(&memory), 1550);
}

#[test]
fn each_game_counts_once_whatever_the_order_and_repetition_of_backups() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        // Each memory, with the ids of all its games.
        let mut browsers = [(); 3].map(|()| (Memory::default(), BTreeSet::<u64>::new()));
        let mut backups = vec![browsers[0].clone()];
        for _ in 0..30 {
            let (memory, ids) = &mut browsers[rng.below(3)];
            let (file, its_ids) = rng.pick(&backups).unwrap().clone();
            match rng.below(12) {
                0 => {
                    memory.import(file);
                    *ids = its_ids;
                }
                1..=5 => {
                    memory.add_backup(file);
                    ids.extend(its_ids);
                }
                _ => {
                    for _ in 0..[1, 10, 450][rng.below(3)] {
                        let starter = any_seat(&mut rng);
                        let (game, ending) = Visitor::RANDOM.play(memory, starter, &mut rng);
                        let id = rng.bits();
                        assert!(memory.learn(&game, ending, id) && ids.insert(id));
                    }
                }
            }
            assert_eq!(games_counted(memory) as usize, ids.len(), "seed {seed}");
            backups.push((Memory::read(&memory.write()).unwrap(), ids.clone()));
        }
        let all: BTreeSet<_> = backups.iter().flat_map(|(_, ids)| ids.clone()).collect();
        let [one, other] = [1, 2].map(|times| {
            let mut memory = Memory::default();
            for _ in 0..times {
                rng.shuffle(&mut backups);
                for (file, _) in &backups {
                    memory.add_backup(file.clone());
                }
            }
            (games_counted(&memory) as usize, memory.totals(), memory.knowledge)
        });
        assert!(one == other && one.0 == all.len(), "seed {seed}");
    }
}

#[test]
fn a_memory_that_has_been_in_many_browsers_stays_small_and_in_order() {
    let mut memory = Memory::default();
    for seed in 0..40 {
        let file = taught(memory, 150, seed);
        memory = Memory::default();
        memory.import(file.clone());
        assert_eq!(memory.results(), file.results());
    }
    assert_eq!(games_counted(&memory), 6000);
    assert!(memory.write().len() < LARGEST_MEMORY / 10);
}
