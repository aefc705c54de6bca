//! Names and lists, as they stand inside a sentence.

use parlour_engine::game::Name;

/// "you", "the computer", "Red". The sentences put no verb after it that must agree.
pub fn who(name: Name<'_>) -> &str {
    match name {
        Name::You => "you",
        Name::Computer => "the computer",
        _ => name.label(),
    }
}

/// The same, at the start of a sentence.
pub fn subject(name: Name<'_>) -> &str {
    if name == Name::Computer { "The computer" } else { name.label() }
}

/// "your", "the computer's", "Red's".
pub fn whose(name: Name) -> String {
    match name {
        Name::You => "your".into(),
        _ => format!("{}'s", who(name)),
    }
}

/// "A", "A and B", "A, B and C".
pub fn list<T: ToString>(items: &[T]) -> String {
    let mut words = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            words += if index + 1 == items.len() { " and " } else { ", " };
        }
        words += &item.to_string();
    }
    words
}

/// "A, which loses", "A and B, which both lose".
pub fn losing<T: ToString>(moves: &[T]) -> String {
    let lose = match moves.len() {
        1 => "loses",
        2 => "both lose",
        _ => "all lose",
    };
    format!("{}, which {lose}", list(moves))
}
