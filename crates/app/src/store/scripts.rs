//! The scripts that the person has written for Eliza.
//!
//! Only the tab that made an id writes under it. Any other that edits the script goes on under an
//! id of its own, and notes which version it went on from. So a script that is edited in turn stays
//! one script, and one that is edited in two tabs at once becomes two.

use std::cmp::Reverse;

use parlour_engine::format::Unreadable;

use super::{
    formats::scripts::{FORMAT, V1},
    item::Item,
    journal::digest,
    shared::{Data, keep_greater, later},
};

/// One script, as it was at one time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    time: u64,
    id: String,
}

/// Every script, and the one that she speaks from.
#[derive(Default)]
pub struct Scripts(V1);

impl Scripts {
    /// Each different script that is not blank, the last changed first.
    pub fn list(&self) -> Vec<(Version, &str)> {
        let mut all: Vec<_> = self.0.scripts.iter().collect();
        all.sort_by_key(|(_, (time, _))| Reverse(*time));
        let mut list = Vec::<(Version, &str)>::new();
        for (id, (time, text)) in all {
            if !text.trim().is_empty() && list.iter().all(|(_, listed)| listed != text) {
                list.push((Version { time: *time, id: id.clone() }, text));
            }
        }
        list
    }

    /// The version that has this text, if any does.
    pub fn find(&self, text: &str) -> Option<Version> {
        self.list().into_iter().find(|(_, own)| *own == text).map(|(version, _)| version)
    }

    /// Whether nobody has edited this version further.
    pub fn is_current(&self, version: &Version) -> bool {
        self.0.scripts.get(&version.id).is_some_and(|(time, _)| *time == version.time)
    }

    /// The script that she last took as her voice, unless one of her own was chosen since.
    pub fn spoken(&self) -> Option<&str> {
        self.0.spoken.as_ref()?.1.as_deref()
    }

    /// The change that sets [`Self::spoken`].
    pub(super) fn speaking(&self, script: Option<&str>, now: u64) -> Self {
        Self(V1 { spoken: later(&self.0.spoken, now, script.map(String::from)), ..V1::default() })
    }

    /// The version that `tab` makes by editing another or by starting afresh, and that change.
    pub(super) fn edit(
        edited: Option<&Version>,
        text: &str,
        tab: u64,
        now: u64,
    ) -> (Version, Self) {
        let (mut change, own) = (V1::default(), format!("{tab:x}-"));
        let time = edited.map_or(now, |old| now.max(old.time.saturating_add(1)));
        let id = match edited {
            Some(old) if old.id.starts_with(&own) => old.id.clone(),
            _ => {
                change.continued.extend(edited.map(|old| (old.id.clone(), old.time)));
                format!("{own}{time}")
            }
        };
        change.scripts.insert(id.clone(), (time, text.into()));
        (Version { time, id }, Self(change))
    }

    /// The change that adds each script of a backup that is not here. It replaces none, not even
    /// an earlier version of itself.
    pub(super) fn adding(&self, backup: &Self, now: u64) -> Self {
        let new = backup.list().into_iter().filter(|(_, text)| self.find(text).is_none());
        let entry = |(version, text): (Version, &str)| {
            (format!("{:x}-{now}", digest(text)), (version.time, text.into()))
        };
        let (scripts, spoken) = (new.map(entry).collect(), backup.0.spoken.clone());
        Self(V1 { scripts, spoken, ..V1::default() })
    }
}

impl Data for Scripts {
    const ITEM: Item = Item::Scripts;

    fn merge(&mut self, Self(theirs): &Self) {
        let V1 { scripts, continued, spoken } = &mut self.0;
        for (id, script) in &theirs.scripts {
            keep_greater(scripts.entry(id.clone()).or_default(), script);
        }
        for (id, time) in &theirs.continued {
            keep_greater(continued.entry(id.clone()).or_default(), time);
        }
        scripts.retain(|id, (time, _)| continued.get(id).is_none_or(|until| *time > *until));
        keep_greater(spoken, &theirs.spoken);
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        FORMAT.open(text)?.read().map(Self)
    }

    fn write(&self) -> String {
        FORMAT.write(&self.0)
    }
}
