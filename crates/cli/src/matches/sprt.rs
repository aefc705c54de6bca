//! The sequential probability ratio test: play until the games tell two guesses at the Elo apart.
//!
//! This is the generalised test, on pairs of games. Each guess stands for the likeliest spread of
//! the pairs' scores that has its mean, so no share of split pairs is assumed.

use std::fmt;

/// The chance of passing at the lower Elo, and that of failing at the higher.
const ERROR: f64 = 0.05;
/// What is counted for a score that no pair has had, so that it is not taken to be impossible.
const UNSEEN: f64 = 1e-3;

/// Two guesses at how many Elo points the first engine is ahead by.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    lower: f64,
    higher: f64,
}

/// How a test stands.
pub struct SprtState {
    test: Sprt,
    /// The logarithm of how much likelier the games are at the higher Elo than at the lower.
    ratio: f64,
}

impl Sprt {
    pub fn read(text: &str) -> Result<Self, &'static str> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let (lower, higher) = text
            .split_once(',')
            .and_then(|(lower, higher)| elo(lower).zip(elo(higher)))
            .ok_or("write two Elo differences from -1000 to 1000, such as 0,20")?;
        if lower < higher { Ok(Self { lower, higher }) } else { Err("put the lower Elo first") }
    }

    /// `pairs` counts the pairs by their half points, from both games lost to both won.
    pub fn after(self, pairs: [usize; 5]) -> SprtState {
        let counts = pairs.map(|count| (count as f64).max(UNSEEN));
        SprtState { test: self, ratio: misfit(counts, self.lower) - misfit(counts, self.higher) }
    }
}

impl SprtState {
    fn bound() -> f64 {
        ((1.0 - ERROR) / ERROR).ln()
    }

    pub fn has_passed(&self) -> bool {
        self.ratio >= Self::bound()
    }

    pub fn is_decided(&self) -> bool {
        self.ratio.abs() >= Self::bound()
    }
}

impl fmt::Display for SprtState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match (self.is_decided(), self.has_passed()) {
            (false, _) => "undecided",
            (true, true) => "passed",
            (true, false) => "failed",
        };
        let (Sprt { lower, higher }, ratio, bound) = (self.test, self.ratio, Self::bound());
        write!(f, "{verdict} for {higher:+} against {lower:+} Elo (LLR {ratio:.2} of ±{bound:.2})")
    }
}

/// By how much the log-likelihood of `counts` falls if their mean must be what `elo` predicts.
fn misfit(counts: [f64; 5], elo: f64) -> f64 {
    let mean = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
        (0..).zip(counts).map(|(points, n)| n * term(f64::from(points) / 4.0 - mean)).sum()
    };
    // The likeliest spread divides each share by 1 + tilt × (its score − the mean).
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..50 {
        let tilt = f64::midpoint(low, high);
        *if sum(&|gap| gap / (1.0 + tilt * gap)) > 0.0 { &mut low } else { &mut high } = tilt;
    }
    sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
}

#[cfg(test)]
mod tests {
    use parlour_engine::game::Rng;

    use super::*;

    #[test]
    fn without_splits_it_is_walds_test_of_a_coin() {
        let chance = 1.0 / (1.0 + 10_f64.powf(-0.25));
        let wald = 60.0 * (chance / 0.5).ln() + 40.0 * ((1.0 - chance) / 0.5).ln();
        let ratio = Sprt::read("0,100").unwrap().after([40, 0, 0, 0, 60]).ratio;
        assert!((ratio - wald).abs() < 0.01, "{ratio}, {wald}");
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_at_either_guess() {
        let (test, mut rng) = (Sprt::read("0,70.4").unwrap(), Rng::new(1));
        // Of a hundred pairs, so many are lost and so many won: scores of 50% and of 60%.
        for (lost, won, should_pass) in [(20, 20, false), (10, 30, true)] {
            let mut errs = || {
                let mut pairs = [0; 5];
                while !test.after(pairs).is_decided() {
                    let draw = rng.below(100);
                    pairs[if draw < lost { 0 } else { 2 + 2 * usize::from(draw < lost + won) }] +=
                        1;
                }
                test.after(pairs).has_passed() != should_pass
            };
            let errors = (0..300).filter(|_| errs()).count();
            assert!((3..=24).contains(&errors), "{errors} of 300");
        }
    }

    #[test]
    fn bad_guesses_are_refused() {
        for text in ["", "5", "0,", "a,b", "0,nan", "0,inf", "0,5,10"] {
            assert!(Sprt::read(text).unwrap_err().starts_with("write two"), "{text}");
        }
        assert_eq!(Sprt::read("5,5").unwrap_err(), "put the lower Elo first");
    }
}
