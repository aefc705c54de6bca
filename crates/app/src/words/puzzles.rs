//! Puzzles: the board's remarks, the panel, the themes, and the result to share.

use jiff::civil::Date;
use parlour_engine::game::{Game, Notation};

use crate::{
    puzzles::{Hint, Miss, Theme},
    store::{DailyResult, Grade, Help},
};

pub mod label {
    pub const PUZZLE: &str = "Puzzle";
    pub const DAILY: &str = "Daily puzzle";
    pub const MISSED_WIN: &str = "A win you missed";
    pub const OLDER_WINS: &str = "Show more";
    pub const RATING: &str = "Your rating ";
    pub const NEXT: &str = "Next puzzle";
    pub const SKIP: &str = "Skip";
    pub const ANALYSE: &str = "Study it";
    pub const SHOW_SOLUTION: &str = "Show solution";
    pub const SHARE_RESULT: &str = "Share your result";
    pub const REMOVE: &str = "Remove";
    pub const THEME: &str = "Puzzle theme";
    pub const ANY_THEME: &str = "Any";
}

/// The turn indicator.
pub mod status {
    pub const LOADING: &str = "Loading puzzles…";
    pub const THINKING: &str = "Thinking…";
    pub const RIGHT: &str = "Right";
    pub const SLOWER: &str = "Too slow";
    pub const NOT_PROVED: &str = "Not proved";
    pub const WRONG: &str = "Not that";
    pub const SOLUTION: &str = "The solution";
    pub const SOLVED: &str = "Solved";
    pub const NO_WIN: &str = "No win was proved";

    pub fn win_in(moves: Option<usize>) -> String {
        moves.map_or("Move and win".into(), |moves| format!("Move and win in {moves}"))
    }
}

pub const NO_WIN: &str = "The computer could prove no win here. You can still analyse it.";
pub const NOT_RATED: &str = "Not rated";
pub const NO_MISSED_WINS: &str = "When you review a game, each win that you missed comes here.";

pub fn none_in(game: Game) -> String {
    format!("{} has no puzzles.", game.name)
}

pub fn not_loaded(game: Game) -> String {
    format!("{}’s puzzles did not load. Press Puzzles to try again.", game.name)
}

/// What is asked, with the number of the person's moves if that is known.
pub fn task(moves: Option<usize>) -> String {
    match moves {
        Some(1) => "You are Green. Win with this move.".into(),
        Some(moves) => format!("You are Green. Win in {moves} moves, against any defence."),
        None => "You are Green. Any move that is proved to win will do.".into(),
    }
}

/// The person's right move, with what the game says that it does.
pub fn right(notation: &str, purpose: &str) -> String {
    format!("{notation} {purpose}.")
}

/// The same of the answer to it.
pub fn answered(notation: &str, purpose: &str) -> String {
    format!("Right. Red’s {notation} {purpose}.")
}

/// What is wrong with a move that had to win within `moves`.
pub fn missed(tried: &str, miss: &Miss, moves: Option<usize>) -> String {
    match (miss, moves) {
        (Miss::Slower, Some(moves)) => format!("{tried} is too slow: it does not win in {moves}."),
        (Miss::Slower, None) => format!("{tried} is too slow."),
        (Miss::Loses(answer, 1), _) => format!("{tried} lets Red win at once, with {answer}."),
        (Miss::Loses(answer, _), _) => {
            format!("{tried} loses: Red answers {answer}, and has a forced win.")
        }
        (Miss::Late(Some(answer)), Some(moves)) => {
            format!("{tried} does not win in {moves}: Red answers {answer}.")
        }
        (Miss::Late(None), Some(moves)) => format!("{tried} does not win in {moves}."),
        (Miss::Late(_), None) => format!("{tried} does not win."),
        (Miss::Undecided(answer), _) => {
            format!("The computer can prove no win after {tried}, when Red answers {answer}.")
        }
        (Miss::Unjudged, _) => format!("The computer could not judge {tried}."),
    }
}

/// The same, once the move has been taken back.
pub fn taken_back(tried: &str, miss: &Miss, moves: Option<usize>) -> String {
    format!("{} Try again.", missed(tried, miss, moves))
}

pub fn hint(hint: &Hint) -> String {
    match hint {
        Hint::Theme(own) => format!("{}. {}", theme(*own), advice(*own)),
        Hint::Area(moves) => format!("Look at {}.", moves.join(", ")),
        Hint::Move(key) => format!("Play {key}."),
    }
}

pub fn solution(moves: &[Notation]) -> String {
    format!("The winning line: {}", moves.join(", "))
}

