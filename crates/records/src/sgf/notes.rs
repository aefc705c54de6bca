//! A node's marks, glyph and time as SGF's properties, and back.

use parlour_engine::{
    game::Grid,
    tree::{Glyph, Node},
};

use super::{
    points,
    properties::{self, Property},
};
use crate::{
    annotation::{self, Annotation, MARK_KINDS, Rest},
    error::GameFault,
};

/// The property and value of each of [`Glyph::ALL`].
const GLYPHS: [(&str, &str); 6] =
    [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];
/// Parlour's own property, for the time that a move took.
const MILLIS: &str = "MILLIS";

pub fn is_note(name: &str) -> bool {
    name == MILLIS
        || GLYPHS.iter().any(|glyph| glyph.0 == name)
        || MARK_KINDS.iter().any(|kind| kind.property == name)
}

/// What one value of such a property notes.
pub fn read(grid: &Grid, name: &str, value: &str) -> Result<Vec<Annotation>, GameFault> {
    let Some(kind) = MARK_KINDS.iter().find(|kind| kind.property == name) else {
        let exact = GLYPHS.iter().position(|&glyph| glyph == (name, value.trim()));
        let glyph = exact.or_else(|| GLYPHS.iter().position(|glyph| glyph.0 == name));
        let time = || value.trim().parse().ok().map(Annotation::Millis);
        return Ok(glyph
            .map(|at| Annotation::Glyph(Glyph::ALL[at]))
            .or_else(time)
            .into_iter()
            .collect());
    };
    let mark = |place, rest| Annotation::Mark((kind.make)(place, rest));
    let (first, rest) = value.split_once(':').unwrap_or((value, ""));
    Ok(match kind.rest {
        _ if value.trim().is_empty() => Vec::new(),
        Rest::Nothing => points::read_area(grid, value)?
            .into_iter()
            .map(|place| mark(place, String::new()))
            .collect(),
        Rest::Place => vec![mark(points::read(grid, first)?, points::read(grid, rest)?)],
        Rest::Text => vec![mark(points::read(grid, first)?, properties::one_line(rest))],
    })
}

/// The properties of a node. Those with one name come together.
pub fn write(grid: &Grid, node: &Node) -> Vec<Property> {
    let glyph = node.glyph.map(|glyph| GLYPHS[glyph as usize]);
    let mut found = Vec::from_iter(glyph.map(|(name, value)| (name.into(), value.into())));
    found.extend(node.millis.map(|millis| (MILLIS.into(), millis.to_string())));
    for (kind, place, rest) in node.marks.iter().map(annotation::parts) {
        let place = points::write(grid, place);
        let value = match kind.rest {
            Rest::Nothing => place,
            Rest::Place => format!("{place}:{}", points::write(grid, rest)),
            Rest::Text => format!("{place}:{rest}"),
        };
        found.push((kind.property.into(), value));
    }
    found
}
