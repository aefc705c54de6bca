//! Small helpers for text: line ends and quoting.

/// Whether a character ends a line, once each CR and CRLF has become LF.
pub const fn ends_line(c: char) -> bool {
    matches!(c, '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Someone's text, fit to stand in a one-line message: quoted, short, with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = shown.by_ref().take(LONGEST).collect();
    format!("“{start}{}”", if shown.next().is_some() { "…" } else { "" })
}
