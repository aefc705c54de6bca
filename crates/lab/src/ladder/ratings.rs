//! From matches to ratings. Each comes from matches against neighbours, because Adaptive needs to
//! know how close players compare, and lopsided matches say little.

use std::{io, ops::RangeInclusive};

use parlour_app::rating::{Ladder, Strength};
use parlour_engine::game::{Game, Level, Rng};

use super::{
    contestant::Contestant,
    measurement::{Measurement, Observer},
};

/// The lowest rung's rating, which fixes the scale.
const BOTTOM: f64 = 400.0;
/// What a rung should score against the one below, in percent.
const STEP: RangeInclusive<f64> = 58.0..=80.0;
/// Pairs of games in each match that looks for a named level's neighbours.
const PROBE: u32 = 20;

/// Rates every rung and named level, from so many pairs of games between neighbouring rungs.
pub fn measure(
    game: Game,
    pairs: u32,
    rng: &mut Rng,
    observe: &mut Observer,
) -> io::Result<Ladder> {
    let mut strengths = vec![(game.rungs()[0], Strength { rating: BOTTOM, edge: 0.0 })];
    for (index, &rung) in game.rungs().iter().enumerate().skip(1) {
        let (below, Strength { rating, .. }) = strengths[index - 1];
        let score = Contestant::level(game, rung).play_match(
            &mut Contestant::level(game, below),
            game,
            pairs,
            rng,
        );
        let (lead, edge) = score.lead_and_edge();
        observe(Measurement::Match(score, Some(STEP)))?;
        strengths.push((rung, rounded(rating + lead, edge)));
    }
    // The lowest has no rung below it to measure its edge against.
    strengths[0].1.edge = strengths[1].1.edge;

    let rungs = strengths.clone();
    for &level in game.levels() {
        // The top rung is the strongest level, but for any limit on its nodes.
        let strength = match level == game.strongest() {
            true => rungs[rungs.len() - 1].1,
            false => rate_level(game, level, &rungs, pairs.div_ceil(2), rng, observe)?,
        };
        strengths.push((level, strength));
    }
    Ok(Ladder::new(game, strengths).expect("every rung is measured"))
}

/// A named level's strength, from so many pairs of games against the rungs on each side of it.
fn rate_level(
    game: Game,
    level: Level,
    rungs: &[(Level, Strength)],
    pairs: u32,
    rng: &mut Rng,
    observe: &mut Observer,
) -> io::Result<Strength> {
    let mut contestant = Contestant::level(game, level);
    let mut play_match =
        |rung, pairs| contestant.play_match(&mut Contestant::level(game, rung), game, pairs, rng);
    let beaten =
        rungs.partition_point(|&(rung, _)| play_match(rung, PROBE.min(pairs)).percent() >= 50.0);
    let above = beaten.clamp(1, rungs.len() - 1);
    let (mut rating, mut edge) = (0.0, 0.0);
    for &(rung, strength) in &rungs[above - 1..=above] {
        let score = play_match(rung, pairs);
        let (lead, own_edge) = score.lead_and_edge();
        observe(Measurement::Match(score, None))?;
        rating += (strength.rating + lead) / 2.0;
        edge += own_edge / 2.0;
    }
    Ok(rounded(rating, edge))
}

/// To whole points, as the file has them.
fn rounded(rating: f64, edge: f64) -> Strength {
    let whole = |points: f64| f64::from(points.round() as i32);
    Strength { rating: whole(rating), edge: whole(edge) }
}
