//! `parlour-missed-wins`.

use parlour_engine::format::Format;
use serde::{Deserialize, Serialize};

use super::settings;

pub const FORMAT: Format = Format { name: "parlour-missed-wins", noun: "TODO", version: 1 };

#[derive(Default, Serialize, Deserialize)]
pub struct V1 {}

impl From<&settings::V2> for V1 {
    fn from(_: &settings::V2) -> Self {
        Self {} // TODO
    }
}
