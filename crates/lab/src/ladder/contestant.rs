//! Players, and games between them in this process.

use parlour_engine::game::{
    Game, Goal, Level, Notation, Outcome, Player, Position, Rng, Setup, Task,
};

/// The most by which one side's results count as a lead, in rating points: 99 wins in 100.
const LARGEST_LEAD: f64 = 800.0;

/// Gives the move for a position and a seed.
type Chooser = Box<dyn FnMut(&dyn Position, u64) -> Notation>;

/// A level or a script.
pub struct Contestant {
    pub name: &'static str,
    choose: Chooser,
}

impl Contestant {
    pub fn level(game: Game, level: Level) -> Self {
        let mut thinker = parlour_players::thinker(game);
        let choose = move |position: &dyn Position, seed| {
            thinker.think(position, Task::new(Goal::Play(level), seed)).lines[0].moves[0].clone()
        };
        Self { name: level.name, choose: Box::new(choose) }
    }

    pub fn script(name: &'static str, script: fn(&dyn Position, &mut Rng) -> Notation) -> Self {
        Self { name, choose: Box::new(move |position, seed| script(position, &mut Rng::new(seed))) }
    }

    /// Plays one game from the start, under the game's default rules, as `side`.
    pub fn play(&mut self, other: &mut Self, game: Game, side: Player, rng: &mut Rng) -> Outcome {
        let mut position = Setup::new(game, game.default_options()).start();
        loop {
            if let Some(outcome) = position.outcome() {
                return outcome;
            }
            let mover = if position.to_move() == side { &mut *self } else { &mut *other };
            let notation = (mover.choose)(&*position, rng.bits());
            position.play_written(&notation).expect("contestants play legal moves");
        }
    }

    /// Plays so many pairs of games, with sides swapped.
    pub fn play_match(
        &mut self,
        other: &mut Self,
        game: Game,
        pairs: u32,
        rng: &mut Rng,
    ) -> MatchScore {
        let shares = Player::BOTH.map(|side| {
            let points = |_| match self.play(other, game, side, rng) {
                Outcome::Win(winner) => f64::from(winner == side),
                Outcome::Draw => 0.5,
            };
            (0..pairs).map(points).sum::<f64>() / f64::from(pairs)
        });
        MatchScore { names: [self.name, other.name], shares }
    }
}

/// The result of a match, for the first of its two contestants.
pub struct MatchScore {
    /// Its name, and the other's.
    pub names: [&'static str; 2],
    /// Its share of the points when moving first, and when moving second.
    pub shares: [f64; 2],
}

impl MatchScore {
    /// Its share of all the points, in percent.
    pub fn percent(&self) -> f64 {
        50.0 * (self.shares[0] + self.shares[1])
    }

    /// Its lead in rating points, and what moving first is worth. Moving first it leads by their
    /// sum, and moving second by their difference.
    pub fn lead_and_edge(&self) -> (f64, f64) {
        let lead = |share: f64| 400.0 * (share / (1.0 - share)).log10();
        let [first, second] =
            self.shares.map(|share| lead(share).clamp(-LARGEST_LEAD, LARGEST_LEAD));
        (f64::midpoint(first, second), (first - second) / 2.0)
    }
}
