//! Draws in the board's unit square, on the device's own pixels, in the style sheet's colours.
//!
//! A shape is laid down first, and then filled, stroked or shaded as often as wanted.

use std::{f64::consts::TAU, rc::Rc};

use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement};

use super::palette::{Colour, Palette};
use crate::{
    dom,
    grid::{Grid, Viewport, Xy},
};

/// Colours along a gradient, each at a part of the way from 0 to 1.
pub type Stops<'a> = &'a [(f32, Colour)];

pub struct Pen {
    context: CanvasRenderingContext2d,
    pub(super) palette: Rc<Palette>,
    /// The part of the board that the canvas shows.
    pub viewport: Viewport,
    /// Device pixels to a unit.
    pub(super) scale: f64,
    /// One CSS pixel, in units.
    pub pixel: f64,
    /// Whether the scale is changing from frame to frame, so that nothing is worth making to size.
    pub(super) is_zooming: bool,
}

impl Pen {
    /// Gives the canvas `side` device pixels each way, to be shown at `width` CSS pixels.
    pub fn new(canvas: &HtmlCanvasElement, side: f64, width: f64, viewport: Viewport) -> Self {
        dom::set(canvas, "width", &side.into());
        dom::set(canvas, "height", &side.into());
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_image_smoothing_enabled(true);
        let (scale, pixel) = (side / viewport.span, viewport.span / width);
        Self {
            context,
            palette: Rc::new(Palette::new()),
            viewport,
            scale,
            pixel,
            is_zooming: false,
        }
    }

    /// The same pen for one frame of a zoom, in which speed counts for more than sharpness.
    pub fn zooming(self) -> Self {
        self.context.set_image_smoothing_enabled(false);
        Self { is_zooming: true, ..self }
    }

    /// Draws in the canvas's own unit square, whatever part of the board is in view.
    pub fn fixed(&self, draw: impl FnOnce(&Self)) {
        let span = self.viewport.span;
        draw(&Self {
            context: self.context.clone(),
            palette: Rc::clone(&self.palette),
            viewport: Viewport::WHOLE,
            scale: self.scale * span,
            pixel: self.pixel / span,
            is_zooming: self.is_zooming,
        });
    }

    fn device(&self, at: Xy) -> (f64, f64) {
        let Xy(left, top) = self.viewport.corner;
        ((at.0 - left) * self.scale, (at.1 - top) * self.scale)
    }

    /// The width of a line that marks one of this grid's cells.
    pub fn bold(&self, grid: Grid) -> f64 {
        (grid.pitch * 0.035).clamp(2.0 * self.pixel, 5.0 * self.pixel)
    }

    /// Draws with this opacity.
    pub fn faintly(&self, alpha: f64, draw: impl FnOnce()) {
        let outer = self.context.global_alpha();
        self.context.set_global_alpha(outer * alpha.clamp(0.0, 1.0));
        draw();
        self.context.set_global_alpha(outer);
    }

    /// Draws with pictures enlarged in the quickest way, which only something as soft as the wood can bear.
    pub(super) fn roughly(&self, draw: impl FnOnce()) {
        let outer = self.context.image_smoothing_enabled();
        self.context.set_image_smoothing_enabled(false);
        draw();
        self.context.set_image_smoothing_enabled(outer);
    }

    pub fn circle(&self, at: Xy, radius: f64) -> &Self {
        self.oval(at, radius, radius, 0.0)
    }

    /// An ellipse with these radii, turned clockwise by `angle`.
    pub fn oval(&self, at: Xy, across: f64, down: f64, angle: f64) -> &Self {
        let ((x, y), length) = (self.device(at), |radius: f64| radius.max(0.0) * self.scale);
        self.context.begin_path();
        self.context.ellipse(x, y, length(across), length(down), angle, 0.0, TAU).unwrap_throw();
        self
    }

    /// A rectangle with round corners, on whole pixels.
    pub fn plate(&self, at: Xy, width: f64, height: f64, radius: f64) -> &Self {
        let corner = |side: f64| {
            let (x, y) = self.device(at.plus(side * width / 2.0, side * height / 2.0));
            (x.round(), y.round())
        };
        let ((left, top), (right, bottom)) = (corner(-1.0), corner(1.0));
        let radius = (radius * self.scale).min((right - left).min(bottom - top) / 2.0).max(0.0);
        let corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
        self.context.begin_path();
        self.context.move_to((left + right) / 2.0, top);
        for pair in corners.windows(2) {
            let ((x, y), (next_x, next_y)) = (pair[0], pair[1]);
            self.context.arc_to(x, y, next_x, next_y, radius).unwrap_throw();
        }
        self.context.close_path();
        self
    }

