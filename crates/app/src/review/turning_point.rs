//! The move that decided a game.

use parlour_coach::{Mistake, Review};
use parlour_engine::record::{Record, Termination};

/// The loser's last serious mistake. Where the side that stood better resigned or ran out of time, no move decided it.
pub fn turning_point<'a>(record: &Record, review: &'a Review) -> Option<&'a Mistake> {
    let is_losers = |it: &&Mistake| {
        record
            .termination
            .and_then(Termination::loser)
            .is_none_or(|seat| record.setup().seat(it.player) == seat)
    };
    review.losing_move().filter(is_losers)
}
