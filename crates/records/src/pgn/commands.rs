//! Marks and times in a comment, as chess programs embed them: `[%ring K10,L9]`.
//!
//! A comment's own `[` is written as a code, so nothing that a person types is taken for one.

use parlour_engine::tree::{Glyph, Node, NodeId};

use crate::{
    annotation::{self, Annotation, MARK_KINDS, Rest},
    builder::RecordBuilder,
    comment,
    error::GameFault,
    limits,
};

/// The time that the move took.
const TIME: &str = "emt";
/// The glyph of the starting position, which has no move to follow.
const GLYPH: &str = "glyph";

/// The commands for a node, each with a space after it.
pub fn write(node: &Node) -> String {
    let mut text = String::new();
    if let Some(millis) = node.millis {
        let (seconds, fraction) = (millis / 1000, format!(".{:03}", millis % 1000));
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        let fraction = fraction.trim_end_matches(['0', '.']);
        text += &format!("[%{TIME} {hours}:{minutes:02}:{:02}{fraction}] ", seconds % 60);
    }
    if let Some(glyph) = node.glyph.filter(|_| node.parent.is_none()) {
        text += &format!("[%{GLYPH} {glyph}] ");
    }
    let marks: Vec<_> = node.marks.iter().map(annotation::parts).collect();
    for alike in marks.chunk_by(|a, b| a.0.command == b.0.command) {
        text.extend(["[%", alike[0].0.command]);
        for (index, (kind, place, rest)) in alike.iter().enumerate() {
            // A line can be wrapped only at a space.
            let gap = if index == 0 {
                " "
            } else if index % 8 == 0 {
                ", "
            } else {
                ","
            };
            text.extend([gap, place, if kind.rest == Rest::Nothing { "" } else { ":" }]);
            comment::escape(rest, &mut text, |_, c| !c.is_alphanumeric());
        }
        text += "] ";
    }
    text
}

/// Gives `node` a comment that is still wrapped and escaped. What is no command that is known, in
/// its right form, stays in the comment.
pub fn read(game: &mut RecordBuilder, node: NodeId, text: &str) -> Result<(), GameFault> {
    let mut parts = text.split("[%");
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_once(']').and_then(|(inside, after)| Some((command(inside)?, after))) {
            Some((notes, after)) => {
                notes.into_iter().try_for_each(|note| game.annotate(node, note))?;
                plain.extend([" ", after]);
            }
            None => plain.extend(["[%", part]),
        }
    }
    game.comment(node, &comment::unwrap(&plain));
    Ok(())
}

fn command(text: &str) -> Option<Vec<Annotation>> {
    let (name, value) = text.trim().split_once(char::is_whitespace)?;
    match name.to_ascii_lowercase().as_str() {
        TIME => Some(vec![Annotation::Millis(millis(value.trim())?)]),
        GLYPH => Some(vec![Annotation::Glyph(Glyph::read(value.trim())?)]),
        name => {
            let kind = MARK_KINDS.iter().find(|kind| kind.command == name)?;
            let mark = |item: &str| {
                let (place, rest) =
                    if kind.rest == Rest::Nothing { (item, "") } else { item.split_once(':')? };
                Some(Annotation::Mark((kind.make)(place.trim().into(), comment::unwrap(rest))))
            };
            value.split(',').take(limits::MARKS + 1).map(mark).collect()
        }
    }
}

/// Reads `0:00:03.2`, with or without its hours and minutes.
fn millis(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{fraction:0<3}");
    let is_sound =
        digits.bytes().all(|byte| byte.is_ascii_digit()) && whole.split(':').count() <= 3;
    let fraction = Some(&digits).filter(|_| is_sound)?[..3].parse().ok()?;
    let add = |sum: u32, part: &str| sum.checked_mul(60)?.checked_add(part.parse().ok()?);
    whole.split(':').try_fold(0, add)?.checked_mul(1000)?.checked_add(fraction)
}
