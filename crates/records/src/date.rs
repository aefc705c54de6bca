//! The ways in which records write a day.

use jiff::civil::Date;

pub const ISO: &str = "%Y-%m-%d";
pub const PENTE_ORG: &str = "%m/%d/%Y";
/// Chess's, which pente.org reads too.
pub const DOTTED: &str = "%Y.%m.%d";

/// A date in another format, if it is written just as `from` has it.
pub fn reformat(text: &str, from: &str, to: &str) -> Option<String> {
    let date = Date::strptime(from, text).ok()?;
    (date.strftime(from).to_string() == text).then(|| date.strftime(to).to_string())
}

/// Whether a text is a whole day in this format.
pub fn is_in(text: &str, format: &str) -> bool {
    Date::strptime(format, text).is_ok()
}
