//! The menu, the control panel, and what every dialog has.

use parlour_engine::game::options::Choice;

pub mod label {
    pub const CLOSE: &str = "Close";
    pub const LEARN: &str = "Learn";
    pub const PUZZLES: &str = "Puzzles";
    pub const GAMES: &str = "Games";
    pub const SCORE: &str = "Your score";
    pub const SHARE: &str = "Share";
    pub const ABOUT: &str = "About";
    pub const MOVE_FOR_ME: &str = "Move for me (unrated)";
    pub const STUDY: &str = "Study";
    pub const RESIGN: &str = "Resign";
    pub const SOUND: &str = "Sound";
    pub const SETTINGS: &str = "Settings";
    pub const HELP: &str = "Help";
    pub const BACK_TO_MY_GAME: &str = "Back to my game";
}

/// Renames the first two values of Who moves first, for a game between two people.
pub fn name_starters_by_colour(choices: &mut [Choice]) {
    for (choice, colour) in choices.iter_mut().zip(["Green", "Red"]) {
        choice.label = colour;
    }
}

/// What came of copying a field's text.
pub const fn copied(has_worked: bool) -> &'static str {
    if has_worked { "Copied." } else { "This browser would not copy it. It is selected." }
}
