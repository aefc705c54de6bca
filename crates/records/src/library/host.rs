//! What the library needs of the browser: a database, files, a clock and a way to reply.

use super::messages::{DatabaseFault, Reply};

/// What to store for a game.
pub struct Change {
    /// Its text, or `None` to remove it.
    pub text: Option<String>,
    /// The key of the index's row that is to be removed first.
    pub old_row: Option<String>,
    /// The key and the bytes of its new row.
    pub row: Option<(String, Vec<u8>)>,
}

/// A table of texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// The games.
    Games,
    /// Those of an earlier release, whose tabs may still be adding to them.
    Earlier,
}

/// Where a [`Service`](super::Service) runs. Its database has one text for each game, under the
/// game's id, and a row of the index for each.
#[expect(async_fn_in_trait, reason = "a worker has one thread, so no future need be `Send`")]
pub trait Host {
    /// A file, whose bytes may not yet be in memory.
    type File;

    /// The first `count` rows of the index whose keys come after this one.
    async fn rows(&self, after: &str, count: u32) -> Result<Vec<Vec<u8>>, DatabaseFault>;

    /// The first `count` keys of a table that come after this one, each with its text.
    async fn scan(
        &self,
        table: Table,
        after: &str,
        count: u32,
    ) -> Result<Vec<(String, String)>, DatabaseFault>;

    /// The text of the game with each of these ids, if it has one.
    async fn read(&self, ids: &[u64]) -> Result<Vec<Option<String>>, DatabaseFault>;

    /// Makes the change that `change` gives for the text of each of these games. It is one
    /// transaction, so no other tab comes between the reading and the writing. Then tells the
    /// services of other tabs the ids.
    async fn update(
        &self,
        ids: &[u64],
        change: impl FnMut(u64, Option<String>) -> Option<Change>,
    ) -> Result<(), DatabaseFault>;

    /// Removes each of these keys from [`Table::Earlier`], if it still has this text.
    async fn forget(&self, items: &[(String, String)]) -> Result<(), DatabaseFault>;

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
