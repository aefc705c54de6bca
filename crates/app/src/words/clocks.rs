//! The clocks, and the time that moves took.

use parlour_engine::game::{Name, TimeControl};

pub mod label {
    pub const CLOCK: &str = "Clock";
    pub const PAUSE: &str = "Pause";
    pub const PAUSE_UNRATED: &str = "Pause (unrated)";
    pub const RESUME: &str = "Resume";
    pub const TIMES: &str = "The time that each move took";
}

pub const TOO_LATE: &str = "The time ran out before that move.";
pub const STARTS_AT_FIRST_MOVE: &str = "The clocks start after the first move.";
pub const PAUSED: &str = "The clock is paused. Press Resume, or move.";

/// "5 min + 3 s"
pub fn control(clock: Option<TimeControl>) -> String {
    let Some(TimeControl { seconds, increment }) = clock else { return "Off".into() };
    let each =
        if seconds % 60 == 0 { format!("{} min", seconds / 60) } else { format!("{seconds} s") };
    if increment == 0 { each } else { format!("{each} + {increment} s") }
}

/// "4:07". It reads 0:00 only once the time is gone.
pub fn face(millis: u32) -> String {
    let seconds = millis.div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn low(name: Name, millis: u32) -> String {
    let verb = if name == Name::You { "have" } else { "has" };
    format!("{} {verb} {} seconds left.", name.label(), millis.div_ceil(1000))
}

/// "2.4 s", or "1:05".
pub fn took(millis: u32) -> String {
    match millis {
        ..10_000 => format!("{}.{} s", millis / 1000, millis / 100 % 10),
        10_000..60_000 => format!("{} s", millis / 1000),
        _ => face(millis),
    }
}

/// What the chart of times shows, with the time of the move shown.
pub fn times_key(shown: Option<u32>, longest: u32) -> String {
    let own = shown.map(|millis| format!("This move took {}. ", took(millis)));
    format!("{}The tallest bar is {}.", own.unwrap_or_default(), took(longest))
}
