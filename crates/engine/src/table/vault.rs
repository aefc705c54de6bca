//! Storage, with all of its faults handled in one place.
//!
//! Text that cannot be read, because it is damaged or comes from a newer release, stays exactly
//! where it is. This release then uses the next slot: `name`, `name.1`, `name.2` and so on.

use crate::{games::Game, stored::Unreadable};

/// Why the browser would not store something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This page may not use storage.
    Denied,
    /// There is no room.
    Full,
}

/// A place that keeps text under names, such as `localStorage`.
pub trait Storage {
    /// The text under `key`, if any.
    fn get(&self, key: &str) -> Result<Option<String>, Fault>;
    /// Replaces the text under `key`.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault>;
}

/// Something that is stored.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Settings,
    Score,
    Sitting(Game),
    Memory,
}

impl Item {
    fn key(self) -> String {
        match self {
            Self::Settings => "parlour.settings".into(),
            Self::Score => "parlour.score".into(),
            Self::Sitting(game) => format!("parlour.{}", game.id()),
            Self::Memory => "parlour.pancet-memory".into(),
        }
    }

    fn title(self) -> String {
        match self {
            Self::Settings => "The record of your settings".into(),
            Self::Score => "Your saved score".into(),
            Self::Sitting(game) => format!("Your saved game of {}", game.facts().name),
            Self::Memory => "Pancet's saved memory".into(),
        }
    }
}

pub(super) struct Vault {
    storage: Box<dyn Storage>,
    /// The latest fault, until a write succeeds.
    fault: Option<Fault>,
    /// Whether a write has succeeded after a fault.
    recovered: bool,
    /// Every notice given, so that none is given twice.
    told: Vec<String>,
    fresh: Vec<String>,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, fault: None, recovered: false, told: Vec::new(), fresh: Vec::new() }
    }

    /// Whether the last save was kept.
    pub const fn works(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether storage works again, so that all that it missed should be saved.
    pub const fn take_recovery(&mut self) -> bool {
        std::mem::replace(&mut self.recovered, false)
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.fresh)
    }

    fn tell(&mut self, notice: String) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.fresh.push(notice);
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.fault = Some(fault);
        let cause = match fault {
            Fault::Denied => "Storage is denied here",
            Fault::Full => "Storage is full",
        };
        self.tell(format!("{cause}, so games and lessons last only until you leave this page."));
    }

    /// The first slot that is free or that `read` accepts: its key, and its text if it has any.
    fn slot(
        &mut self,
        item: Item,
        read: &mut dyn FnMut(&str) -> Result<(), Unreadable>,
    ) -> Option<(String, Option<String>)> {
        let mut key = item.key();
        let mut passed = None;
        for next in 1.. {
            let text = self.storage.get(&key).map_err(|fault| self.fail(fault)).ok()?;
            match text.as_deref().map(&mut *read) {
                Some(Err(cause)) => passed = Some(cause),
                Some(Ok(())) => return Some((key, text)),
                None => break,
            }
            key = format!("{}.{next}", item.key());
        }
        if let Some(cause) = passed {
            let title = item.title();
            self.tell(format!("{title} could not be read: {cause}. It is set aside, untouched."));
        }
        Some((key, None))
    }

    /// What is stored, if anything readable is.
    pub fn load<T>(
        &mut self,
        item: Item,
        read: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let mut found = None;
        self.slot(item, &mut |text| read(text).map(|value| found = Some(value)));
        found
    }

    /// Stores what `write` makes of the stored value, which another tab may have changed.
    pub fn save<T>(
        &mut self,
        item: Item,
        read: impl Fn(&str) -> Result<T, Unreadable>,
        write: impl FnOnce(Option<T>) -> String,
    ) {
        let mut found = None;
        let slot = self.slot(item, &mut |text| read(text).map(|value| found = Some(value)));
        let text = write(found);
        if let Some((key, old)) = slot
            && old.as_ref() != Some(&text)
        {
            match self.storage.set(&key, &text) {
                Ok(()) => self.recovered |= self.fault.take().is_some(),
                Err(fault) => self.fail(fault),
            }
        }
    }
}
