//! What the library needs of the browser: a database, files, a clock and a way to reply.

use super::messages::{DatabaseFault, Reply};

/// An id, and the text to store under it, or `None` to remove it.
pub type Change = (String, Option<String>);

/// Where a [`Service`](super::Service) runs. Its database has one text for each game, under the
/// game's id, so that tabs never overwrite each other.
#[expect(async_fn_in_trait, reason = "a worker has one thread, so no future need be `Send`")]
pub trait Host {
    /// A file, whose bytes may not yet be in memory.
    type File;

    /// Every id in the database, in order.
    async fn ids(&self) -> Result<Vec<String>, DatabaseFault>;

    /// The texts of all ids from one to another, both included.
    async fn texts(&self, first: &str, last: &str) -> Result<Vec<String>, DatabaseFault>;

    /// Makes all of the changes or none, and tells the services of other tabs which ids changed.
    async fn write(&self, changes: &[Change]) -> Result<(), DatabaseFault>;

    /// A file's length in bytes.
    fn size(&self, file: &Self::File) -> u64;

    /// A file's bytes, if it can be read.
    async fn bytes(&self, file: &Self::File) -> Option<Vec<u8>>;

    /// A file of these texts, one after another, in UTF-8.
    fn file(&self, parts: Vec<String>) -> Self::File;

    /// Replies to the page.
    fn post(&self, reply: Reply, file: Option<Self::File>);

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// Lets waiting requests be heard.
    async fn pause(&self);
}
