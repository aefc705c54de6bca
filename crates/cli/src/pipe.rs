//! The lines of a pipe, each handed over as soon as it has ended.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;
use parlour_records::text::{self, NotText};

/// A line, without its end.
#[derive(Debug, PartialEq, Eq)]
pub struct InputLine {
    /// Its text, or the start of it.
    pub text: Result<String, NotText>,
    /// Whether it was too long to be kept whole.
    pub is_cut: bool,
}

/// The lines of `source`, which end in LF, CRLF or CR. At most `longest` bytes of each are kept.
/// It never waits for a byte beyond the end of a line.
pub fn lines<'a>(
    source: impl Read + 'a,
    longest: usize,
) -> io::Result<impl Iterator<Item = io::Result<InputLine>> + 'a> {
    let mut source = BufReader::new(source);
    // The transcoder waits for three bytes, which a short first line does not have.
    let source: Box<dyn Read> = match Encoding::for_bom(source.fill_buf()?) {
        Some(_) => Box::new(DecodeReaderBytes::new(source)),
        None => Box::new(source),
    };
    let (mut bytes, mut is_after_cr) = (BufReader::new(source).bytes(), false);
    Ok(std::iter::from_fn(move || {
        let (mut line, mut is_cut) = (Vec::new(), false);
        loop {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            match (std::mem::replace(&mut is_after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\r' | b'\n') => break,
                _ if line.len() < longest => line.push(byte),
                _ => is_cut = true,
            }
        }
        Some(Ok(InputLine { text: text::decode_line(&line), is_cut }))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_handed_over_without_waiting_for_the_next_byte() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("this would wait for ever")
            }
        }
        for sent in [&b"a\n"[..], b"a\r", b"\xff\xfea\0\n\0"] {
            let line = lines(sent.chain(Silent), 100).unwrap().next().unwrap().unwrap();
            assert_eq!(line.text.unwrap(), "a");
        }
    }

    #[test]
    fn only_the_start_of_a_long_line_is_kept() {
        let lines = lines(&b"abcd\r\nabc"[..], 3).unwrap().map(Result::unwrap);
        let expected = [true, false].map(|is_cut| InputLine { text: Ok("abc".into()), is_cut });
        assert_eq!(lines.collect::<Vec<_>>(), expected);
    }
}
