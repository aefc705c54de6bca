//! Handing the working copies to the library.

use parlour_records::{library::Request, round::Stamp};

use crate::{session::Session, store::Fault};

#[derive(Default)]
pub struct Keeping {
    /// The copies that the running worker has been given.
    handed: Vec<Stamp>,
    /// How many writes the boards had made when storage was last searched.
    searched: u64,
}

impl Keeping {
    /// Hands over the copies that the worker lacks, if it is time: when a game has ended or left the
    /// board; and at each change while Games `is_shown`, or while the page's own storage is full.
    pub fn request(&mut self, is_shown: bool, session: &mut Session) -> Option<Request> {
        let (boards, storage) = (&mut session.boards, &mut session.profile.storage);
        let is_eager = is_shown || storage.fault() == Some(Fault::Full);
        let is_due =
            std::mem::take(&mut boards.is_due) || is_eager && self.searched != boards.writes;
        if !is_due {
            return None;
        }
        self.searched = boards.writes;
        let copies = boards.entries(storage, |stamp| self.handed.contains(stamp));
        self.handed.retain(|old| copies.iter().all(|copy| !copy.stamp.covers(old)));
        self.handed.extend(copies.iter().map(|copy| copy.stamp.clone()));
        (!copies.is_empty()).then_some(Request::Keep(copies))
    }
}
