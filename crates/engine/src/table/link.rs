//! A game as named parameters: the query of a link, or a host page's `parlour:new`.

use super::{First, History, Key, Options, options::choose};
use crate::{
    game::{Seat, Setup, quoted},
    games::Game,
};

/// The most moves that a link may hold.
const MOST_MOVES: usize = 2000;

/// Names and values, already percent-decoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(pub Vec<(String, String)>);

impl Params {
    /// The last value given for `name`.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rev().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether `name` is one of the parameters that describe a game.
    pub(super) fn describes_game(name: &str) -> bool {
        ["game", "moves", "seed"].contains(&name) || Key::ALL.iter().any(|key| key.id() == name)
    }

    /// The game that the parameters name, if they name one.
    pub(super) fn game(&self) -> Option<Result<Game, String>> {
        let games = Game::ALL.map(|game| (game.id(), game));
        self.get("game").map(|text| choose("game", text, &games))
    }
}

/// The game that some parameters ask for, with the usual value in place of each bad one.
pub(super) struct Link {
    pub options: Options,
    pub seed: Option<u64>,
    /// The game so far, if moves were given.
    pub history: Option<History>,
    /// A sentence for each thing that was wrong.
    pub faults: Vec<String>,
}

impl Link {
    /// Reads `params` over the options `in_use`. A link with moves starts from the usual options
    /// instead, so that it means the same to every visitor.
    pub fn read(game: Game, params: &Params, in_use: Options) -> Self {
        let usual = Options::usual(game);
        let mut faults = Vec::new();
        let moves = params.get("moves").and_then(|text| {
            let moves = text.split([',', ' ']).filter(|word| !word.is_empty());
            let moves: Vec<_> = moves.take(MOST_MOVES + 1).map(String::from).collect();
            if moves.len() > MOST_MOVES {
                faults.push("There are over 2,000 moves, so none was played.".into());
                return None;
            }
            Some(moves)
        });
        let mut options = if moves.is_some() { usual } else { in_use };
        for key in Key::ALL {
            if let Some(Err(fault)) = params.get(key.id()).map(|text| options.set(game, key, text))
            {
                faults.push(fault);
                options.set(game, key, &usual.get(key)).expect("usual values are valid");
            }
        }
        let seed = params.get("seed").and_then(|text| {
            let fault = || format!("{} is not a seed, which is a whole number.", quoted(text));
            text.trim().parse().map_err(|_| faults.push(fault())).ok()
        });
        let history = moves.filter(|moves| !moves.is_empty()).map(|moves| {
            let setup = implied_setup(game, params, &options, &moves[0]);
            options.size = setup.size;
            let (history, fault) = History::replayed(game, setup, &moves);
            faults.extend(fault);
            history
        });
        Self { options, seed, history, faults }
    }

    /// The query that opens the position shown. Every character in it is safe in a URL.
    pub fn write(options: &Options, history: &History) -> String {
        let game = history.game();
        let first = match history.setup().starter {
            Seat::You => First::You,
            Seat::Computer => First::Computer,
        };
        let (options, usual) = (Options { first, ..*options }, Options::usual(game));
        let mut query = format!("game={}", game.id());
        for key in Key::ALL.into_iter().filter(|key| key.applies_to(game)) {
            let rare = matches!(key, Key::Players | Key::Resign);
            if !rare || options.get(key) != usual.get(key) {
                query += &format!("&{}={}", key.id(), options.get(key));
            }
        }
        query + "&moves=" + &history.played().join(",")
    }
}

/// The set-up that `options` give, unless the first move tells a size or a starter that the
/// parameters left open: `K10` is the centre of 19×19, and `A` is one of Pancet's own pits.
fn implied_setup(game: Game, params: &Params, options: &Options, first_move: &str) -> Setup {
    let stated = options.setup(options.first.opener());
    let open = |key: Key| params.get(key.id()).is_none();
    let candidates = [
        Some(stated),
        open(Key::Size).then_some(Setup { size: 19, ..stated }),
        open(Key::First).then_some(Setup { starter: stated.starter.other(), ..stated }),
    ];
    let fits = |setup: &Setup| game.start(*setup).play_written(first_move).is_ok();
    candidates.into_iter().flatten().find(fits).unwrap_or(stated)
}
