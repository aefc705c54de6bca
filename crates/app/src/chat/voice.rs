//! The choice of her voice.

use parlour_eliza::talk::Voice;

use crate::settings;

/// An entry of the editor's list of voices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceKind {
    /// One that comes with Parlour. The choice is kept as a setting.
    BuiltIn(settings::Voice),
    /// The script in the editor, for as long as the page is open.
    Custom,
}

impl VoiceKind {
    pub(super) const ALL: [Self; 3] = [
        Self::BuiltIn(settings::Voice::Parlour),
        Self::BuiltIn(settings::Voice::Classic),
        Self::Custom,
    ];

    pub(super) const fn of(voice: &Voice) -> Self {
        match voice {
            Voice::Parlour => Self::BuiltIn(settings::Voice::Parlour),
            Voice::Classic => Self::BuiltIn(settings::Voice::Classic),
            Voice::Custom(_) => Self::Custom,
        }
    }

    /// Its value in the list.
    pub(super) const fn id(self) -> &'static str {
        match self {
            Self::BuiltIn(settings::Voice::Parlour) => "parlour",
            Self::BuiltIn(settings::Voice::Classic) => "classic",
            Self::Custom => "custom",
        }
    }
}

/// The voice that a setting names.
pub const fn built_in(setting: settings::Voice) -> Voice {
    match setting {
        settings::Voice::Parlour => Voice::Parlour,
        settings::Voice::Classic => Voice::Classic,
    }
}
