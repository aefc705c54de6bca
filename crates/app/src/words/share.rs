//! Share.

use super::library::number;
use crate::share::Showing;

pub mod label {
    pub const LINK: &str = "Link";
    pub const COPY: &str = "Copy";
    pub const WHOLE: &str = "The whole game, with its names, notes and marks";
    pub const RESULT: &str = "Your result";
    pub const COPY_RESULT: &str = "Copy result";
    pub const SAVE_FILE: &str = "Save file";
    pub const SAVE_PICTURE: &str = "Save picture";
    pub const SAVE_GIF: &str = "Save GIF";
    pub const EMBED: &str = "Put it on your site";
    pub const SHOW_AS: &str = "Show it as";
    pub const START_HERE: &str = "Start at this move";
    pub const RECOLOUR: &str = "My own colours";
    pub const ACCENT: &str = "Buttons";
    pub const BACKGROUND: &str = "Background";
    pub const EMBED_CODE: &str = "Embed code";
    pub const COPY_CODE: &str = "Copy embed code";
    pub const PREVIEW: &str = "Preview";
}

pub const TOO_LARGE: &str =
    "This game is too large for a link, which has only the moves to here. Send the file instead.";

pub fn too_long(length: usize) -> String {
    format!(
        "This link has {} characters, and some chat programs cut off anything over 2,000. Send the file instead.",
        number(length)
    )
}

pub const fn showing(showing: Showing) -> &'static str {
    match showing {
        Showing::Reader => "A game to read",
        Showing::Board => "The board alone",
        Showing::Page => "All of Parlour",
    }
}
