//! The envelope of all that Parlour stores: JSON that names its format and version.

use std::fmt;

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

/// The most bytes that a learner's memory may have. A full one takes under a tenth of it.
pub const LARGEST_MEMORY: usize = 256 * 1024;

/// Why stored text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what its format says. The text names the cause.
    Damaged(String),
    /// It is JSON, but does not claim to be what was wanted, which is this.
    Foreign(&'static str),
    /// A later release wrote it, in this version of the format.
    Newer(u32),
}

impl Unreadable {
    /// Damage with this cause. The cause may quote the text, so it is cut short.
    pub fn damaged(cause: impl fmt::Display) -> Self {
        const LONGEST: usize = 160;
        let cause = cause.to_string();
        let shown = cause.trim_end_matches('.').chars().filter(|c| !c.is_control());
        Self::Damaged(shown.take(LONGEST).collect())
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "it is damaged ({cause})"),
            Self::Foreign(wanted) => write!(f, "it is not {wanted}"),
            Self::Newer(version) => {
                write!(f, "it comes from a newer Parlour (format version {version})")
            }
        }
    }
}

impl std::error::Error for Unreadable {}

/// A stored format.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Its name in the envelope.
    pub name: &'static str,
    /// What a player would call one: "a Pancet memory".
    pub noun: &'static str,
    /// The version that this release writes.
    pub version: u32,
}

#[derive(Serialize)]
struct Written<'a, T> {
    format: &'a str,
    version: u32,
    data: &'a T,
}

#[derive(Deserialize)]
struct Envelope {
    format: Option<String>,
    version: Option<u32>,
}

/// An item whose envelope has been checked.
#[derive(Deserialize)]
struct Checked<T> {
    data: T,
}

/// The data of an item, not yet read, and the version that it is in.
pub struct Contents<'a> {
    /// From 1 to the format's own.
    pub version: u32,
    text: &'a str,
}

impl Contents<'_> {
    /// Reads the data as the struct of its version.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        serde_json::from_str(self.text).map(|Checked { data }| data).map_err(Unreadable::damaged)
    }
}

impl Format {
    /// Writes `{"format": …, "version": …, "data": …}`.
    pub fn write<T: Serialize>(self, data: &T) -> String {
        serde_json::to_string(&self.wrap(data)).expect("stored types have only text keys")
    }

    /// The same, not yet written.
    pub const fn wrap<T: Serialize>(self, data: &T) -> impl Serialize {
        Written { format: self.name, version: self.version, data }
    }

    /// Checks the envelope alone, so that a newer version is never mistaken for damage.
    pub fn open(self, text: &str) -> Result<Contents<'_>, Unreadable> {
        let text = text.trim_start_matches('\u{feff}');
        let envelope = match serde_json::from_str::<Envelope>(text) {
            Ok(envelope) if envelope.format.as_deref() == Some(self.name) => envelope,
            Err(error)
                if text.contains(self.name)
                    || serde_json::from_str::<IgnoredAny>(text).is_err() =>
            {
                return Err(Unreadable::damaged(error));
            }
            _ => return Err(Unreadable::Foreign(self.noun)),
        };
        match envelope.version {
            None | Some(0) => Err(Unreadable::damaged("it has no version")),
            Some(version) if version > self.version => Err(Unreadable::Newer(version)),
            Some(version) => Ok(Contents { version, text }),
        }
    }
}

/// Something stored that several tabs change at once, and whose copies can be merged.
pub trait Mergeable {
    /// Takes in a stored copy. Neither the order of merges nor their repetition matters.
    ///
    /// # Errors
    /// If the text cannot be read. Nothing is then changed.
    fn merge_text(&mut self, text: &str) -> Result<(), Unreadable>;

    /// The text to store. Equal values give equal texts.
    fn to_text(&self) -> String;

    /// A text that holds at least what this tab has changed.
    fn own_changes(&self) -> String {
        self.to_text()
    }
}
