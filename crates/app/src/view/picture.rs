//! A small picture of a position, for a list.

use parlour_engine::{
    game::{Game, Player, Position, Seat, Setup},
    pancet::{self, Pit},
    pentet,
    pounce::{self, Square},
};

use super::{node::Node, token::seat_class};

/// The fewest lines of a Pentet board that are shown. More would make its stones specks.
const FEWEST_LINES: u8 = 9;

pub fn picture(setup: &Setup, position: &dyn Position) -> Node {
    let (side, shapes) = match setup.game {
        Game::Pounce => (5, pounce(setup, position.typed())),
        Game::Pentet => pentet(setup, position.typed()),
        Game::Pancet => (8, pancet(position.typed())),
        #[cfg(feature = "test-game")]
        Game::Rows => (1, Vec::new()),
    };
    Node::new("svg", "picture")
        .with("viewBox", format!("-0.5 -0.5 {side} {side}"))
        .with("aria-hidden", true)
        .children(shapes)
}

/// A dot at each of these columns and rows, counted from the top left.
fn dots(class: &str, places: impl IntoIterator<Item = (u8, u8)>) -> Node {
    let path: String = places.into_iter().map(|(x, y)| format!("M{x} {y}h0")).collect();
    Node::new("path", class).with("d", path)
}

/// Lines through the first `count` columns and rows, each moved on by `shift`.
fn grid(count: u8, shift: f32) -> Node {
    let lines = (0..count).map(|at| f32::from(at) + shift);
    let path: String = lines.map(|at| format!("M{at} -1v30M-1 {at}h30")).collect();
    Node::new("path", "grid").with("d", path)
}

fn pounce(setup: &Setup, board: &pounce::Board) -> Vec<Node> {
    let place = |square: Square| (square.column(), 4 - square.row());
    let cats = Player::BOTH.map(|it| dots(seat_class(setup.seat(it)), board.piece(it).map(place)));
    let blocks = dots("block", Square::all().filter(|&it| board.is_block(it)).map(place));
    [grid(4, 0.5), blocks].into_iter().chain(cats).collect()
}

/// The square of the board that has the stones in its middle.
fn pentet(setup: &Setup, board: &pentet::Board) -> (u8, Vec<Node>) {
    let seat = |point| Some(setup.seat(board.holder(board.stone(point)?)));
    let stones: Vec<_> = board.points().filter_map(|point| Some((point, seat(point)?))).collect();
    let size = board.size();
    let place = |point: pentet::Point| [point.column(), size - 1 - point.row()];
    let bounds = [0, 1].map(|axis| {
        let all = || stones.iter().map(|&(point, _)| place(point)[axis]);
        (all().min().unwrap_or(size / 2), all().max().unwrap_or(size / 2))
    });
    let widest = bounds.iter().map(|(least, most)| most - least + 3).max().unwrap_or(0);
    let side = widest.max(FEWEST_LINES).min(size);
    let [left, top] =
        bounds.map(|(least, most)| ((least + most + 1).saturating_sub(side) / 2).min(size - side));
    let of_seat = |seat: Seat| {
        let places = stones.iter().filter(|(_, own)| *own == seat).map(|&(point, _)| place(point));
        dots(seat_class(seat), places.map(|[x, y]| (x - left, y - top)))
    };
    (side, [grid(side, 0.0)].into_iter().chain(Seat::BOTH.map(of_seat)).collect())
}

/// Red's pits are at the top, as on the board.
fn pancet(board: &pancet::Board) -> Vec<Node> {
    let corner = |pit: Pit| (pit as u8 % 2 * 4, pit as u8 / 2 * 4);
    let pits = Pit::ALL.map(corner).map(|(x, y)| {
        Node::new("circle", "pit")
            .with("cx", f32::from(x) + 1.5)
            .with("cy", f32::from(y) + 1.5)
            .with("r", 1.8)
    });
    let counts = Pit::ALL.map(|pit| {
        let (x, y) = corner(pit);
        Node::new("text", seat_class(pit.owner()))
            .with("x", f32::from(x) + 1.5)
            .with("y", f32::from(y) + 1.5)
            .text(board.pattern().stones(pit).to_string())
    });
    pits.into_iter().chain(counts).collect()
}
