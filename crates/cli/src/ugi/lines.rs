//! Reads the lines of a pipe on a thread of their own, so that waiting for one can have an end.

use std::{
    io::Read,
    sync::mpsc::{self, Receiver},
    thread,
};

use crate::pipe;

/// Far more than the longest game needs, and a bound on what a line with no end can cost.
const LONGEST: usize = 1 << 20;

/// Lines read ahead of the receiver.
const BACKLOG: usize = 256;

/// A line's text, or why it has none.
pub type ReceivedLine = Result<String, String>;

/// The lines of `source`. The channel closes at its end.
pub fn spawn(source: impl Read + Send + 'static) -> Receiver<ReceivedLine> {
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || {
        let mut lines = pipe::lines(source, LONGEST).into_iter().flatten().map_while(Result::ok);
        lines.try_for_each(|line| {
            sender.send(match line.is_cut {
                true => Err("the line is longer than 1 MB".into()),
                false => line.text.map_err(|why| why.to_string()),
            })
        })
    });
    receiver
}
