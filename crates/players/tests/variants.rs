//! Pentet's players in the other games of its family.

use std::collections::BTreeSet;

use parlour_engine::{
    game::{Game, Goal, Level, Outcome, Player, Position, Setup, Task, Thinker, Value},
    pentet::{Board, Stage, Variant, levels},
};
use parlour_players::thinker;

fn start(variant: &str, moves: &str) -> Box<dyn Position> {
    let options = Game::Pentet.default_options().with("tournament", "off").with("variant", variant);
    Setup::new(Game::Pentet, options).after(&moves.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn choice(player: &mut dyn Thinker, position: &dyn Position, level: Level, seed: u64) -> String {
    let task = Task { nodes: Some(8000), ..Task::new(Goal::Play(level), seed) };
    player.think(position, task).lines.swap_remove(0).moves.swap_remove(0)
}

fn every_level() -> impl Iterator<Item = Level> {
    Game::Pentet.levels().iter().chain(Game::Pentet.rungs()).copied()
}

#[test]
fn in_every_variant_expert_beats_naive_and_a_high_rung_a_low_one() {
    let (mut player, mut upsets) = (thinker(Game::Pentet), Vec::new());
    for variant in Variant::ALL {
        for levels in
            [[levels::EXPERT, levels::NAIVE], [Game::Pentet.rungs()[13], Game::Pentet.rungs()[2]]]
        {
            for stronger in Player::BOTH {
                let mut position = start(variant.id, "");
                while position.outcome().is_none() {
                    let level = levels[usize::from(position.to_move() != stronger)];
                    let chosen = choice(&mut *player, &*position, level, 1);
                    position.play_written(&chosen).unwrap();
                }
                if position.outcome() != Some(Outcome::Win(stronger)) {
                    upsets.push(variant.name);
                }
            }
        }
    }
    // Where the first move is free it is worth so much that even Naive wins now and then.
    assert!(upsets.len() <= 1, "{upsets:?}");
}

#[test]
fn every_level_breaks_a_five_that_it_can() {
    let position = start("boat", "K10 L12 L11 A1 L10 A3 M10 A5 N10 A7 O10");
    let mut player = thinker(Game::Pentet);
    for (level, seed) in every_level().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        assert_eq!(choice(&mut *player, &*position, level, seed), "L9", "{}", level.name);
    }
}

#[test]
fn the_colour_that_is_winning_is_the_one_chosen() {
    let mut player = thinker(Game::Pentet);
    for (variant, moves, best) in [
        ("d", "K10 A1 L11 T19", "swap"),
        ("dk", "A1 K10 T19 M10", "keep"),
        ("swap2", "K10 A1 L11", "swap"),
        ("swap2-keryo", "A1 K10 T19 add L11 A19", "swap"),
    ] {
        let position = start(variant, moves);
        assert_eq!(choice(&mut *player, &*position, levels::MASTER, 0), best, "{moves}");
        let task = Task { nodes: Some(2000), ..Task::new(Goal::Analyse(3), 0) };
        let lines = player.think(&*position, task).lines;
        assert_eq!(lines.len(), position.legal_moves().len());
        assert!(matches!(lines[0].value, Value::Win(_) | Value::Estimate(200..)), "{lines:?}");
    }
}

#[test]
fn the_openings_that_are_laid_differ_by_seed_and_are_near_level() {
    let (mut player, mut laid, mut leads) = (thinker(Game::Pentet), BTreeSet::new(), Vec::new());
    for (seed, variant) in (0..).zip(["d", "dk", "swap2", "swap2-keryo"].repeat(3)) {
        let (mut position, mut moves) = (start(variant, ""), Vec::new());
        while matches!(position.typed::<Board>().stage(), Stage::Laying(..)) {
            moves.push(choice(&mut *player, &*position, levels::EXPERT, seed));
            position.play_written(&moves[moves.len() - 1]).unwrap();
        }
        let task = Task { nodes: Some(10_000), ..Task::new(Goal::Analyse(1), 0) };
        let Value::Estimate(lead) = player.think(&*position, task).lines[0].value else {
            panic!("{moves:?}")
        };
        leads.push(lead.abs());
        assert!(laid.insert(moves));
    }
    leads.sort_unstable();
    assert!(leads[leads.len() / 2] < 150, "{leads:?}");
}
