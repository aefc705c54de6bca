//! A record's text as the `DATA` of `#record=DATA`: UTF-8, raw deflate, base64url with no padding.
//!
//! The page calls this on its own thread, so it uses nothing else of this crate.
//!
//! ```
//! use parlour_records::link::{pack, unpack};
//!
//! assert_eq!(unpack(&pack("1. K10 L9")).unwrap(), "1. K10 L9");
//! ```

use std::fmt;

use base64::{
    Engine,
    alphabet::URL_SAFE,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

/// The most bytes of text that a link may unpack to.
pub const LARGEST: usize = 1_000_000;
/// A link that was cut may end inside a byte, and it is deflate that tells so.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// The strongest of deflate's usual levels.
const LEVEL: u8 = 9;

/// Why a link's record cannot be unpacked. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// Its end is missing.
    CutShort,
    /// It unpacks to more than [`LARGEST`].
    TooLarge,
    /// It is not a packed text.
    Damaged,
}

impl fmt::Display for BadLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => {
                "The link is cut short. Copy the whole of it, or ask for the game as a file."
            }
            Self::TooLarge => "The link's game unpacks to over 1 MB. Ask for it as a file.",
            Self::Damaged => "The link is damaged. Copy it again, or ask for the game as a file.",
        })
    }
}

impl std::error::Error for BadLink {}

/// Packs a text. One of more than [`LARGEST`] bytes will not be unpacked.
pub fn pack(text: &str) -> String {
    BASE64.encode(compress_to_vec(text.as_bytes(), LEVEL))
}

/// Undoes [`pack`], and never inflates more than [`LARGEST`] bytes. White space is passed over, and
/// so is padding or a sentence's punctuation at the end.
pub fn unpack(data: &str) -> Result<String, BadLink> {
    // Even with no compression, a text that is small enough packs to less than this.
    if data.len() > 2 * LARGEST {
        return Err(BadLink::TooLarge);
    }
    let data = data
        .trim_end()
        .trim_end_matches(['=', '.', ',', ')', ']', '>', '!', '?', ';', ':', '"', '\'', '…']);
    let mut digits: Vec<_> = data.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    // One digit alone is no byte.
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    let packed = BASE64.decode(digits).map_err(|_| BadLink::Damaged)?;
    let bytes = decompress_to_vec_with_limit(&packed, LARGEST).map_err(|bad| match bad.status {
        TINFLStatus::HasMoreOutput => BadLink::TooLarge,
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => BadLink::CutShort,
        _ => BadLink::Damaged,
    })?;
    String::from_utf8(bytes).map_err(|_| BadLink::Damaged)
}
