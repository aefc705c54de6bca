//! A game as named parameters: the query of a link, or a host page's `parlour:new`.

use parlour_engine::{
    game::{
        BadLayout, BadMove, Game, Layout, OptionSpec, Options, Seat, Setup, TimeControl,
        options::{self, BadValue, Choice, Values},
    },
    record::Record,
    tree::GameTree,
};

/// The most moves that a link may hold.
const MOST_MOVES: usize = parlour_records::limits::LINE;

/// Who gave up after the last move, in a game for two.
const RESIGNED: OptionSpec = OptionSpec::new(
    "resigned",
    "",
    Values::List(&[Choice::new("green", ""), Choice::new("red", "")]),
);
const POSITION: &str = "position";

/// Names and values, already percent-decoded. A link's fragment is the value of [`Self::FRAGMENT`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(pub Vec<(String, String)>);

impl Params {
    /// The name that a link's fragment is given.
    pub const FRAGMENT: &str = "#";

    /// The last value given for `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rev().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The packed record in a link's fragment. One that was cut before its data has none.
    pub fn record(&self) -> Option<&str> {
        const NAME: &str = "record=";
        let fragment = self.get(Self::FRAGMENT).filter(|it| !it.is_empty())?;
        fragment.strip_prefix(NAME).or(NAME.starts_with(fragment).then_some(""))
    }

    /// The names of the parameters that describe a game.
    pub fn game_names() -> Vec<&'static str> {
        let options = Game::every_option().into_iter().map(|spec| spec.id);
        let others = [TimeControl::ID, POSITION, RESIGNED.id];
        ["game", "moves", "seed"].into_iter().chain(options).chain(others).collect()
    }

    /// Whether they say more of a game than which it is.
    pub fn describe_a_game(&self) -> bool {
        let names = Self::game_names();
        self.0.iter().any(|(name, _)| name != "game" && names.contains(&name.as_str()))
    }

    /// The first parameter that does not describe a game, as a fault.
    pub fn stranger(&self) -> Option<Fault> {
        let names = Self::game_names();
        let (name, _) = self.0.iter().find(|(name, _)| !names.contains(&name.as_str()))?;
        Some(Fault::Name(name.clone()))
    }

    /// The game that they are about, if they settle it. Moves are the first game's unless another
    /// is named.
    pub fn game(&self) -> Option<Result<Game, Fault>> {
        let named = self.get("game").map(|text| Game::find(text).map_err(Fault::Value));
        named.or(self.get("moves").map(|_| Ok(Game::ALL[0])))
    }
}

/// Something wrong in a link or a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A parameter's name is not known.
    Name(String),
    /// A value is not one that its parameter takes.
    Value(BadValue),
    /// This is no seed.
    Seed(String),
    /// This is no number of moves.
    Ply(String),
    /// The parameter with this name has this, which is no colour.
    Colour(&'static str, String),
    /// There are too many moves.
    TooLong,
    /// A move is illegal.
    Move(BadMove),
    /// The position is no start for a game.
    Position(BadLayout),
}

/// The game that some parameters ask for, with the default in place of each bad value.
pub struct Link {
    /// The game, with any moves that were given.
    pub tree: GameTree,
    /// Who resigned after them.
    pub resigned: Option<Seat>,
    /// Whether a list of them was, even an empty one, or a position.
    pub has_moves: bool,
    /// Fixes the computer's choice among equal moves.
    pub seed: Option<u64>,
    /// Each thing that was wrong.
    pub faults: Vec<Fault>,
}

