//! `parlour-scripts`.

use std::collections::BTreeMap;

use parlour_engine::format::Format;
use serde::{Deserialize, Serialize};

pub const FORMAT: Format =
    Format { name: "parlour-scripts", noun: "a list of Eliza's scripts", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct V1 {
    /// By id, when each was last changed, and its text.
    pub scripts: BTreeMap<String, (u64, String)>,
    /// By id, the time of the latest version that has been edited further under another id.
    pub continued: BTreeMap<String, u64>,
    /// When her voice was last chosen, and the script if it was not one of her own.
    pub spoken: Option<(u64, Option<String>)>,
}
