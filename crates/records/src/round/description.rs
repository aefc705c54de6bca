//! What a person can say of a game besides its moves: its title, and who played it.

use parlour_engine::record::Headers;

use crate::header;

/// The headers that it is kept in.
pub const NAMES: [&[&str]; 3] = [header::TITLE, header::NAMES[0], header::NAMES[1]];

/// A title, then the names of the first and the second side. What is not given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description(pub [String; 3]);

impl Description {
    /// What these headers give.
    pub fn of(headers: &Headers) -> Self {
        Self(NAMES.map(|names| header::find(headers, names).unwrap_or_default().into()))
    }

    /// Writes it into `headers`.
    pub fn apply(&self, headers: &mut Headers) {
        for (names, value) in NAMES.into_iter().zip(&self.0) {
            if value.trim().is_empty() {
                headers.retain(|(name, old)| !header::is(name, names) || header::is_blank(old));
            } else {
                header::set(headers, names, value.trim());
            }
        }
    }
}
