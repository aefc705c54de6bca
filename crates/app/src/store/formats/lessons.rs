//! `parlour-lessons`.

use std::collections::BTreeSet;

use parlour_engine::format::Format;
use serde::{Deserialize, Serialize};

use super::settings;

pub const FORMAT: Format =
    Format { name: "parlour-lessons", noun: "a list of lessons", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct V1 {
    /// The ids of the lessons that have been done.
    pub done: BTreeSet<String>,
}

impl From<&settings::V2> for V1 {
    fn from(old: &settings::V2) -> Self {
        Self { done: old.under("lesson.").map(|(id, ..)| id.into()).collect() }
    }
}
