//! The score of a match, and how far it can be trusted.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    time::Duration,
};

use parlour_engine::game::{Notation, Outcome};

use super::referee::{FinishedGame, Termination, engine_index};

/// Results from the first engine's side. Points are counted in halves.
#[derive(Default)]
pub struct MatchResults {
    names: [String; 2],
    /// Games by their points: lost, drawn, won.
    games: [usize; 3],
    /// Finished pairs by their points, from both games lost to both won.
    pairs: [usize; 5],
    /// The points of each pair that still waits for its other game.
    halves: HashMap<usize, usize>,
    /// Each game's moves, with the engine who began it.
    distinct: HashSet<(usize, Vec<Notation>)>,
    forfeits: [usize; 2],
    times: [Vec<Duration>; 2],
}

impl MatchResults {
    pub fn new(names: [String; 2]) -> Self {
        Self { names, ..Self::default() }
    }

    pub fn add(&mut self, played: &FinishedGame) {
        let points = match played.outcome {
            Outcome::Win(winner) => 2 - 2 * engine_index(played.index, winner),
            Outcome::Draw => 1,
        };
        self.games[points] += 1;
        match self.halves.remove(&(played.index / 2)) {
            Some(other) => self.pairs[points + other] += 1,
            None => self.halves.extend([(played.index / 2, points)]),
        }
        if let (Termination::Forfeit(_), Outcome::Win(winner)) =
            (&played.termination, played.outcome)
        {
            self.forfeits[engine_index(played.index, winner.other())] += 1;
        }
        self.distinct.insert((played.index % 2, played.moves.clone()));
        for (all, times) in self.times.iter_mut().zip(&played.times) {
            all.extend(times);
        }
    }

    pub fn games(&self) -> usize {
        self.games.iter().sum()
    }

    pub const fn pairs(&self) -> [usize; 5] {
        self.pairs
    }

    pub fn has_forfeits(&self) -> bool {
        self.forfeits != [0; 2]
    }

    /// `+3 =0 -1`
    pub fn standing(&self) -> String {
        let [lost, drawn, won] = self.games;
        format!("+{won} ={drawn} -{lost}")
    }
}

impl fmt::Display for MatchResults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], games) = (&self.names, self.games());
        let percent = 50.0 * (self.games[1] + 2 * self.games[2]) as f64 / games as f64;
        writeln!(f, "{first} against {second}, {games} games")?;
        writeln!(f, "Score    {percent:.1}% ({})", self.standing())?;
        if let Some([low, score, high]) = interval(self.pairs) {
            writeln!(f, "Elo      {} (95%: {} to {})", elo(score), elo(low), elo(high))?;
        }
        let [none, quarter, split, most, all] = self.pairs;
        writeln!(f, "Pairs    {} won, {split} split, {} lost", most + all, none + quarter)?;
        for (name, times) in self.names.iter().zip(&self.times).filter(|(_, t)| !t.is_empty()) {
            let mut times: Vec<_> = times.iter().map(|time| time.as_secs_f64() * 1e3).collect();
            times.sort_by(f64::total_cmp);
            let median = times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]);
            let (mean, longest) =
                (times.iter().sum::<f64>() / times.len() as f64, times[times.len() - 1]);
            writeln!(
                f,
                "Time     {name}: median {median:.2} ms a move, mean {mean:.2}, longest {longest:.2}"
            )?;
        }
        for (name, forfeits) in self.names.iter().zip(self.forfeits).filter(|&(_, n)| n > 0) {
            writeln!(f, "Forfeits {name}: {forfeits}")?;
        }
        match games - self.distinct.len() {
            0 => Ok(()),
            repeats => writeln!(f, "Repeats  {repeats} of the games had been played before"),
        }
    }
}

/// The mean score of the pairs, between the ends of its 95% interval.
///
/// The two games of a pair share an opening, so the pair is the sample. The interval is Wilson's,
/// for as many coin tosses as would have the variance seen, which keeps it within 0 and 1. Pairs
/// that all agree show no variance, and then each counts as one toss.
fn interval(pairs: [usize; 5]) -> Option<[f64; 3]> {
    const Z: f64 = 1.96;
    let count = Some(pairs.iter().sum::<usize>()).filter(|&count| count > 0)? as f64;
    let average = |of: &dyn Fn(f64) -> f64| {
        (0..).zip(pairs).map(|(points, n)| n as f64 * of(f64::from(points) / 4.0)).sum::<f64>()
            / count
    };
    let mean = average(&|score| score);
    let (variance, of_a_coin) = (average(&|score| (score - mean).powi(2)), mean * (1.0 - mean));
    let tosses = if variance > 0.0 { count * of_a_coin / variance } else { count };
    let pull = Z * Z / tosses;
    let reach = (pull * of_a_coin + pull * pull / 4.0).sqrt();
    let end = |reach: f64| (mean + pull / 2.0 + reach) / (1.0 + pull);
    Some([end(-reach), mean, end(reach)])
}

/// The difference in rating that predicts this score.
fn elo(score: f64) -> String {
    const ROUNDING: f64 = 1e-9;
    match score {
        ..ROUNDING => "-inf".into(),
        _ if score > 1.0 - ROUNDING => "+inf".into(),
        _ => format!("{:+}", (400.0 * (score / (1.0 - score)).log10()).round() as i32),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ratings(pairs: [usize; 5]) -> [String; 3] {
        interval(pairs).unwrap().map(elo)
    }

    #[test]
    fn pairs_without_splits_have_wilsons_interval() {
        // The textbook interval for 75 in 100 is 0.657 to 0.825.
        let ends = interval([25, 0, 0, 0, 75]).unwrap().map(|end| (end * 1e3).round());
        assert_eq!(ends, [657.0, 750.0, 825.0]);
        assert_eq!(ratings([25, 0, 0, 0, 75]), ["+113", "+191", "+269"]);
    }

    #[test]
    fn split_pairs_narrow_the_interval() {
        let width = |pairs| interval(pairs).map(|[low, _, high]| high - low).unwrap();
        assert!(width([10, 0, 80, 0, 10]) < width([50, 0, 0, 0, 50]) / 2.0);
    }

    #[test]
    fn pairs_that_all_agree_still_leave_doubt() {
        assert_eq!(ratings([0, 0, 0, 0, 10]), ["+166", "+inf", "+inf"]);
        assert_eq!(ratings([10, 0, 0, 0, 0]), ["-inf", "-inf", "-166"]);
        // Five tosses in ten: 0.2366 to 0.7634, which is 203.505 Elo either way.
        assert_eq!(ratings([0, 0, 10, 0, 0]), ["-204", "+0", "+204"]);
    }
}
