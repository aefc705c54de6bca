//! `parlour-items`: the page's part of a backup.

use std::collections::BTreeMap;

use parlour_engine::format::{Format, Unreadable};
use serde_json::Value;

pub const FORMAT: Format = Format { name: "parlour-items", noun: "a Parlour backup", version: 2 };

/// Stored texts by key, each in its own format and version.
pub type V1 = BTreeMap<String, String>;

/// The same, with each item as the JSON that it is, and not as a string.
pub type V2 = BTreeMap<String, Value>;

/// The text of each item, by its key.
pub fn read(backup: &Value) -> Result<V1, Unreadable> {
    let text = backup.to_string();
    let contents = FORMAT.open(&text)?;
    if contents.version == 1 {
        return contents.read();
    }
    Ok(contents.read::<V2>()?.into_iter().map(|(key, item)| (key, item.to_string())).collect())
}

pub fn write(items: V1) -> Value {
    let parse = |text: &str| serde_json::from_str(text).expect("an item that Parlour can read");
    let items: V2 = items.into_iter().map(|(key, text)| (key, parse(&text))).collect();
    serde_json::to_value(FORMAT.wrap(&items)).expect("a backup has only text keys")
}
