//! Files, the library and the explorer.

use parlour_engine::game::{Name, Outcome, Player, Setup};
use parlour_records::{
    brief,
    library::{
        Condition, DatabaseFault, ListedGame, Listing, MOST_FAULTS, Outcomes, Reading,
        ResultFilter, Scope, Stage,
    },
    round::{Field, Kind},
};

use crate::{
    library::report::{Purpose, Report},
    store::Item,
};

pub mod label {
    pub const TRY_AGAIN: &str = "Try again";
    pub const ON_BOARD: &str = "The game on the board:";
    pub const OPEN: &str = "Open…";
    pub const PASTE: &str = "Paste…";
    pub const ALL_GAMES: &str = "All games";
    pub const FILTERS: &str = "Filters";
    pub const SHOW: &str = "Show";
    pub const RENAME: &str = "Change the title and the names";
    pub const DONE: &str = "Done";
    pub const UNDO_DELETE: &str = "Undo delete";
    pub const VARIANT: &str = "Variant";
    pub const NO_VARIANT: &str = "None";
    pub const SAVE: &str = "Save";
    pub const SAVE_AS_SGF: &str = "Save as SGF";
    pub const SAVE_MAIN_LINE: &str = "Save the main line";
    pub const RECORD: &str = "Record";
    pub const CHOOSE_FILE: &str = "Choose a file…";
    pub const READ_TEXT: &str = "Read the text";
    pub const OR_DROP: &str = "or drop files here";
    pub const READ_SO_FAR: &str = "Read so far";
    pub const NOT_READ: &str = "Could not be read";
    pub const STOP: &str = "Stop";
    pub const CLEAR_FILTERS: &str = "Clear filters";
    pub const IN_FILE: &str = "Games in the file";
    pub const IN_LIBRARY: &str = "Games in the library";
    pub const GO_TO_GAME: &str = "Go to game";
    pub const EARLIER: &str = "Earlier";
    pub const LATER: &str = "Later";
    pub const EXPORT: &str = "Export games";
    pub const EXPORT_AS_SGF: &str = "Export as SGF";
    pub const DELETE: &str = "Delete…";
    pub const DELETE_THEM: &str = "Delete them";
    pub const KEEP_THEM: &str = "Keep them";
    pub const PLAYER: &str = "Player";
    pub const NAME: &str = "Name";
    pub const RESULT: &str = "Result";
    pub const FROM: &str = "From";
    pub const GAME: &str = "Game";
    pub const ANY: &str = "Any";
    pub const MOVES: &str = "Moves";
    pub const RATING: &str = "Rating";
    pub const EXPLORER_KEY: &str = "Move, games, and who won them";
    pub const SIDE: &str = "That player’s side";
    pub const LEAST_RATING: &str = "Rating from";
    pub const LIST_THEM: &str = "List them";
    pub const RETRY_EXPLORER: &str = "Try the explorer again";
    pub const PLAYED_HERE: &str = "Moves played here";
    pub const REACHED_IT: &str = "Games that reached it";
    pub const BOUNDS: [&str; 4] = ["Fewest moves", "Most moves", "Lowest rating", "Highest rating"];
    pub const FROM_TO: [&str; 2] = ["from", "to"];
}

/// In place of a file's name.
pub const PASTED: &str = "Pasted text";
pub const WAYS_IN: &str =
    "Choose or drop files in pente.org’s format, SGF or zip, or paste a game’s moves.";
pub const FAILED: &str =
    "The library could not be started, or has stopped. Check your connection, and try again.";
pub const LOADING_GAMES: &str = "Loading your games…";
pub const NONE_WITHIN_LIMITS: &str = "No game with that player or rating reached this position.";
pub const NOT_REACHED: &str = "None of your games reached this position. The explorer counts the games that you finish, and the files that you open in Games.";

/// `7,237`
pub fn number(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", number(count / 1000), count % 1000),
    }
}

pub fn games(count: usize) -> String {
    if count == 1 { "1 game".into() } else { format!("{} games", number(count)) }
}

/// `game` is what files call the game on the board.
pub fn title(purpose: Purpose, game: &str) -> String {
    match purpose {
        Purpose::Games => "Games".into(),
        Purpose::Open => format!("Open a {game} record"),
    }
}

