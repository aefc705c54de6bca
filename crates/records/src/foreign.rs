//! Formats of other programs that are known by sight, so that they can be refused by name.

use std::fmt;

/// A format that is not read. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// RenLib's library of Renju openings.
    RenLib,
    /// The XML database of the Renju International Federation.
    Rif,
    /// A record from playok.com.
    PlayOk,
}

impl Foreign {
    /// The format of a whole file, if it is one of these.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
        let is_xml = start.trim_start_matches('\u{feff}').trim_start().starts_with('<');
        if bytes.starts_with(b"\xffRenLib") {
            Some(Self::RenLib)
        } else {
            (is_xml && (start.contains("<database") || start.contains("<move>")))
                .then_some(Self::Rif)
        }
    }
}

impl fmt::Display for Foreign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RenLib => "This is a RenLib library, of Renju, which Parlour does not play.",
            Self::Rif => "This is a RIF database in XML, of Renju, which Parlour does not play.",
            Self::PlayOk => {
                "This is a record from PlayOK, whose notation and openings Parlour does not read."
            }
        })
    }
}
