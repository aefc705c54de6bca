//! Guessing, pruning and resigning.

use super::{LOSS, Visitor, any_seat, game, games_counted};
use crate::{
    game::{Basis, Rng, Seat, Sparring, Value},
    pancet::{ChosenPit, Conclusion, Memory, MoveHistory, Pattern, Pit, board::Turn, solver},
};

fn loses(turn: Turn, pit: Pit) -> bool {
    matches!(solver::value(turn, pit), Value::Loss(_))
}

/// Every choice that the learner makes in this game over many seeds.
fn choices(memory: &Memory, game: &MoveHistory) -> Vec<(Pit, Basis)> {
    let all: Vec<_> = (0..32).filter_map(|seed| memory.choose(game, &mut Rng::new(seed))).collect();
    let first = |pit| all.iter().find(|choice| choice.pit == pit);
    Pit::ALL.into_iter().filter_map(first).map(|&ChosenPit { pit, basis }| (pit, basis)).collect()
}

#[test]
fn a_loss_prunes_the_last_guess_and_keeps_the_one_before() {
    use Basis::{Forced, Guess, Hopeless, OtherPruned, Remembered};
    let (mut memory, loss) = (Memory::default(), game(Seat::Red, LOSS));
    let at = |memory: &Memory, ply| choices(memory, &loss.up_to(ply));
    assert_eq!(at(&memory, 0), [(Pit::A, Guess), (Pit::B, Guess)]);
    assert_eq!([0, 1, 6, 7].map(|ply| memory.stored_moves(&loss.up_to(ply))), [0, 1, 1, 2]);
    let bases: Vec<_> = memory.bases(&loss).into_iter().flatten().collect();
    assert_eq!(bases, [Guess, Forced, Forced, Guess, Forced]);

    assert!(memory.learn(&loss, Conclusion::Board, 1));
    assert_eq!(at(&memory, 0), [(Pit::B, Remembered)]);
    assert_eq!(at(&memory, 6), [(Pit::B, OtherPruned)]);
    assert_eq!(at(&memory, 8), [(Pit::B, Hopeless)]);
    assert_eq!((at(&memory, 1), at(&memory, 10)), (vec![], vec![]));
    assert_eq!((memory.stored_moves(&loss), memory.pruned(), memory.losing_patterns()), (1, 1, 1));
}

/// The notes' own example. Neither pattern can arise from `2222` with the near side to move, so it
/// is checked on the key of the entry, and the next test plays out routes that do arise.
#[test]
fn both_1103_and_1202_lead_to_the_entry_for_2210() {
    let turn = |pattern, computer| Turn { pattern: Pattern::read(pattern).unwrap(), computer };
    for from in [turn("1103", false), turn("1202", false)] {
        assert_eq!(from.after(Pit::D), turn("2210", true));
        assert!(!Turn::all().contains(&from));
    }
}

#[test]
fn what_is_learnt_by_one_route_is_known_by_every_other() {
    let mut rng = Rng::new(1);
    let (mut stored, mut pruned) = (0, 0);
    for _ in 0..2000 {
        let mut memory = Memory::default();
        let [(one, ending), (other, _)] =
            [(); 2].map(|()| Visitor::RANDOM.play(&memory, any_seat(&mut rng), &mut rng));
        memory.learn(&one, ending, 0);
        for (ply, &(turn, pit)) in one.steps.iter().enumerate().filter(|step| step.1.0.is_choice())
        {
            let Some(there) = other.steps.iter().position(|step| step.0 == turn) else { continue };
            let once = one.steps.iter().filter(|step| step.0 == turn).count() == 1;
            if once && one.steps[..ply] != other.steps[..there] {
                match choices(&memory, &other.up_to(there))[..] {
                    [(same, Basis::Remembered)] if same == pit => stored += 1,
                    [(second, Basis::OtherPruned)] if second != pit => pruned += 1,
                    ref unshared => panic!("{unshared:?} at {turn:?}"),
                }
            }
        }
    }
    assert!(stored > 0 && pruned > 0);
}

