//! Sowing, refusals, and the size of the game.

use super::{LOSS, game};
use crate::{
    game::{Outcome, Player, Position, Seat, Words},
    pancet::{Board, Pit, Sowing, board::Turn, solver},
};

fn board(moves: &str) -> Board {
    *game(Seat::Red, moves).board()
}

#[test]
fn stones_are_sown_clockwise_through_the_emptied_pit() {
    let mut board = board("BDADB");
    assert_eq!(board.pattern().to_string(), "0060");
    let pits = vec![Pit::A, Pit::B, Pit::D, Pit::C, Pit::A, Pit::B];
    assert_eq!(board.sowing(Pit::C), Sowing { pits, last_leaves: false });
    assert_eq!(board.sowing(Pit::D), Sowing { pits: vec![], last_leaves: false });
    assert!(board.play_written(" c ").unwrap().taken.is_empty());
    assert_eq!(board.pattern().to_string(), "2211");
}

#[test]
fn a_last_stone_in_an_empty_pit_leaves_the_game() {
    let mut board = board("BDAD");
    assert_eq!(board.sowing(Pit::B), Sowing { pits: vec![Pit::D], last_leaves: true });
    assert_eq!(board.explain("B"), "takes a stone out and leaves only one reply");
    assert_eq!(board.play_written("b").unwrap().taken, ["D"]);
    assert_eq!(board.pattern().total(), 6);
}

#[test]
fn the_sowing_that_is_shown_adds_up_to_the_move_that_is_played() {
    for &turn in Turn::all() {
        for pit in turn.moves() {
            let Sowing { pits, last_leaves } = turn.pattern.sowing(pit);
            let mut stones = Pit::ALL.map(|pit| turn.pattern.stones(pit));
            stones[pit as usize] = 0;
            let (&last, before) = pits.split_last().unwrap();
            before.iter().for_each(|&pit| stones[pit as usize] += 1);
            assert_eq!(last_leaves, stones[last as usize] == 0);
            stones[last as usize] += u8::from(!last_leaves);
            assert_eq!(stones, Pit::ALL.map(|each| turn.after(pit).pattern.stones(each)));
        }
    }
}

#[test]
fn a_player_with_no_stones_on_their_turn_loses() {
    let board = board(LOSS);
    assert_eq!(board.outcome(), Some(Outcome::Win(Player::Second)));
    assert!(board.legal_moves().is_empty() && board.solved_moves(0).is_empty());
    assert_eq!(
        board.describe(["Pancet", "You"]),
        "Four pits, sown in the order A, B, D, C. Pancet: no stones in A, no stones in B. \
         You: 4 stones in C, no stones in D."
    );
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    for (moves, text, cause) in [
        ("", "AB", "“AB” is not a pit"),
        ("", "", "is not a pit"),
        ("", "c", "C is on the other side: this turn is for A or B."),
        ("BD", "B", "B is empty"),
        (LOSS, "C", "The game is over."),
    ] {
        let mut tried = board(moves);
        let refusal = tried.play_written(text).unwrap_err().0;
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(tried, board(moves));
    }
}

#[test]
fn there_are_374_positions_and_none_is_drawn() {
    assert_eq!(solver::solve().iter().flatten().count(), 990);
    assert_eq!(Turn::possible().len(), 990);
    assert_eq!(Turn::all().len(), 374);
    for starter in [Seat::Green, Seat::Red] {
        assert_eq!(Turn::reachable(&[Turn::first(starter)]).len(), 331);
    }
}

#[test]
fn move_sequences_match_an_independent_count() {
    for starter in [Seat::Green, Seat::Red] {
        let counts = [0, 5, 10, 15, 20, 25].map(|depth| Board::new(starter).perft(depth));
        assert_eq!(counts, [1, 17, 129, 519, 1138, 1561]);
    }
}
