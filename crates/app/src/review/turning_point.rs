//! The move that decided a game.

use parlour_coach::{Mistake, Review};
use parlour_engine::record::Record;

/// The loser's last serious mistake. Where the side that stood better resigned, no move decided it.
pub fn turning_point<'a>(record: &Record, review: &'a Review) -> Option<&'a Mistake> {
    let is_losers =
        |it: &&Mistake| record.resigned.is_none_or(|seat| record.setup().seat(it.player) == seat);
    review.losing_move().filter(is_losers)
}