#[test]
fn back_in_a_pattern_of_this_game_it_guesses_afresh() {
    let mut rng = Rng::new(2);
    let mut returns = 0;
    for _ in 0..3000 {
        let mut memory = Memory::default();
        let (game, ending) = Visitor::RANDOM.play(&memory, any_seat(&mut rng), &mut rng);
        memory.learn(&game, ending, 0);
        for (ply, &(turn, _)) in game.steps.iter().enumerate() {
            let Some(earlier) = game.steps[..ply].iter().position(|step| step.0 == turn) else {
                continue;
            };
            if turn.is_choice() && memory.pruned() == 0 {
                assert_eq!(choices(&memory, &game.up_to(ply)).len(), 2);
                let stored = [(game.steps[earlier].1, Basis::Remembered)];
                assert_eq!(choices(&memory, &game.up_to(earlier)), stored);
                returns += 1;
            }
        }
    }
    assert!(returns > 0);
}

#[test]
fn a_move_made_on_its_behalf_does_not_displace_the_stored_one() {
    let mut memory = Memory::default();
    memory.learn(&game(Seat::Red, LOSS), Conclusion::Board, 1);
    let meddled = game(Seat::Red, "AC");
    assert_eq!(memory.bases(&meddled), [None, None]);
    assert!(memory.learn(&meddled, Conclusion::Resigned, 2));
    assert_eq!(choices(&memory, &MoveHistory::new(Seat::Red)), [(Pit::B, Basis::Remembered)]);
    assert_eq!(memory.pruned(), 1, "a resignation proves nothing");
}

#[test]
fn an_unfinished_game_teaches_nothing() {
    let mut memory = Memory::default();
    assert!(!memory.learn(&game(Seat::Red, &LOSS[..8]), Conclusion::Board, 1));
    assert!(!memory.learn(&game(Seat::Red, &LOSS[..9]), Conclusion::Resigned, 1));
    assert_eq!(memory, Memory::default());
}

#[test]
fn a_game_that_ends_again_after_an_undo_teaches_more_but_counts_once() {
    let mut memory = Memory::default();
    memory.learn(&game(Seat::Red, LOSS), Conclusion::Board, 7);
    memory.learn(&game(Seat::Red, "BDADBCBDADBCADBD"), Conclusion::Board, 7);
    assert_eq!((games_counted(&memory), memory.results().len(), memory.pruned()), (1, 1, 2));
}

#[test]
fn it_prunes_only_losing_moves_and_resigns_only_lost_positions() {
    let (mut pruned, mut resigned) = (0, 0);
    for seed in 0..200 {
        let (mut memory, mut rng) = (Memory::default(), Rng::new(seed));
        let visitor = Visitor::any(&mut rng);
        for id in 0..120 {
            let (game, ending) = visitor.play(&memory, any_seat(&mut rng), &mut rng);
            if ending == Conclusion::Resigned {
                assert!(game.turn().moves().all(|pit| loses(game.turn(), pit)), "seed {seed}");
                resigned += 1;
            }
            memory.learn(&game, ending, id);
            for &turn in Turn::all() {
                for pit in turn.moves().filter(|&pit| memory.knowledge.is_pruned(turn, pit)) {
                    assert!(turn.computer && loses(turn, pit), "seed {seed}");
                }
            }
        }
        pruned += memory.pruned();
    }
    assert!(pruned > 1000 && resigned > 1000, "{pruned} pruned, {resigned} resigned");
}

