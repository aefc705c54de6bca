//! Several copies of one memory, merged in any order.

use super::{LOSS, Visitor, game, games_counted};
use crate::{
    game::{Rng, Seat},
    pancet::{Conclusion, Memory, board::Turn},
};

fn merged(one: &Memory, other: &Memory) -> Memory {
    let mut both = one.clone();
    both.merge(other);
    both
}

fn taught(mut memory: Memory, games: usize, seed: u64) -> Memory {
    Visitor::RANDOM.teach(&mut memory, games, &mut Rng::new(seed));
    memory
}

#[test]
fn merging_is_commutative_associative_and_idempotent() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let mut tabs = [(); 3].map(|()| Memory::default());
        for _ in 0..30 {
            let other = tabs[rng.below(3)].clone();
            let tab = &mut tabs[rng.below(3)];
            match rng.below(24) {
                0 => tab.forget(),
                1 => tab.import(other),
                2..=4 => Visitor::any(&mut rng).teach(tab, 250, &mut rng),
                5..=11 => tab.merge(&other),
                // Few ids, so that the same game ends in several tabs.
                12..=16 => {
                    let (game, ending) = Visitor::RANDOM.play(tab, Seat::Green, &mut rng);
                    tab.learn(&game, ending, rng.bits() % 3);
                }
                _ => Visitor::any(&mut rng).teach(tab, 1, &mut rng),
            }
            let [a, b, c] = &tabs;
            let all = merged(&merged(a, b), c);
            assert!(merged(a, b) == merged(b, a), "seed {seed}");
            assert!(all == merged(a, &merged(b, c)), "seed {seed}");
            assert!(merged(a, a) == *a && merged(&all, b) == all, "seed {seed}");
            assert!(Memory::read(&all.write()) == Ok(all), "seed {seed}");
        }
    }
}

#[test]
fn tabs_that_overwrite_each_other_lose_no_lesson_and_count_each_game_once() {
    let mut rng = Rng::new(1);
    let [mut storage, mut one_tab] = [(); 2].map(|()| Memory::default());
    let mut tabs = [storage.clone(), storage.clone()];
    for _ in 0..1500 {
        let tab = &mut tabs[rng.below(2)];
        if rng.below(3) == 0 {
            tab.merge(&storage);
        }
        let (game, ending) = Visitor::RANDOM.play(tab, Seat::Green, &mut rng);
        let id = rng.bits();
        tab.learn(&game, ending, id);
        one_tab.learn(&game, ending, id);
        storage = tab.clone();
    }
    let both = merged(&tabs[0], &tabs[1]);
    assert_eq!((both.totals(), games_counted(&both)), (one_tab.totals(), 1500));
    for &turn in Turn::all() {
        assert!(both.knowledge.played(turn).eq(one_tab.knowledge.played(turn)));
    }
    assert_eq!(both.pruned(), one_tab.pruned());
}

#[test]
fn a_game_that_ends_in_both_tabs_counts_once() {
    let mut tabs = [Memory::default(), taught(Memory::default(), 3, 1)];
    tabs.iter_mut()
        .for_each(|tab| assert!(tab.learn(&game(Seat::Red, LOSS), Conclusion::Board, 9)));
    assert_eq!(games_counted(&merged(&tabs[0], &tabs[1])), 4);
}

#[test]
fn forgetting_is_not_undone_by_a_tab_that_played_on() {
    let mut forgetful = taught(Memory::default(), 20, 1);
    let other = taught(forgetful.clone(), 20, 2);
    forgetful.forget();
    let both = merged(&other, &forgetful);
    assert_eq!((games_counted(&both), both.knowledge), (0, Memory::default().knowledge));
}

#[test]
fn two_tabs_that_each_forget_keep_only_what_came_after() {
    let mut blank = taught(Memory::default(), 50, 1);
    blank.forget();
    let both = merged(&taught(blank.clone(), 2, 2), &taught(blank, 3, 3));
    let fresh = merged(&taught(Memory::default(), 2, 2), &taught(Memory::default(), 3, 3));
    assert_eq!((games_counted(&both), both.knowledge), (5, fresh.knowledge));
}

#[test]
fn an_import_replaces_the_memory_whatever_the_generation_of_the_file() {
    for generation in [0, 100_000_000] {
        let file = Memory { generation, ..taught(Memory::default(), 450, 1) };
        let mut other = Memory::default();
        other.forget();
        let mut tab = taught(other.clone(), 9, 2);
        tab.import(Memory::read(&file.write()).unwrap());
        other = merged(&taught(other, 9, 3), &tab);
        assert_eq!((other.totals(), other.results()), (file.totals(), file.results()));
        assert_eq!(other.knowledge, file.knowledge);
        other.forget();
        assert_eq!(games_counted(&merged(&tab, &Memory::read(&other.write()).unwrap())), 0);
    }
}
