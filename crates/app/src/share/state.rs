//! What is being shared, the person's choices, and the addresses that follow from them.

use super::embed::Showing;
use crate::{colours::Rgb, session::Session};

/// What was on the screen when Share was opened. The computer may move behind the dialog, and a link
/// must not change while it is being copied.
pub struct Shared {
    /// The query that opens the position shown, or the lesson or the puzzle.
    pub query: String,
    /// The whole game, packed, if there is one to share and a link can hold it.
    pub record: Option<String>,
    /// Whether there is a game, and no link can hold it.
    pub is_too_large: bool,
    /// The moves of the game itself that lead to the position shown, or to its variation.
    pub ply: usize,
    /// Whether there is more than one position, to make an animation of.
    pub has_moves: bool,
    /// A puzzle's result, in words.
    pub result: Option<String>,
}

/// The dialog.
pub struct Sharing {
    pub(super) shared: Option<Shared>,
    pub(super) is_whole: bool,
    pub(super) shows_embed: bool,
    pub(super) showing: Showing,
    pub(super) starts_here: bool,
    pub(super) is_recoloured: bool,
    pub(super) accent: Rgb,
    pub(super) background: Rgb,
}

impl Default for Sharing {
    fn default() -> Self {
        let (is_whole, shows_embed, starts_here, is_recoloured) = Default::default();
        let (accent, background, showing) = (Rgb::of(0x2457a6), Rgb::of(0xffffff), Showing::Reader);
        Self {
            shared: None,
            is_whole,
            shows_embed,
            showing,
            starts_here,
            is_recoloured,
            accent,
            background,
        }
    }
}

impl Sharing {
    /// The link.
    pub(super) fn link(&self, shared: &Shared, session: &Session) -> String {
        match shared.record.as_ref().filter(|_| self.is_whole) {
            Some(data) => format!("{}#record={data}", session.address),
            None => format!("{}?{}", session.address, shared.query),
        }
    }

    /// The address of the embed.
    pub(super) fn source(&self, shared: &Shared, session: &Session) -> String {
        let mut source = format!("{}?", session.address);
        if self.is_recoloured {
            source += &format!("accent={}&background={}&", self.accent, self.background);
        }
        if session.settings().is_monochrome {
            source += "stones=black-white&";
        }
        match (self.showing, &shared.record) {
            (Showing::Reader, Some(data)) if self.starts_here => {
                format!("{source}mode=view&ply={}#record={data}", shared.ply)
            }
            (Showing::Reader, Some(data)) => format!("{source}mode=view#record={data}"),
            (Showing::Board, _) => format!("{source}frame=board&{}", shared.query),
            _ => source + &shared.query,
        }
    }
}