impl Link {
    /// Reads `params` over the options `in_use`. A link with moves starts from the defaults
    /// instead, so that it means the same to every visitor.
    pub fn read(game: Game, params: &Params, in_use: Options) -> Self {
        let mut faults = Vec::new();
        let moves = params
            .get("moves")
            .and_then(|text| read_moves(text).map_err(|fault| faults.push(fault)).ok());
        let has_moves = moves.is_some() || params.get(POSITION).is_some();
        let mut options = if has_moves { game.default_options() } else { in_use };
        if let Some(text) = params.get(TimeControl::ID) {
            let read = TimeControl::read(text).map_err(|bad| faults.push(Fault::Value(bad)));
            options.clock = read.unwrap_or_default();
        }
        for any in Game::every_option() {
            let Some(text) = params.get(any.id) else { continue };
            // Another game's option changes nothing, but a bad value of it is still named.
            let spec = game.options.iter().find(|own| own.id == any.id).unwrap_or(any);
            let read = spec.read(text).map_err(|bad| faults.push(Fault::Value(bad)));
            options = options.with(spec.id, spec.choices()[read.unwrap_or(spec.default.into())].id);
        }
        faults.extend(params.get("size").and(options.check().err()).map(Fault::Value));
        let seed = params.get("seed").and_then(|text| {
            text.trim().parse().map_err(|_| faults.push(Fault::Seed(text.into()))).ok()
        });
        let (moves, stated) = (moves.unwrap_or_default(), Setup::new(game, options));
        let layout = params.get(POSITION).and_then(|text| {
            Layout::read(game, &options, text).map_err(|bad| faults.push(Fault::Position(bad))).ok()
        });
        let setup = match (params.get(POSITION), moves.first()) {
            (None, Some(first)) => implied_setup(stated, params, first),
            _ => Setup { layout, ..stated },
        };
        // Moves from a position that could not be read would make some other game.
        let is_lost = params.get(POSITION).is_some() && layout.is_none();
        let (tree, bad) = GameTree::replay(setup, if is_lost { &[] } else { &moves });
        let resigned = params.get(RESIGNED.id).and_then(|text| {
            RESIGNED.read(text).map_err(|bad| faults.push(Fault::Value(bad))).ok()
        });
        let is_open = bad.is_none() && tree.position().outcome().is_none() && options.two_players();
        let resigned = resigned.map(|index| Seat::BOTH[index]).filter(|_| is_open);
        faults.extend(bad.map(Fault::Move));
        Self { tree, resigned, has_moves, seed, faults }
    }

    /// The query that opens the position shown, on the analysis board if `is_analysed`. Every
    /// character in it is safe in a URL.
    pub fn write(record: &Record, is_analysed: bool) -> String {
        let query = Self::query(record.setup(), &record.tree.played(), is_analysed);
        let is_told = record.options().two_players() && record.termination_here().is_some();
        match record.resigned().filter(|_| is_told).zip(query.split_once("&moves=")) {
            // The moves come last, where a full stop after the link does no harm.
            Some((seat, (start, moves))) => {
                format!(
                    "{start}&{}={}&moves={moves}",
                    RESIGNED.id,
                    RESIGNED.choices()[seat.index()].id
                )
            }
            None => query,
        }
    }

    /// The same, for the position after `moves`.
    pub fn query(setup: &Setup, moves: &[String], is_analysed: bool) -> String {
        let Setup { game, options, starter, layout } = *setup;
        let mut query = format!("game={}", game.id);
        for (spec, choice) in options.started_by(starter).iter() {
            if !spec.is_rare || choice != spec.choices()[usize::from(spec.default)] {
                query += &format!("&{}={}", spec.id, choice.id);
            }
        }
        if let Some(clock) = options.clock.filter(|_| !is_analysed) {
            query += &format!("&{}={clock}", TimeControl::ID);
        }
        if let Some(layout) = layout {
            query += &format!("&{POSITION}={layout}");
        }
        if is_analysed {
            query += "&mode=analysis";
        }
        query + "&moves=" + &moves.join(",")
    }
}

/// The moves of a link's `moves` parameter.
pub fn read_moves(text: &str) -> Result<Vec<String>, Fault> {
    // Mail and chat programs take the punctuation after a link for a part of it.
    let text = text.trim_end_matches(['.', ')', ']', '>', '!', '?', ';', ':', '"', '\'']);
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let moves: Vec<_> = words.take(MOST_MOVES + 1).map(String::from).collect();
    if moves.len() > MOST_MOVES { Err(Fault::TooLong) } else { Ok(moves) }
}

/// The stated set-up, unless the first move tells a rule or a starter that the parameters left
/// open: `K10` is the centre of 19×19, and `A` is one of Red's pits.
fn implied_setup(stated: Setup, params: &Params, first_move: &str) -> Setup {
    let mut candidates = vec![stated];
    for spec in stated.game.options.iter().filter(|s| s.is_implied && params.get(s.id).is_none()) {
        for choice in spec.choices() {
            candidates.push(Setup { options: stated.options.with(spec.id, choice.id), ..stated });
        }
    }
    if params.get(options::FIRST.id).is_none() {
        candidates.push(Setup { starter: stated.starter.other(), ..stated });
    }
    candidates.into_iter().find(|setup| setup.after(&[first_move]).is_ok()).unwrap_or(stated)
}
