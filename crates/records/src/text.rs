//! Bytes to text, for every file that Parlour reads.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use parlour_engine::text::ends_line;

/// The detector is slow, so it is shown only so many bytes from the first that is not ASCII.
const SAMPLE: usize = 1 << 20;

/// Why bytes could not be read as text. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotText {
    /// There are zero bytes near the start, as in no encoding that is read.
    ZeroBytes,
    /// Some bytes mean nothing in the file's encoding.
    Malformed {
        /// The first line that has any, from 1.
        line: usize,
        /// The encoding's name.
        encoding: &'static str,
    },
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroBytes => f.write_str(
                "This is UTF-32, or UTF-16 with no byte-order mark, or not text at all. \
                 Save it as UTF-8.",
            ),
            Self::Malformed { line, encoding } => write!(
                f,
                "The text is in {encoding}, but line {line} is not valid {encoding}. \
                 Save it as UTF-8."
            ),
        }
    }
}

impl std::error::Error for NotText {}

/// A file's text, with no byte-order mark and with `\n` for each CRLF or CR. The encoding is that
/// of the mark, or else UTF-8 if that is valid, or else `chardetng`'s guess.
///
/// ```
/// assert_eq!(parlour_records::text::decode(b"Jos\xe9\r\n").unwrap(), "José\n");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_labelled(bytes, None)
}

/// As [`decode`], for a file that may name its own encoding. Only a mark outranks that `label`.
pub(crate) fn decode_labelled(bytes: &[u8], label: Option<&[u8]>) -> Result<String, NotText> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    // A label that was legible as ASCII is not in UTF-16, whatever it says.
    let labelled = label.and_then(Encoding::for_label).map(Encoding::output_encoding);
    decode_as(marked.or(labelled).unwrap_or_else(|| guess(bytes)), bytes)
}

/// As [`decode`], for one line of a stream. Only the stream's start can hold a mark of UTF-16.
pub fn decode_line(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(guess(bytes), bytes)
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, NotText> {
    let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
    if text.trim_end_matches('\0').bytes().take(1024).any(|byte| byte == 0) {
        return Err(NotText::ZeroBytes);
    }
    let text = with_plain_line_ends(&text);
    if is_malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = before.split(ends_line).count();
        return Err(NotText::Malformed { line, encoding: encoding.name() });
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// The text with `\n` for each CRLF or CR, and for the CR CR LF of a file that was converted twice.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines of decoded text.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator(ends_line)
}
