//! The workers, and what passes through the one link to them.

use parlour_engine::search;

use crate::{chat, library};

/// A thread beside the page's. It is started when it is first asked for something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worker {
    /// Searches. Number 0 does all but the review, which it shares with the others.
    Search(usize),
    /// Eliza.
    Chat,
    /// Reads and writes files, and holds the library.
    Library,
}

/// Something for a worker of the same name to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// For a [`Worker::Search`].
    Search(search::Request),
    /// For [`Worker::Chat`].
    Chat(chat::Request),
    /// For [`Worker::Library`], with any files that it is about.
    Library(library::Request, Vec<File>),
}

/// What the link has to say of a worker.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// It has loaded, and is listening.
    Ready,
    /// A [`Worker::Search`] spoke.
    Search(search::Reply),
    /// [`Worker::Chat`] spoke.
    Chat(chat::Reply),
    /// [`Worker::Library`] spoke, and handed over any files that it has made.
    Library(library::Reply, Vec<File>),
    /// Another has taken its place, which knows nothing of the requests so far.
    Restarted,
    /// It will not load, or keeps failing. It is not tried again until the app says so.
    Failed,
}

/// A file that the browser holds. Its bytes never pass through the page's own memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// The name that it came with. This is someone's text.
    pub name: String,
    /// Its length in bytes.
    pub size: u64,
    /// What the browser knows it by. It serves for any number of requests, or one download.
    pub handle: u32,
}
