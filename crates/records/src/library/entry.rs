//! What filters, lists and the explorer know of a game. It is stored too, as the library's index, so
//! that a visit need replay nothing.

use parlour_engine::{
    format::Unreadable,
    game::{Game, Outcome, Player, Seat, Setup},
};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    folding,
    friends::FriendGame,
    identity::occasion,
    stored::{JoinedGame, Rank, Source, StoredGame},
};
use crate::{
    header,
    round::{Kind, Origin, attributed},
    summary::Summary,
};

/// Names a game of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey {
    /// Its id.
    pub id: u64,
    /// Tells it from others with that id, which were played on differently. Otherwise 0.
    pub fork: u64,
}

/// All that a row of the list shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    /// What the person has called it, if anything.
    pub title: String,
    /// Its players, date, result and length.
    pub summary: String,
    /// Its start.
    pub setup: Setup,
    /// The moves of the game itself, with a space between each two.
    pub moves: String,
    /// Whether it has variations, comments, marks or glyphs.
    pub is_annotated: bool,
    /// Each result that it gave a person against the computer: whether they won, unless it was a
    /// draw, and whether they had help.
    pub results: Vec<(Option<bool>, bool)>,
}

/// The game itself, without its variations.
#[derive(Serialize, Deserialize)]
pub struct MainLine {
    /// A digest of its rules, its start and its moves.
    pub moves: u64,
    /// The key of each position, from the start to the end.
    pub keys: Box<[u64]>,
    /// The code of the move that was played from each but the last.
    pub codes: Box<[u16]>,
}

impl MainLine {
    pub fn of(game: &Summary<'_>) -> Self {
        let mut position = folding::start(game.record.setup());
        let (mut keys, mut codes) = (Vec::new(), Vec::new());
        for notation in &game.moves {
            let folded = position.fold();
            keys.push(folded.key);
            codes.push(folded.code(&*position, notation));
            position.play(notation);
        }
        keys.push(position.fold().key);
        Self { moves: keys[0] ^ digest(game), keys: keys.into(), codes: codes.into() }
    }
}

fn digest(game: &Summary<'_>) -> u64 {
    xxh3_64(game.line_text().as_bytes())
}

/// A game of the library.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub key: GameKey,
    pub kind: Kind,
    /// Whether it was begun here, and not read from a file.
    pub is_own: bool,
    pub sources: Vec<Source>,
    pub game: Game,
    /// The id of its variant, unless it is the plain game.
    pub variant: Option<String>,
    pub occasion: Option<u64>,
    /// In lower case, by [`Player`].
    pub names: [String; 2],
    pub ratings: [Option<u16>; 2],
    pub result: Option<Outcome>,
    pub by_link: Option<Box<FriendGame>>,
    pub line: MainLine,
    /// Its [`Caption`], which is not read until it is listed.
    caption: Box<[u8]>,
}

/// The games with one id: an item of the index. A change to it needs a new version of the database.
#[derive(Serialize, Deserialize)]
pub struct Row {
    pub rank: Rank,
    pub entries: Vec<Entry>,
}

/// Each game of `stored`, with its key.
pub fn keyed(stored: &StoredGame) -> Result<Vec<(GameKey, JoinedGame)>, Unreadable> {
    let games = stored.games()?;
    let is_alone = games.len() == 1;
    let with_key = |game: JoinedGame| {
        let fork = || {
            let summary = Summary::of(&game.round.record);
            summary.ending().unwrap_or_else(|| digest(&summary))
        };
        (GameKey { id: stored.id, fork: if is_alone { 0 } else { fork() } }, game)
    };
    Ok(games.into_iter().map(with_key).collect())
}

impl Row {
    /// Replays a stored game. One that has no copy has no row.
    pub fn of(stored: &StoredGame) -> Result<Option<Self>, Unreadable> {
        let entries = keyed(stored)?.into_iter().map(|(key, game)| Entry::new(key, game)).collect();
        Ok(stored.rank().map(|rank| Self { rank, entries }))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a row has only plain data")
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// The key of the row with this rank. Keys sort as ranks do.
pub fn row_key((time, number, id): Rank) -> String {
    format!("{:016x}{number:08x}{id:016x}", u64::MAX - time.0)
}

impl Entry {
    fn new(key: GameKey, JoinedGame { round, sources, .. }: JoinedGame) -> Self {
        let record = attributed(&round);
        let game = Summary::of(&record);
        let (mut winners, mut results) = (Vec::<Option<Seat>>::new(), Vec::new());
        if let Some((person, _)) = record.seats.person_against_computer() {
            for ending in &round.progress.endings {
                if !winners.contains(&ending.winner) {
                    winners.push(ending.winner);
                    results.push((ending.winner.map(|winner| winner == person), ending.helped));
                }
            }
        }
        let caption = Caption {
            title: game.header(header::TITLE[0]).unwrap_or_default().into(),
            summary: game.title(),
            setup: *record.setup(),
            moves: game.moves.join(" "),
            is_annotated: game.is_annotated,
            results,
        };
        Self {
            key,
            kind: round.kind(),
            is_own: round.origin != Origin::File,
            sources,
            game: record.game(),
            variant: record.options().variant().map(|variant| variant.id.into()),
            occasion: occasion(&game),
            names: Player::BOTH.map(|player| game.name(player).unwrap_or("").trim().to_lowercase()),
            ratings: Player::BOTH.map(|player| game.rating(player)),
            result: game.result(),
            by_link: FriendGame::of(&round).map(Box::new),
            line: MainLine::of(&game),
            caption: postcard::to_allocvec(&caption).expect("a caption is plain data").into(),
        }
    }

    pub fn caption(&self) -> Caption {
        postcard::from_bytes(&self.caption).expect("the caption was written with its row")
    }

    /// How many moves it first took to reach the position with this key. A study, or a game that is
    /// going on here, tells nothing of how games from there end, and so reaches none.
    pub fn reaches(&self, key: u64) -> Option<usize> {
        let counts = matches!(self.kind, Kind::Finished | Kind::File);
        self.line.keys.iter().position(|&own| own == key).filter(|_| counts)
    }
}