pub fn report(report: &Report) -> String {
    match report {
        Report::Reading(reading) => progress(reading),
        Report::BackingUp => "Writing the backup…".into(),
        Report::Restoring => "Importing the backup…".into(),
        Report::Deleting => "Deleting…".into(),
        Report::Interrupted => "The library stopped before it had finished. Try again.".into(),
        Report::Exported(name, None) => format!("Exported as {name}."),
        Report::Exported(name, Some(caveat)) => format!("Exported as {name}, but {caveat}."),
        Report::Deleted { gone, shared: 0 } => format!("Deleted {}.", games(*gone)),
        Report::Deleted { gone, shared } => format!(
            "Deleted {}. Kept {} that you played here or that another file has too.",
            games(*gone),
            games(*shared)
        ),
        Report::Undeleted(count) => format!("Brought back {}.", games(*count)),
        Report::Saved(caveat) => format!("Saved, but {caveat}."),
        Report::Restored { new_games, unkept_games: 0, unkept } if unkept.is_empty() => format!(
            "The backup is imported: settings, scores, memory, and {} new to the library.",
            games(*new_games)
        ),
        Report::Restored { unkept_games, unkept, .. } => {
            let games = (*unkept_games > 0).then(|| games(*unkept_games));
            let parts: Vec<_> =
                games.into_iter().chain(unkept.iter().map(|&it| item(it))).collect();
            format!(
                "This browser would not store all of the backup, so keep the file. These last only \
                 until the page is closed: {}.",
                parts.join(", ")
            )
        }
        Report::NotRestored(cause) => format!("Nothing was imported from that file: {cause}."),
    }
}

fn item(item: Item) -> String {
    match item {
        Item::Settings => "the settings".into(),
        Item::Visits => "the tab last shown".into(),
        Item::Lessons => "the lessons done".into(),
        Item::Puzzles => "the puzzles done".into(),
        Item::MissedWins => "the missed wins".into(),
        Item::Scripts => "the scripts for Eliza".into(),
        Item::Score => "the score and the rating".into(),
        Item::Memory(game) => format!("{}’s memory", game.name),
        Item::Boards(game) | Item::Games(game) | Item::Sitting(game) => {
            format!("the game of {}", game.name)
        }
    }
}

fn progress(&Reading { stage, good, bad, .. }: &Reading) -> String {
    let read = match bad {
        0 => games(good),
        1..=MOST_FAULTS => format!("{}, and {bad} that could not be read", games(good)),
        _ => format!(
            "{}, and {} that could not be read (the first {MOST_FAULTS} are named)",
            games(good),
            number(bad)
        ),
    };
    match stage {
        Stage::Partway(percent) => format!("Reading, {percent}%: {read}"),
        Stage::Stopped => format!("Stopped after {read}"),
        Stage::Done if good + bad == 0 => String::new(),
        Stage::Done => read,
    }
}

/// What keeps the library from being whole, if anything does.
pub fn trouble(condition: &Condition, has_failed: bool) -> String {
    let storage = condition.fault.map(|fault| match fault {
        DatabaseFault::Denied => {
            "This browser does not let Parlour store games here, so they last only until the page \
             is closed. Export any that you want to keep."
                .into()
        }
        DatabaseFault::Full => format!(
            "This browser’s storage is full, so {} will last only until the page is closed. Delete \
             some games, or export those that you want to keep.",
            games(condition.unkept)
        ),
    });
    let unreadable = (condition.unreadable > 0).then(|| {
        format!(
            "{} cannot be read by this version of Parlour, and will be left alone.",
            games(condition.unreadable)
        )
    });
    let sentences = [has_failed.then(|| FAILED.into()), storage, unreadable];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// How many games are listed, and whether more are `loading`.
pub fn count(listing: Option<&Listing>, is_by_position: bool, loading: bool) -> String {
    let Some(&Listing { total, matching, .. }) = listing else { return "Loading…".into() };
    let listed = if is_by_position {
        format!("{} reached the position shown", games(matching))
    } else if matching != total {
        format!("{} of {} in the library", number(matching), games(total))
    } else if total > 0 || loading {
        format!("{} in the library", games(total))
    } else {
        "No games yet. Each game is kept here from its first move, and so is each file that you open.".into()
    };
    if loading { format!("{listed}, and more still loading") } else { listed }
}

pub fn select(number: usize) -> String {
    format!("Select game {number}")
}

pub fn rename(number: usize) -> String {
    format!("Rename game {number}")
}

pub const fn field(field: Field) -> &'static str {
    match field {
        Field::Title => "Title",
        Field::FirstName => "First player",
        Field::SecondName => "Second player",
    }
}

