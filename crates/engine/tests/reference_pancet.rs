//! The four games in Mark Bondurant's notes, played by the real learner.

use std::{env, fs, path::Path};

use parlour_engine::{
    game::{Basis, Rng, Seat},
    pancet::{Conclusion, Memory, MoveHistory, Pit},
};

/// A generator whose next guess between `A` and `B` falls on `pit`.
fn loaded_coin(pit: Pit) -> Rng {
    let falls = |rng: &Rng| rng.clone().pick(&[Pit::A, Pit::B]) == Some(&pit);
    (0..).map(Rng::new).find(falls).unwrap()
}

#[test]
#[ignore = "needs the reference data"]
fn guessing_b_a_a_a_it_plays_the_four_games_of_the_notes() {
    let folder = env::var("PARLOUR_DATA").expect("PARLOUR_DATA names the reference data");
    let notes = fs::read_to_string(Path::new(&folder).join("pancet-games.txt")).unwrap();
    let mut memory = Memory::default();
    let mut guesses = [Pit::B, Pit::A, Pit::A, Pit::A].into_iter().peekable();
    let mut moves = 0;
    for (id, line) in (0..).zip(notes.lines().filter(|line| !line.starts_with('#'))) {
        let (result, steps) = line.split_once(' ').unwrap();
        let mut game = MoveHistory::new(Seat::Red);
        for step in steps.split(' ') {
            let mut coin = loaded_coin(guesses.peek().copied().unwrap_or(Pit::A));
            let pit = match memory.choose(&game, &mut coin) {
                Some(choice) if choice.basis == Basis::Guess => {
                    assert_eq!(Some(choice.pit), guesses.next());
                    choice.pit
                }
                Some(choice) => choice.pit,
                None => Pit::read(&step[..1]).unwrap(),
            };
            game.try_play(pit).unwrap();
            assert_eq!(format!("{pit}:{}", game.board().pattern()), step, "game {id}");
            moves += 1;
        }
        assert!(memory.learn(&game, Conclusion::Board, id));
        assert_eq!(memory.results()[id as usize].won, result == "win");
    }
    assert_eq!((moves, guesses.next()), (71, None));
}
