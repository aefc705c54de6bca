//! The stored settings. Of two changes to one, the later stands.

use parlour_engine::{format::Unreadable, game::Game};

use super::{
    formats::settings::{self, ThemeV3, V3, VoiceV3},
    item::Item,
    shared::{Data, keep_greater, later},
};
use crate::settings::{Setting, Settings, Theme, Voice};

/// Each setting that the person has made.
#[derive(Default)]
pub struct Preferences(V3);

impl Preferences {
    /// The settings, with the default for each that has never been set.
    pub fn settings(&self) -> Settings {
        let V3 { sound, remarks, theme, seconds, voice, numbers, name, monochrome } = &self.0;
        let is_numbered = |game: &Game| numbers.get(game.id).is_some_and(|&(_, on)| on);
        Settings {
            sound: sound.is_none_or(|(_, on)| on),
            remarks: remarks.is_none_or(|(_, on)| on),
            theme: theme.and_then(|(_, theme)| theme).map(|theme| match theme {
                ThemeV3::Light => Theme::Light,
                ThemeV3::Dark => Theme::Dark,
            }),
            seconds: seconds.map_or(1, |(_, seconds)| seconds.max(1)),
            voice: match voice {
                None | Some((_, VoiceV3::Parlour)) => Voice::Parlour,
                Some((_, VoiceV3::Classic)) => Voice::Classic,
            },
            numbered: Game::ALL.iter().copied().filter(is_numbered).collect(),
            is_monochrome: monochrome.is_some_and(|(_, on)| on),
            name: name.clone().map(|(_, name)| name).unwrap_or_default(),
        }
    }

    /// The change that makes one setting.
    pub(super) fn setting(&self, setting: Setting, now: u64) -> Self {
        let (old, mut new) = (&self.0, V3::default());
        match setting {
            Setting::Sound(on) => new.sound = later(&old.sound, now, on),
            Setting::Remarks(on) => new.remarks = later(&old.remarks, now, on),
            Setting::Theme(theme) => {
                let theme = theme.map(|theme| match theme {
                    Theme::Light => ThemeV3::Light,
                    Theme::Dark => ThemeV3::Dark,
                });
                new.theme = later(&old.theme, now, theme);
            }
            Setting::Seconds(seconds) => new.seconds = later(&old.seconds, now, seconds),
            Setting::Voice(Voice::Parlour) => new.voice = later(&old.voice, now, VoiceV3::Parlour),
            Setting::Voice(Voice::Classic) => new.voice = later(&old.voice, now, VoiceV3::Classic),
            Setting::Monochrome(on) => new.monochrome = later(&old.monochrome, now, on),
            Setting::Name(name) => new.name = later(&old.name, now, name),
            Setting::Numbers(game, on) => {
                let entry = later(&old.numbers.get(game.id).copied(), now, on);
                new.numbers.extend(entry.map(|entry| (game.id.into(), entry)));
            }
        }
        Self(new)
    }
}

impl Data for Preferences {
    const ITEM: Item = Item::Settings;

    fn merge(&mut self, Self(theirs): &Self) {
        let V3 { sound, remarks, theme, seconds, voice, numbers, name, monochrome } = &mut self.0;
        keep_greater(sound, &theirs.sound);
        keep_greater(remarks, &theirs.remarks);
        keep_greater(theme, &theirs.theme);
        keep_greater(seconds, &theirs.seconds);
        keep_greater(voice, &theirs.voice);
        keep_greater(name, &theirs.name);
        keep_greater(monochrome, &theirs.monochrome);
        for (game, entry) in &theirs.numbers {
            keep_greater(numbers.entry(game.clone()).or_default(), entry);
        }
    }

    fn read(text: &str) -> Result<Self, Unreadable> {
        settings::read(text).map(Self)
    }

    fn write(&self) -> String {
        settings::FORMAT.write(&self.0)
    }
}
