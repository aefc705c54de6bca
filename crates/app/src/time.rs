//! The time of an event, as the browser tells it.

use jiff::{Timestamp, civil::Date, tz::Offset};

/// An instant, and the time zone of the person who lives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub millis: u64,
    /// How far their clock is ahead of UTC, in minutes.
    pub offset_minutes: i32,
}

impl Moment {
    /// The date on their own calendar.
    pub fn date(self) -> Date {
        let offset = Offset::from_seconds(self.offset_minutes * 60).unwrap_or(Offset::UTC);
        let instant = Timestamp::from_millisecond(self.millis as i64).unwrap_or_default();
        offset.to_datetime(instant).date()
    }
}
