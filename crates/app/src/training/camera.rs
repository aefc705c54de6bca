//! Which part of a tree's drawing is in view. The applet keeps a camera for each pane.

/// Pixels to a unit of the drawing: the most when it is shown whole, and the most of all.
const LARGEST_WHOLE: f32 = 1.3;
const LARGEST: f32 = 3.0;

/// The sizes of a drawing, in its units, and of the room that it is shown in, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct TreeSizes {
    /// The width and height of the drawing.
    pub drawing: [f32; 2],
    /// Those of the room.
    pub room: [f32; 2],
}

impl TreeSizes {
    /// The scale at which all of it is in view.
    fn whole(self) -> f32 {
        let [across, down] = [0, 1].map(|axis| self.room[axis].max(1.0) / self.drawing[axis]);
        across.min(down).min(LARGEST_WHOLE)
    }
}

/// Until it is zoomed, it keeps the whole drawing in view, however that grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeCamera {
    /// The scale, and the point of the drawing in the middle of the room.
    close: Option<(f32, [f32; 2])>,
}

impl TreeCamera {
    /// All of the drawing is in view.
    pub const WHOLE: Self = Self { close: None };

    /// The scale and the middle, kept so that the view does not leave the drawing.
    fn aim(self, sizes: TreeSizes) -> (f32, [f32; 2]) {
        let (scale, middle) = self.close.unwrap_or_default();
        let scale = scale.max(sizes.whole());
        let within = |axis: usize| {
            let (half, length) = (sizes.room[axis] / scale / 2.0, sizes.drawing[axis]);
            if 2.0 * half >= length {
                length / 2.0
            } else {
                middle[axis].max(half).min(length - half)
            }
        };
        (scale, [0, 1].map(within))
    }

    /// The left, top, width and height of what is in view.
    pub fn view(self, sizes: TreeSizes) -> [f32; 4] {
        let (scale, [x, y]) = self.aim(sizes);
        let [width, height] = sizes.room.map(|pixels| pixels.max(1.0) / scale);
        [x - width / 2.0, y - height / 2.0, width, height]
    }

    /// Zooms, keeping still the point that is `offset` pixels from the middle of the room.
    pub fn zoom(&mut self, sizes: TreeSizes, factor: f32, offset: [f32; 2]) {
        let (old, middle) = self.aim(sizes);
        let new = (old * factor).min(LARGEST);
        let middle = [0, 1].map(|axis| middle[axis] + offset[axis] * (1.0 / old - 1.0 / new));
        self.close = (new > sizes.whole() * 1.01).then_some((new, middle));
    }

    /// Drags the drawing by so many pixels.
    pub fn pan(&mut self, sizes: TreeSizes, by: [f32; 2]) {
        let (scale, middle) = self.aim(sizes);
        self.centre([0, 1].map(|axis| middle[axis] - by[axis] / scale));
    }

    /// Brings a point of the drawing to the middle, unless all is in view.
    pub fn centre(&mut self, point: [f32; 2]) {
        self.close = self.close.map(|(scale, _)| (scale, point));
    }
}
