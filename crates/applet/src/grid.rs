//! Places on a board. Every board is a square grid inside the unit square, with `y` downwards.

use parlour_engine::symmetry::Symmetry;

/// A point of the unit square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Xy(pub f64, pub f64);

impl Xy {
    /// The point that is `part` of the way to `other`.
    pub fn toward(self, other: Self, part: f64) -> Self {
        Self(self.0 + (other.0 - self.0) * part, self.1 + (other.1 - self.1) * part)
    }

    pub fn plus(self, right: f64, down: f64) -> Self {
        Self(self.0 + right, self.1 + down)
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.0 - other.0).powi(2) + (self.1 - other.1).powi(2)).sqrt()
    }
}

/// A square, intersection or pit, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

/// A grid in the middle of the unit square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// Cells on a side.
    pub count: u8,
    /// From one cell's centre to the next.
    pub pitch: f64,
    /// On a fine grid, how near to a centre a click must be, in pitches.
    pub reach: Option<f64>,
    /// How it is turned and mirrored, if it is.
    pub symmetry: Option<Symmetry>,
}

impl Grid {
    /// Whether a finger is too blunt for it.
    pub const fn is_fine(self) -> bool {
        self.reach.is_some()
    }

    /// The centre of the first column, and of the top row.
    pub fn origin(self) -> f64 {
        0.5 - self.pitch * f64::from(self.count - 1) / 2.0
    }

    /// Where a cell is seen, or with `undoes`, which cell is seen there.
    fn seen(self, cell: Cell, undoes: bool) -> Cell {
        let Some(symmetry) = self.symmetry.map(|it| if undoes { it.inverse() } else { it }) else {
            return cell;
        };
        let [column, row] = symmetry.on_board([cell.column, cell.row], self.count);
        Cell { column, row }
    }

    /// Whether it is seen as in a mirror.
    pub fn is_mirrored(self) -> bool {
        let [[a, b], [c, d]] =
            [[1, 0], [0, 1]].map(|axis| self.symmetry.map_or(axis, |it| it.about_centre(axis)));
        a * d < b * c
    }

    /// The names that go along the bottom edge and up the left one, each with its place along that
    /// edge. `names` gives those of the column and the row with an index.
    pub fn labels(self, names: impl Fn(u8) -> [String; 2]) -> [Vec<(f64, String)>; 2] {
        let is_sideways = self.symmetry.is_some_and(|it| it.about_centre([1, 0])[0] == 0);
        let mut edges = [Vec::new(), Vec::new()];
        for index in 0..self.count {
            let (Xy(x, y), mut names) =
                (self.centre(Cell { column: index, row: index }), names(index));
            if is_sideways {
                names.reverse();
            }
            let [across, up] = names;
            edges[0].push((x, across));
            edges[1].push((y, up));
        }
        edges
    }

    pub fn centre(self, cell: Cell) -> Xy {
        let cell = self.seen(cell, false);
        let along = |steps: u8| self.origin() + self.pitch * f64::from(steps);
        Xy(along(cell.column), along(self.count - 1 - cell.row))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.count).flat_map(move |row| (0..self.count).map(move |column| Cell { column, row }))
    }

    /// The cell in whose square `at` lies.
    pub fn nearest(self, at: Xy) -> Option<Cell> {
        let index = |along: f64| {
            let steps = (along - self.origin()) / self.pitch + 0.5;
            (0.0..f64::from(self.count)).contains(&steps).then_some(steps as u8)
        };
        Some(self.seen(Cell { column: index(at.0)?, row: self.count - 1 - index(at.1)? }, true))
    }

    /// The cell that a click at `at` means.
    pub fn hit(self, at: Xy) -> Option<Cell> {
        self.nearest(at).filter(|&cell| {
            self.reach.is_none_or(|reach| at.distance(self.centre(cell)) <= reach * self.pitch)
        })
    }

    /// The neighbour that is seen so far across and up, or the same cell at an edge.
    pub fn step(self, cell: Cell, across: i8, up: i8) -> Cell {
        let along = |from: u8, by| from.saturating_add_signed(by).min(self.count - 1);
        let cell = self.seen(cell, false);
        self.seen(Cell { column: along(cell.column, across), row: along(cell.row, up) }, true)
    }
}

/// The square of the board that the canvas shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Its top left corner.
    pub corner: Xy,
    /// The length of its side: 1 for the whole board.
    pub span: f64,
}

impl Viewport {
    pub const WHOLE: Self = Self { corner: Xy(0.0, 0.0), span: 1.0 };

    /// The one nearest to this corner and span that lies within the board.
    pub fn new(corner: Xy, span: f64) -> Self {
        let span = span.min(1.0);
        let within = |along: f64| along.clamp(0.0, 1.0 - span);
        Self { corner: Xy(within(corner.0), within(corner.1)), span }
    }

    pub fn around(centre: Xy, span: f64) -> Self {
        Self::new(centre.plus(-span / 2.0, -span / 2.0), span)
    }

    pub fn is_whole(self) -> bool {
        self.span > 0.999
    }

    /// The point of the board that shows at `on_canvas`, a point of the canvas's own unit square.
    pub fn to_board(self, on_canvas: Xy) -> Xy {
        self.corner.plus(on_canvas.0 * self.span, on_canvas.1 * self.span)
    }

    /// Where on the canvas a point of the board shows.
    pub fn to_canvas(self, at: Xy) -> Xy {
        Xy((at.0 - self.corner.0) / self.span, (at.1 - self.corner.1) / self.span)
    }

    /// The point in view that is nearest to `at`, and at least `margin` from the edge.
    pub fn nearest(self, at: Xy, margin: f64) -> Xy {
        let within =
            |along: f64, start: f64| along.max(start + margin).min(start + self.span - margin);
        Xy(within(at.0, self.corner.0), within(at.1, self.corner.1))
    }

    /// Moved no more than it takes to show `at` with a margin round it.
    pub fn including(self, at: Xy, margin: f64) -> Self {
        let near = self.nearest(at, margin);
        Self::new(self.corner.plus(at.0 - near.0, at.1 - near.1), self.span)
    }
}
