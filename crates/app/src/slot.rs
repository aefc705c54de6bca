//! What one worker or one timer has been asked for.
//!
//! No handler starts or cancels anything. After each event the app says what it wants now, and a
//! change gets a fresh id. Only the latest id is heard, so a stale reply is never played.

/// What has been asked for, under which id.
pub struct Slot<T> {
    current: Option<(u32, T)>,
}

/// What to do about a new want.
pub enum Change<'a, T> {
    /// It is what is being done.
    None,
    /// Do this instead, under this id.
    Start(u32, &'a T),
    /// Nothing is wanted any more.
    Cancel,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { current: None }
    }
}

impl<T: PartialEq> Slot<T> {
    /// Says what is wanted now.
    pub fn want(&mut self, wanted: Option<T>, last_id: &mut u32) -> Change<'_, T> {
        if self.current.as_ref().map(|(_, current)| current) == wanted.as_ref() {
            return Change::None;
        }
        *last_id = last_id.wrapping_add(1);
        self.current = wanted.map(|wanted| (*last_id, wanted));
        self.current.as_ref().map_or(Change::Cancel, |(id, wanted)| Change::Start(*id, wanted))
    }

    /// What is being done, and its id.
    pub const fn current(&self) -> Option<&(u32, T)> {
        self.current.as_ref()
    }

    /// What was asked for under `id`, unless it has been given up.
    pub fn get(&self, id: u32) -> Option<&T> {
        self.current.as_ref().filter(|(own, _)| *own == id).map(|(_, wanted)| wanted)
    }

    /// Ends what was asked for under `id`, unless it has been given up.
    pub fn finish(&mut self, id: u32) -> Option<T> {
        self.current.take_if(|(own, _)| *own == id).map(|(_, wanted)| wanted)
    }

    /// Forgets what was asked for, so that it is asked again.
    pub fn reset(&mut self) {
        self.current = None;
    }
}
