//! Reads the lines of a pipe on a thread of their own, so that waiting for one can have an end.

use std::{
    io::{BufRead, BufReader, Read},
    sync::mpsc::{self, Receiver},
    thread,
};

/// Far more than the longest game needs, and a bound on what a line with no end can cost.
const LONGEST: u64 = 1 << 20;

/// Lines read ahead of the receiver.
const BACKLOG: usize = 256;

/// A line's text, or why it has none.
pub type Line = Result<String, &'static str>;

/// The lines of `source`. The channel closes at its end.
pub fn spawn(source: impl Read + Send + 'static) -> Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    let mut source = BufReader::new(source);
    thread::spawn(move || {
        std::iter::from_fn(|| read(&mut source)).try_for_each(|l| sender.send(l))
    });
    receiver
}

fn read(source: &mut impl BufRead) -> Option<Line> {
    let mut bytes = Vec::new();
    let length = source.take(LONGEST).read_until(b'\n', &mut bytes).ok().filter(|&n| n > 0)?;
    if length as u64 == LONGEST && !bytes.ends_with(b"\n") {
        source.skip_until(b'\n').ok()?;
        return Some(Err("the line is longer than 1 MB"));
    }
    let text = String::from_utf8(bytes).map_err(|_| "the line is not UTF-8 text");
    // Some Windows shells put a byte-order mark before what they pipe.
    Some(text.map(|text| text.trim_start_matches('\u{feff}').trim().into()))
}
