//! A set-up position as SGF's properties, and back. Black is Green, and White is Red.

use parlour_engine::game::{BadLayout, Draft, Piece, Seat, Setup};

use super::{
    points,
    properties::{COLOURS, Property, SgfColour},
};
use crate::{
    error::{GameFault, shorten},
    pente,
};

const PIECES: [(&str, Option<Piece>); 4] = [
    ("AB", Some(Piece::Of(Seat::Green))),
    ("AW", Some(Piece::Of(Seat::Red))),
    ("AE", None),
    // Parlour's own, as are the next two.
    ("BLOCKS", Some(Piece::Block)),
];
/// `place:count`
const STONES: &str = "STONES";
/// The stones that Black has captured, a colon, and those that White has.
const CAPTURES: &str = "CAPTURES";
/// The colour to move.
pub const TO_MOVE: &str = "PL";

/// Whether a property makes its game one from a set-up position.
pub fn sets_up(name: &str) -> bool {
    [STONES, CAPTURES].contains(&name) || PIECES.iter().any(|piece| piece.0 == name)
}

/// The start that these properties give, in a game whose usual start is `usual`.
pub fn read(
    usual: &Setup,
    properties: &[Property],
    to_move: SgfColour,
) -> Result<Setup, GameFault> {
    let (mut draft, grid) = (Draft::empty(usual), usual.grid());
    draft.to_move = Seat::BOTH[to_move as usize];
    for (name, value) in properties {
        let bad = |example| GameFault::BadSetUp(example, shorten(&format!("{name}[{value}]")));
        let (first, second) = value.split_once(':').unwrap_or((value, ""));
        let count = |text: &str, example| text.trim().parse().map_err(|_| bad(example));
        let (places, piece) = match PIECES.iter().find(|piece| piece.0 == name) {
            Some(&(_, piece)) => (points::read_area(&grid, value)?, piece),
            None if name == STONES => {
                let stones = count(second, "STONES[aa:2]")?;
                (vec![points::read(&grid, first)?], Some(Piece::Stones(stones)))
            }
            None => {
                draft.captures = [count(first, "CAPTURES[2:0]")?, count(second, "CAPTURES[2:0]")?];
                continue;
            }
        };
        for place in places {
            let (was_empty, before) = (draft.get(&place).is_none(), draft.pieces().count());
            draft.set(&place, piece);
            // An editor moves a second cat, and holds a pit to the game's stones. A file must be right.
            let has_moved = was_empty && draft.pieces().count() == before;
            if piece.is_some() && (draft.get(&place) != piece || has_moved) {
                return Err(GameFault::Misplaced(place));
            }
        }
    }
    draft.check().map_err(|cause| GameFault::Layout(BadLayout::Impossible(cause)))
}

/// The properties of a start, if it is set up. Those with one name come together.
pub fn write(setup: &Setup) -> Vec<Property> {
    if setup.layout.is_none() {
        return Vec::new();
    }
    let (draft, grid) = (Draft::of(setup, &*setup.start()), setup.grid());
    let property = |(place, piece)| {
        let point = points::write(&grid, place);
        match (piece, PIECES.iter().find(|known| known.1 == Some(piece))) {
            (Piece::Stones(stones), _) => (STONES.into(), format!("{point}:{stones}")),
            (_, known) => (known.expect("every piece has a property").0.into(), point),
        }
    };
    let mut found: Vec<Property> = draft.pieces().map(property).collect();
    found.sort();
    // An empty board needs one property to tell it from the usual start.
    if pente::is_pente(setup.game) && (draft.captures != [0; 2] || found.is_empty()) {
        found.push((CAPTURES.into(), format!("{}:{}", draft.captures[0], draft.captures[1])));
    }
    found.push((TO_MOVE.into(), COLOURS[setup.starter.index()].into()));
    found
}
