//! Reasons for the turning points of real games, with a much smaller search than the page's.

mod support;

use std::{env, path::Path};

use support::games;

const NODES: u64 = 15_000;
const GAMES: usize = 8;

#[test]
#[ignore = "needs the reference data"]
fn most_real_turning_points_get_a_reason_and_no_reason_is_false() {
    let folder = env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA names the reference data");
    let mut explained = 0;
    for game in games::decided(&Path::new(&folder).join("pente-games.pgn")).step_by(97).take(GAMES)
    {
        let review = games::review(&game, NODES, None);
        for mistake in review.mistakes() {
            let Some(verdict) = games::verdict(&game, &review, mistake) else { continue };
            assert_eq!(verdict, Ok(()), "game {}: {mistake:?}", game.number);
            explained += usize::from(review.losing_move() == Some(mistake));
        }
    }
    assert!(explained > GAMES / 2, "{explained} of {GAMES}");
}