/// How a puzzle was solved, as an adverbial phrase.
fn help(Help { slips, hints }: Help) -> String {
    let wrong = if slips == 1 { "1 wrong move".into() } else { format!("{slips} wrong moves") };
    let hinted = if hints == 1 { "1 hint".into() } else { format!("{hints} hints") };
    match (slips, hints) {
        (0, 0) => "at the first try".into(),
        (0, _) => format!("with {hinted}"),
        (_, 0) => format!("after {wrong}"),
        _ => format!("after {wrong} and {hinted}"),
    }
}

/// `ending` is the game's own word for the win: "by a pounce".
pub fn solved(ending: &str, had: Help) -> String {
    format!("You win {ending}, {}.", help(had))
}

/// The same, for a daily puzzle whose solution had been shown.
pub fn solved_too_late(ending: &str) -> String {
    format!(
        "You win {ending}. You had seen the solution, so today’s puzzle does not count as solved."
    )
}

pub fn rated(rating: i32) -> String {
    format!("This puzzle is rated {rating}")
}

pub const fn tried_before(grade: Grade) -> &'static str {
    match grade {
        Grade::Solved => "You have solved it before",
        Grade::Helped | Grade::Failed => "Back for another try",
    }
}

/// How today's puzzle stands, and the streak in days.
pub fn daily(today: DailyResult, streak: usize) -> String {
    match (today.is_solved(), streak) {
        (true, 1) => "Solved. Streak: 1 day".into(),
        (true, _) => format!("Solved. Streak: {streak} days"),
        (false, 0) if today.end.is_some() => "Another tomorrow".into(),
        (false, 0) => "Start a streak".into(),
        (false, 1) => "Streak: 1 day".into(),
        (false, _) => format!("Streak: {streak} days"),
    }
}

/// A few lines on a daily puzzle that has ended, which give nothing away.
pub fn shared(game: Game, day: Date, moves: usize, result: DailyResult, streak: usize) -> String {
    let squares = |square: &str, count: u32| square.repeat(count.min(10) as usize);
    let row = squares("🟥", result.help.slips) + &squares("🟨", result.help.hints);
    let how = match (result.is_solved(), streak) {
        (true, ..2) => format!("🟩 Solved {}", help(result.help)),
        (true, _) => format!("🟩 Solved {}, {streak} days in a row", help(result.help)),
        (false, ..2) => "⬛ Not solved".into(),
        (false, _) => format!("⬛ Not solved, {streak} days in a row"),
    };
    format!("Parlour daily {}, {day}: win in {moves}\n{row}{how}", game.name)
}

pub fn missed_wins(unsolved: usize) -> String {
    format!("Your missed wins ({unsolved} to solve)")
}

/// "Win in 2, against Level 3, 31 Dec 2026".
pub fn missed_win(plies: u16, opponent: &str, day: Date, is_solved: bool) -> String {
    let (moves, day) = (plies.div_ceil(2), day.strftime("%-d %b %Y"));
    match (opponent, is_solved) {
        ("", false) => format!("Win in {moves}, {day}"),
        ("", true) => format!("Win in {moves}, {day} (solved)"),
        (_, false) => format!("Win in {moves}, against {opponent}, {day}"),
        (_, true) => format!("Win in {moves}, against {opponent}, {day} (solved)"),
    }
}

pub fn remove(missed_win: &str) -> String {
    format!("{}: {missed_win}", label::REMOVE)
}

/// A theme's name.
pub const fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Fork => "Fork",
        Theme::OpenFour => "Open four",
        Theme::Forcing => "Run of threats",
        Theme::Captures => "Winning by captures",
        Theme::Clearance => "Capture opens a line",
        Theme::Sacrifice => "Sacrifice",
        Theme::Counter => "Counter-attack",
        Theme::Quiet => "Quiet move",
        Theme::Trap => "Trap",
        Theme::Ambush => "Ambush",
        Theme::Wall => "Wall",
        Theme::Discard => "Lose a stone",
        Theme::Starve => "Starve",
    }
}

/// What to look for, as a first hint.
const fn advice(theme: Theme) -> &'static str {
    match theme {
        Theme::Fork => "Somewhere on the way, one stone makes threats in two lines.",
        Theme::OpenFour => "Work towards four in line with both ends free.",
        Theme::Forcing => "Give Red no rest: threaten to win with every move.",
        Theme::Captures => "Count your pairs. The fifth wins.",
        Theme::Clearance => "A stone is in the way of your five, and it can be taken.",
        Theme::Sacrifice => "You can afford to lose a pair.",
        Theme::Counter => "When Red threatens to win, answer with a threat of your own.",
        Theme::Quiet => "The win begins with a move that seems to threaten little.",
        Theme::Trap => "Leave Red with no move at all.",
        Theme::Ambush => "Leave Red only squares on which you can pounce.",
        Theme::Wall => "Let the blocks part you, with more room on your side.",
        Theme::Discard => "It can pay to send a stone out of the game.",
        Theme::Starve => "Watch how many stones you hand to the other side.",
    }
}
