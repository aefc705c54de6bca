//! How the boards look. Each game has a file; what they share is drawn here.

mod grid;
mod pancet;
mod pen;
mod pentet;
mod pounce;

pub use grid::{Cell, Grid, Xy};
use parlour_engine::{
    game::{Notation, Played, Position, Seat, Value},
    games::Game,
    table::{Mark, Round, Table},
};
pub use pen::Pen;

/// A position of one game, as it is drawn and pointed at.
pub trait Art {
    fn grid(&self) -> Grid;

    /// The move that a click on `cell` asks for.
    fn name(&self, cell: Cell) -> Notation;

    /// What is on `cell`, for a screen reader.
    fn holds(&self, cell: Cell, round: &Round) -> String;

    /// Where the keyboard's cursor starts.
    fn home(&self) -> Cell {
        let middle = (self.grid().count - 1) / 2;
        Cell { column: middle, row: middle }
    }

    /// How long a move from this position takes to show.
    fn millis(&self, played: &Played) -> f64;

    /// A word of advice for the person to move.
    fn tip(&self) -> &'static str;

    fn paint(&self, pen: &Pen, scene: &Scene);

    /// The centre of the cell that a move names.
    fn find(&self, notation: &str) -> Option<Xy> {
        let grid = self.grid();
        grid.cells().find(|&cell| self.name(cell) == notation).map(|cell| grid.centre(cell))
    }
}

pub fn of(game: Game, position: &dyn Position) -> Box<dyn Art + '_> {
    match game {
        Game::Pounce => Box::new(pounce::Pounce(position.typed())),
        Game::Pentet => Box::new(pentet::Pentet(position.typed())),
        Game::Pancet => Box::new(pancet::Pancet(position.typed())),
    }
}

/// A move on its way.
pub struct Motion {
    pub played: Played,
    pub before: Box<dyn Position>,
    pub millis: f64,
    /// How far along it is, from 0 to 1.
    pub part: f64,
}

/// What the player is pointing at.
#[derive(Clone, Copy, Default)]
pub struct Pointing {
    pub hover: Option<Cell>,
    /// Where a first touch fell.
    pub aim: Option<Cell>,
    pub cursor: Option<Cell>,
    /// A click that was too far from any intersection.
    pub miss: Option<Xy>,
}

/// All that a picture of the board depends on.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub motion: Option<&'a Motion>,
    pub pointing: Pointing,
}

impl Scene<'_> {
    /// The seat whose moves are on offer: a person's, once the board is at rest.
    fn chooser(&self) -> Option<Seat> {
        self.table.round().turn().filter(|_| self.table.is_persons_move() && self.motion.is_none())
    }

    fn mark(&self, seat: Seat) -> Mark {
        self.table.round().options().mark(seat)
    }

    /// The position before the last move.
    fn before(&self) -> Option<Box<dyn Position>> {
        let history = self.table.round().history();
        history.place().checked_sub(1).map(|place| history.position_at(place))
    }
}

/// Starts and ends gently. A float's `clamp` would link in float printing, for its panic.
fn ease(part: f64) -> f64 {
    let part = if part < 0.0 { 0.0 } else { part.min(1.0) };
    part * part * (3.0 - 2.0 * part)
}

/// Whose piece or stone it is, for a screen reader.
fn owner(round: &Round, seat: Seat) -> String {
    match round.options().name(seat) {
        "You" => "yours".into(),
        name => format!("{name}’s"),
    }
}

/// Draws the board, then the hint, the analysis and the cursor over it.
pub fn paint(art: &dyn Art, pen: &Pen, scene: &Scene) {
    pen.square(Xy(0.5, 0.5), 1.0, 0.025).fill("--board");
    art.paint(pen, scene);
    let (grid, table) = (art.grid(), scene.table);
    let thick = (grid.pitch * 0.035).max(2.0 * pen.pixel).min(5.0 * pen.pixel);
    if let Some(at) = table.hint().and_then(|hint| art.find(&hint.notation)) {
        pen.circle(at, grid.pitch * 0.46);
        pen.faintly(0.22, || _ = pen.fill("--hint"));
        pen.stroke("--hint", thick);
    }
    let lines = table.analysis().filter(|_| scene.motion.is_none()).map(|report| &report.lines);
    for (rank, line) in lines.into_iter().flatten().enumerate() {
        if let Some(at) = art.find(&line.moves[0]) {
            label(pen, grid, at, rank, line.value);
        }
    }
    if let Some(cell) = scene.pointing.cursor {
        let side = grid.pitch * if grid.is_fine() { 1.15 } else { 0.96 };
        pen.square(grid.centre(cell), side, side * 0.15).stroke("--ink", thick);
    }
    if let Some(at) = scene.pointing.miss {
        pen.cross(at, grid.pitch * 0.22, "--warning", thick * 1.3);
    }
}

/// A move's exact value where there is room for it, or else its rank.
fn label(pen: &Pen, grid: Grid, at: Xy, rank: usize, value: Value) {
    let (colour, text) = match value {
        Value::Win(plies) if !grid.is_fine() => ("--hint", format!("Win {plies}")),
        Value::Loss(plies) if !grid.is_fine() => ("--block", format!("Loss {plies}")),
        _ => {
            pen.circle(at, grid.pitch * 0.45).fill("--hint");
            return pen.text(at, grid.pitch * 0.65, "--on-piece", &(rank + 1).to_string());
        }
    };
    let size = (grid.pitch * 0.2).min(0.045);
    let at = at.plus(0.0, grid.pitch * 0.3);
    pen.plate(at, size * 4.3, size * 1.45, size * 0.7).fill(colour);
    pen.text(at, size, "--on-piece", &text);
}
