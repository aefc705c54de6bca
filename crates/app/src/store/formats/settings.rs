//! `parlour-settings`.

use std::collections::BTreeMap;

use parlour_engine::format::{Format, Unreadable};
use serde::{Deserialize, Serialize};

pub const FORMAT: Format =
    Format { name: "parlour-settings", noun: "Parlour's settings", version: 3 };

#[derive(Deserialize)]
struct V1 {
    settings: SettingsV1,
    game: String,
}

#[derive(Deserialize)]
struct SettingsV1 {
    sound: bool,
    remarks: bool,
    theme: Option<String>,
    seconds: u8,
}

/// For each name, when it was set and to what. Beside the settings, it holds what are now
/// `parlour-visits`, `parlour-lessons`, `parlour-puzzles` and `parlour-missed-wins`, and each of
/// those formats has a migration from it.
#[derive(Deserialize)]
pub struct V2(pub BTreeMap<String, (u64, String)>);

impl V2 {
    /// The entries whose names start with `prefix`: the rest of the name, the time and the value.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, u64, &'a str)> {
        let entries = self.0.iter();
        entries.filter_map(move |(name, (time, text))| {
            Some((name.strip_prefix(prefix)?, *time, &**text))
        })
    }

    /// One entry, if it is there and `read` takes it.
    pub fn get<T>(&self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<(u64, T)> {
        let (time, text) = self.0.get(name)?;
        Some((*time, read(text)?))
    }
}

/// Each setting that has been set, with the time at which it was.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct V3 {
    pub sound: Option<(u64, bool)>,
    pub remarks: Option<(u64, bool)>,
    /// With `null` for the device's colours.
    pub theme: Option<(u64, Option<ThemeV3>)>,
    pub seconds: Option<(u64, u8)>,
    pub voice: Option<(u64, VoiceV3)>,
    /// By the game's id.
    pub numbers: BTreeMap<String, (u64, bool)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<(u64, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub monochrome: Option<(u64, bool)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeV3 {
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum VoiceV3 {
    Parlour,
    Classic,
}

impl From<V1> for V2 {
    fn from(V1 { settings, game }: V1) -> Self {
        let named = [
            ("sound", settings.sound.to_string()),
            ("remarks", settings.remarks.to_string()),
            ("theme", settings.theme.unwrap_or_default()),
            ("seconds", settings.seconds.to_string()),
            ("game", game),
        ];
        Self(named.into_iter().map(|(name, value)| (name.into(), (0, value))).collect())
    }
}

impl From<&V2> for V3 {
    fn from(old: &V2) -> Self {
        let numbers =
            old.under("numbers.").map(|(game, time, on)| (game.into(), (time, on == "true")));
        Self {
            sound: old.get("sound", |text| Some(text != "false")),
            remarks: old.get("remarks", |text| Some(text != "false")),
            theme: old.get("theme", |text| {
                Some(match text {
                    "light" => Some(ThemeV3::Light),
                    "dark" => Some(ThemeV3::Dark),
                    _ => None,
                })
            }),
            seconds: old.get("seconds", |text| text.parse().ok()),
            voice: old.get("voice", |text| {
                Some(if text == "classic" { VoiceV3::Classic } else { VoiceV3::Parlour })
            }),
            numbers: numbers.collect(),
            ..Self::default()
        }
    }
}

/// The text as version 2, unless it is of a later one.
pub fn read_earlier(text: &str) -> Result<Option<V2>, Unreadable> {
    let contents = FORMAT.open(text)?;
    match contents.version {
        1 => contents.read::<V1>().map(|old| Some(old.into())),
        2 => contents.read().map(Some),
        _ => Ok(None),
    }
}

pub fn read(text: &str) -> Result<V3, Unreadable> {
    read_earlier(text)?.map_or_else(|| FORMAT.open(text)?.read(), |old| Ok(V3::from(&old)))
}