/// The button that lists the games of a kind, or all.
pub const fn kinds(kind: Option<Kind>) -> &'static str {
    match kind {
        None => "All",
        Some(Kind::Going) => "Going on",
        Some(Kind::Finished) => "Finished",
        Some(Kind::Study) => "Studies",
        Some(Kind::File) => "Files",
    }
}

/// Its players' ratings, or else the name of its game; how it stands; and whether it has notes.
pub fn detail(game: &ListedGame) -> String {
    let [first, second] = game.ratings.map(|it| it.map_or("?".into(), |known| known.to_string()));
    let (caption, is_rated) = (&game.caption, game.ratings != [None; 2]);
    let mut parts =
        vec![if is_rated { format!("{first} v {second}") } else { caption.setup.game.name.into() }];
    let results = caption.results.iter().map(|result| match result {
        (Some(true), false) => "You won",
        (Some(true), true) => "You won with help",
        (Some(false), false) => "You lost",
        (Some(false), true) => "You lost with help",
        (None, false) => "Drawn",
        (None, true) => "Drawn with help",
    });
    parts.extend(game.by_link.as_ref().map(|it| super::friends::listed(it, game.result)));
    let kind = match game.kind {
        Kind::Going => game.by_link.is_none().then_some("Going on"),
        Kind::Study => Some("Study"),
        Kind::Finished | Kind::File => None,
    };
    let notes = caption.is_annotated.then_some("With notes");
    parts.extend(results.chain(kind).chain(notes).map(String::from));
    parts.join(" · ")
}

pub fn page(page: usize, count: usize) -> String {
    format!("Page {page} of {count}")
}

pub fn selection(count: usize, is_ticked: bool, is_asking: bool) -> String {
    match (is_asking, is_ticked) {
        (true, _) => format!("Delete {}?", games(count)),
        (false, true) => format!("{} ticked:", games(count)),
        (false, false) => format!("{} listed:", games(count)),
    }
}

/// `count` is how many games came from it, if it is a file.
pub fn scope(scope: &Scope, count: usize) -> String {
    match scope {
        Scope::All => "Anywhere".into(),
        Scope::Here => "Played here".into(),
        Scope::Opened => "Just opened".into(),
        Scope::File(name) => format!("{} ({})", brief(name), number(count)),
    }
}

pub const fn result(result: ResultFilter) -> &'static str {
    match result {
        ResultFilter::Is(Some(Outcome::Win(Player::First))) => "First player won",
        ResultFilter::Is(Some(Outcome::Win(Player::Second))) => "Second player won",
        ResultFilter::Is(Some(Outcome::Draw)) => "Drawn",
        ResultFilter::Is(None) => "Unfinished",
        ResultFilter::Won => "That player won",
        ResultFilter::Lost => "That player lost",
    }
}

/// Results in words, for someone who cannot see their bar. `names` are the two players'.
pub fn outcomes(Outcomes { games: all, wins, draws }: Outcomes, names: [Name; 2]) -> String {
    let won = |(name, wins): (Name, usize)| format!("{} won {wins}", name.label());
    let mut parts: Vec<_> = names.into_iter().zip(wins).map(won).collect();
    let unfinished = all - wins[0] - wins[1] - draws;
    parts.extend((draws > 0).then(|| format!("{draws} drawn")));
    parts.extend((unfinished > 0).then(|| format!("{unfinished} unfinished")));
    format!("{}: {}", games(all), parts.join(", "))
}

/// Which side the explorer's player had.
pub const fn side(side: Option<Player>) -> &'static str {
    match side {
        None => "Either side",
        Some(Player::First) => "Going first",
        Some(Player::Second) => "Going second",
    }
}

/// The way to the rules that most of the library's games were played under.
pub fn explore_elsewhere(setup: &Setup, count: usize) -> String {
    let size = setup.options.iter().find(|(spec, _)| spec.is_implied).map(|(_, size)| size.label);
    match size {
        Some(size) => format!("Explore {} on {size} ({})", setup.name(), games(count)),
        None => format!("Explore {} ({})", setup.name(), games(count)),
    }
}