#[test]
fn it_never_loses_twice_by_the_same_moves_unless_it_had_no_other_choice() {
    let mut repeats = 0;
    for seed in 0..300 {
        let (mut memory, mut rng) = (Memory::default(), Rng::new(seed));
        let visitor = Visitor { meddling: false, ..Visitor::any(&mut rng) };
        let mut losses = Vec::new();
        for id in 0..120 {
            let (game, ending) = visitor.play(&memory, any_seat(&mut rng), &mut rng);
            if losses.contains(&game) {
                let mut own = game.steps.iter().filter(|(turn, _)| turn.computer);
                assert!(own.all(|&(turn, _)| memory.knowledge.is_lost(turn)), "seed {seed}");
                repeats += 1;
            }
            memory.learn(&game, ending, id);
            losses.extend(game.turn().computer.then_some(game));
        }
    }
    assert!(repeats > 0, "going second against best play, it runs out of choices");
}

/// The median and the most of its losses in 400 games that it starts, over 1,000 seeds.
///
/// The opponent never lets a win slip. It may also hurry to win, or drag out a loss; if it does
/// both, it is the Perfect level. Among the moves that are left it picks at random.
fn losses_to_perfect_play(hurries: bool, drags: bool) -> (u32, u32) {
    let replies = |&turn: &Turn| {
        let merit = |pit| match solver::value(turn, pit) {
            Value::Win(plies) => 1000 - plies * u16::from(hurries),
            Value::Loss(plies) => plies * u16::from(drags),
            Value::Estimate(_) => unreachable!(),
        };
        let best = turn.moves().map(merit).max();
        turn.moves().filter(|&pit| Some(merit(pit)) == best).collect()
    };
    let replies: Vec<Vec<Pit>> = Turn::all().iter().map(replies).collect();
    let losses = |seed| {
        let (mut memory, mut rng) = (Memory::default(), Rng::new(seed));
        let mut reply = |turn: Turn, rng: &mut Rng| rng.pick(&replies[turn.index()]).copied();
        (0..400).for_each(|_| drop(memory.spar(Seat::Red, &mut reply, &mut rng)));
        assert_eq!(games_counted(&memory), 400);
        memory.totals().trained.lost
    };
    let mut losses: Vec<_> = (0..1000).map(losses).collect();
    losses.sort_unstable();
    let (median, most) = (losses[500], losses[999]);
    println!("hurries {hurries}, drags {drags}: median {median} losses, most {most}");
    (median, most)
}

#[test]
fn starting_400_games_against_the_perfect_level_it_loses_only_a_few() {
    let (median, most) = losses_to_perfect_play(true, true);
    assert!((1..=8).contains(&median) && most <= 19);
}

#[test]
fn a_perfect_opponent_that_varies_its_play_finds_more_holes_but_not_many() {
    for (hurries, drags) in [(true, false), (false, true), (false, false)] {
        let (median, most) = losses_to_perfect_play(hurries, drags);
        assert!((5..=12).contains(&median) && most <= 28);
    }
}

#[test]
fn the_perfect_sparring_partner_wins_every_game_that_it_starts() {
    let (mut memory, mut rng) = (Memory::default(), Rng::new(1));
    for _ in 0..200 {
        let result = memory.train(Sparring::Perfect, &mut rng).result;
        assert!(result.started || !result.won);
    }
    let opened = game(Seat::Green, "D");
    assert!(choices(&memory, &opened).iter().all(|&(_, basis)| basis == Basis::Hopeless));
}

#[test]
fn in_training_the_loser_starts_and_every_game_is_counted() {
    let (mut memory, mut starter) = (Memory::default(), Seat::Green);
    let mut results = Vec::new();
    for round in 0..900 {
        let sparring = [Sparring::Perfect, Sparring::Random][round % 2];
        let bout = memory.train(sparring, &mut Rng::new(round as u64 % 50));
        assert_eq!(bout.game.starter(), starter);
        starter = bout.game.board().seat_to_move();
        results.push(bout.result);
    }
    assert_eq!(memory.results(), results[500..]);
    let won = results.iter().filter(|result| result.won).count() as u32;
    assert_eq!((memory.totals().trained.won, memory.totals().trained.lost), (won, 900 - won));
}
