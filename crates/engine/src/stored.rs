//! The envelope of all that Parlour stores: JSON that names its format and version.

use std::fmt;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::json::{self, Json};

/// Why stored text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what its format says. The text names the cause.
    Damaged(String),
    /// A later release wrote it, in this version of the format.
    Newer(u32),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "it is damaged ({cause})"),
            Self::Newer(version) => {
                write!(f, "it comes from a newer Parlour (format version {version})")
            }
        }
    }
}

impl std::error::Error for Unreadable {}

/// A stored format, at the version that this release writes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub name: &'static str,
    pub version: u32,
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct Sealed<'a, T> {
    format: &'a str,
    version: u32,
    data: &'a T,
}

#[derive(Deserialize)]
struct Opened<T> {
    data: T,
}

impl Format {
    /// Writes `{"format": …, "version": …, "data": …}`.
    pub fn write<T: Serialize>(self, data: &T) -> String {
        let sealed = Sealed { format: self.name, version: self.version, data };
        serde_json::to_string(&sealed).expect("stored types have only text keys")
    }

    /// Checks the label first, so that a newer version is never mistaken for damage.
    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Unreadable> {
        let damaged = |error: json::Error| Unreadable::Damaged(error.to_string());
        let json = Json::parse(text.trim_start_matches('\u{feff}')).map_err(damaged)?;
        let label = Label::deserialize(&json).map_err(damaged)?;
        if label.format != self.name {
            return Err(Unreadable::Damaged(format!("its format is not {}", self.name)));
        }
        match label.version {
            0 => Err(Unreadable::Damaged("there is no version 0".into())),
            version if version > self.version => Err(Unreadable::Newer(version)),
            _ => Opened::deserialize(&json).map(|opened| opened.data).map_err(damaged),
        }
    }
}
