//! The parameters that are about the page, and not about a game.

use parlour_engine::game::{
    OptionSpec,
    options::{Choice, Values},
};

use super::game::{Fault, Params};
use crate::{
    colours::{Colours, Rgb},
    settings::Theme,
};

/// These parameters are on no panel, so they and their values have no labels.
const fn parameter(id: &'static str, values: &'static [Choice]) -> OptionSpec {
    OptionSpec::new(id, "", Values::List(values))
}

const fn value(id: &'static str) -> Choice {
    Choice::new(id, "")
}

const THEME: OptionSpec = parameter("theme", &[value("light"), value("dark")]);
const MODE: OptionSpec = parameter(
    "mode",
    &[
        value("play"),
        value("analysis"),
        value("puzzle"),
        value("lesson"),
        value("friend"),
        value("view"),
        value("setup"),
    ],
);
const FRAME: OptionSpec = parameter("frame", &[value("full"), value("board")]);
const STONES: OptionSpec = parameter("stones", &[value("green-red"), value("black-white")]);
const CHAT: OptionSpec = OptionSpec::new("chat", "", Values::Switch);

/// The value of a parameter, if it is given and sound.
fn read(spec: OptionSpec, params: &Params, faults: &mut Vec<Fault>) -> Option<&'static str> {
    let read = spec.read(params.get(spec.id)?).map_err(|bad| faults.push(Fault::Value(bad)));
    Some(spec.choices()[read.ok()?].id)
}

/// How many moves of the main line a link opens after, if it says.
pub fn ply(params: &Params, faults: &mut Vec<Fault>) -> Option<usize> {
    let text = params.get("ply")?;
    text.trim().parse().map_err(|_| faults.push(Fault::Ply(text.into()))).ok()
}

/// What a link opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A game to play.
    Play,
    /// The analysis board.
    Analysis,
    /// The reader's view.
    View,
    /// The position editor.
    Editor,
    /// The puzzle with this id, or any.
    Puzzle(Option<String>),
    /// The lesson with this id, or any.
    Lesson(Option<String>),
    /// A game by link, which is in the fragment.
    Friend,
}

impl Opening {
    /// Reads `mode`, and the parameter of the same name as its value.
    pub fn read(params: &Params, faults: &mut Vec<Fault>) -> Self {
        let named = |name| params.get(name).map(String::from);
        match read(MODE, params, faults) {
            Some("analysis") => Self::Analysis,
            Some("friend") => Self::Friend,
            Some("view") => Self::View,
            Some("setup") => Self::Editor,
            Some("puzzle") => Self::Puzzle(named("puzzle")),
            Some("lesson") => Self::Lesson(named("lesson").map(|id| id.trim().to_lowercase())),
            _ => Self::Play,
        }
    }
}

/// What a link asks of this page alone. None of it is stored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    /// The colours, until the person chooses.
    pub theme: Option<Theme>,
    /// Whether stones are black and white, until the person chooses.
    pub is_monochrome: Option<bool>,
    /// The host page's own colours.
    pub colours: Colours,
    /// Whether a record is shown in the reader's view.
    pub is_for_reading: bool,
    /// Whether there is a chat window.
    pub has_chat: bool,
    /// Whether the board is shown alone.
    pub board_only: bool,
    /// Whether a host page is told of puzzles. One that asked for none may not know that message.
    pub reports_puzzles: bool,
}

impl Framing {
    /// Reads them.
    pub fn read(params: &Params, faults: &mut Vec<Fault>) -> Self {
        let [accent, background] = ["accent", "background"].map(|name| {
            let text = params.get(name)?;
            Rgb::read(text).ok_or_else(|| faults.push(Fault::Colour(name, text.into()))).ok()
        });
        let colours = Colours { accent, background };
        let theme = colours.theme().or(read(THEME, params, faults).and_then(Theme::read));
        let is_monochrome = read(STONES, params, faults).map(|id| id == "black-white");
        let has_chat = read(CHAT, params, faults) != Some("off");
        let board_only = read(FRAME, params, faults) == Some("board");
        let opening = Opening::read(params, &mut Vec::new());
        let (reports_puzzles, is_for_reading) =
            (matches!(opening, Opening::Puzzle(_)), opening == Opening::View);
        let has_chat = has_chat && !board_only && !is_for_reading;
        Self {
            theme,
            is_monochrome,
            colours,
            is_for_reading,
            has_chat,
            board_only,
            reports_puzzles,
        }
    }
}