    pub fn square(&self, at: Xy, side: f64, radius: f64) -> &Self {
        self.plate(at, side, side, radius)
    }

    pub fn path(&self, points: &[Xy]) -> &Self {
        self.context.begin_path();
        for (x, y) in points.iter().map(|&point| self.device(point)) {
            self.context.line_to(x, y);
        }
        self
    }

    /// A curve that leans towards `bend`.
    pub fn curve(&self, from: Xy, bend: Xy, to: Xy) -> &Self {
        let ((bend_x, bend_y), (x, y)) = (self.device(bend), self.device(to));
        self.path(&[from]).context.quadratic_curve_to(bend_x, bend_y, x, y);
        self
    }

    pub fn fill(&self, colour: Colour) -> &Self {
        self.context.set_fill_style_str(&self.palette.css(colour));
        self.context.fill();
        self
    }

    pub fn stroke(&self, colour: Colour, width: f64) -> &Self {
        self.context.set_stroke_style_str(&self.palette.css(colour));
        self.context.set_line_width(width * self.scale);
        self.context.stroke();
        self
    }

    /// Fills with colours that change along a line.
    pub fn shade(&self, from: Xy, to: Xy, stops: Stops) -> &Self {
        let ((x, y), (to_x, to_y)) = (self.device(from), self.device(to));
        self.fill_gradient(&self.context.create_linear_gradient(x, y, to_x, to_y), stops)
    }

    /// Fills with colours that change from a point outwards.
    pub fn glow(&self, at: Xy, radius: f64, stops: Stops) -> &Self {
        let (x, y) = self.device(at);
        let gradient = self.context.create_radial_gradient(x, y, 0.0, x, y, radius * self.scale);
        self.fill_gradient(&gradient.unwrap_throw(), stops)
    }

    fn fill_gradient(&self, gradient: &CanvasGradient, stops: Stops) -> &Self {
        for &(part, colour) in stops {
            gradient.add_color_stop(part, &self.palette.css(colour)).unwrap_throw();
        }
        self.context.set_fill_style_canvas_gradient(gradient);
        self.context.fill();
        self
    }

    /// An upright or level line of one CSS pixel, on whole device pixels.
    pub fn hairline(&self, from: Xy, to: Xy, colour: Colour) {
        let width = (self.pixel * self.scale).floor().max(1.0);
        let snap = |along: f64| (along - width / 2.0).round();
        let ((x, y), (to_x, to_y)) = (self.device(from), self.device(to));
        let (x, y) = (snap(x), snap(y));
        self.context.set_fill_style_str(&self.palette.css(colour));
        self.context.fill_rect(x, y, snap(to_x) - x + width, snap(to_y) - y + width);
    }

    pub fn text(&self, at: Xy, size: f64, colour: Colour, text: &str) {
        self.texts(size, colour, &[(at, text.into())]);
    }

    /// Many words of one size, each centred on its point.
    pub fn texts(&self, size: f64, colour: Colour, texts: &[(Xy, String)]) {
        let height = (size * self.scale).round() as u32;
        self.context.set_font(&format!("600 {height}px {}", self.palette.css("--sans")));
        self.context.set_fill_style_str(&self.palette.css(colour));
        for (at, text) in texts {
            let (x, y) = self.device(*at);
            self.context.fill_text(text, x, y).unwrap_throw();
        }
    }

    pub fn cross(&self, at: Xy, arm: f64, colour: Colour, width: f64) {
        self.path(&[at.plus(-arm, -arm), at.plus(arm, arm)]).stroke(colour, width);
        self.path(&[at.plus(-arm, arm), at.plus(arm, -arm)]).stroke(colour, width);
    }

    /// Copies another canvas into the rectangle with this centre, on whole pixels.
    pub(super) fn image(&self, image: &HtmlCanvasElement, at: Xy, width: f64, height: f64) {
        let (x, y) = self.device(at.plus(-width / 2.0, -height / 2.0));
        let (width, height) = ((width * self.scale).round(), (height * self.scale).round());
        (self.context)
            .draw_image_with_html_canvas_element_and_dw_and_dh(
                image,
                x.round(),
                y.round(),
                width,
                height,
            )
            .unwrap_throw();
    }
}
