//! Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".

use std::f64::consts::{LN_10, PI};

/// Rating points to one unit of log-odds.
const SCALE: f64 = 400.0 / LN_10;
/// The system constant τ, which limits how fast the volatility changes.
const TAU: f64 = 0.5;
/// How closely the new volatility is found.
const TOLERANCE: f64 = 1e-6;
/// The deviation of a player of whom nothing is known.
const UNKNOWN: f64 = 350.0;
/// A rating is provisional while its deviation is above this.
const PROVISIONAL: f64 = 110.0;

/// A strength, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The best guess. A lead of 400 means odds of ten to one.
    pub value: f64,
    /// Its standard deviation: the truth is within twice this, 19 times in 20.
    pub deviation: f64,
    /// How much the strength is thought to drift in one period, in log-odds.
    pub volatility: f64,
}

/// The expected score of a player who leads by so many rating points.
pub(super) fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

impl Rating {
    /// The rating of a newcomer, who is guessed to be this strong.
    pub const fn unknown(value: f64) -> Self {
        Self::measured(value, UNKNOWN)
    }

    /// A strength that has been measured with this deviation.
    pub const fn measured(value: f64, deviation: f64) -> Self {
        Self { value, deviation, volatility: 0.06 }
    }

    /// Whether too little is known for the value to mean much.
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL
    }

    /// The rating after so many periods without a game: the same, but less sure.
    #[must_use]
    pub fn after_rest(self, periods: f64) -> Self {
        let drift = SCALE * self.volatility * periods.sqrt();
        Self { deviation: self.deviation.hypot(drift).min(UNKNOWN), ..self }
    }

    /// The rating after one period's games: each an opponent, and a score of 1, ½ or 0.
    #[must_use]
    pub fn after(self, games: &[(Self, f64)]) -> Self {
        let (mut information, mut surprise) = (0.0, 0.0);
        for (opponent, score) in games {
            let weight = (1.0 + 3.0 * (opponent.deviation / SCALE / PI).powi(2)).sqrt().recip();
            let expected = expected_score(weight * (self.value - opponent.value));
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        if information == 0.0 {
            return self.after_rest(1.0);
        }
        let volatility = self.next_volatility(information.recip(), surprise / information);
        let before = (self.deviation / SCALE).powi(2) + volatility.powi(2);
        let variance = (before.recip() + information).recip();
        Self {
            value: self.value + SCALE * variance * surprise,
            deviation: (SCALE * variance.sqrt()).min(UNKNOWN),
            volatility,
        }
    }

    /// The paper's step 5, by the Illinois method. `variance` is its v, and `improvement` its Δ.
    fn next_volatility(self, variance: f64, improvement: f64) -> f64 {
        let spread = (self.deviation / SCALE).powi(2) + variance;
        let (excess, start) = (improvement.powi(2) - spread, 2.0 * self.volatility.ln());
        let slope = |x: f64| {
            x.exp() * (excess - x.exp()) / (2.0 * (spread + x.exp()).powi(2))
                - (x - start) / (TAU * TAU)
        };
        let (mut a, mut b) = (start, if excess > 0.0 { excess.ln() } else { start - TAU });
        while excess <= 0.0 && slope(b) < 0.0 {
            b -= TAU;
        }
        let (mut at_a, mut at_b) = (slope(a), slope(b));
        while (b - a).abs() > TOLERANCE {
            let c = a + (a - b) * at_a / (at_b - at_a);
            let at_c = slope(c);
            (a, at_a) = if at_c * at_b <= 0.0 { (b, at_b) } else { (a, at_a / 2.0) };
            (b, at_b) = (c, at_c);
        }
        (a / 2.0).exp()
    }
}
