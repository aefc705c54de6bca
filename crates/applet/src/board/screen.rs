//! The state of drawing: what is moving, what is in view, and at most one redraw a frame.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Object};
use parlour_app::{Mode, view::View};
use parlour_engine::{game::Draft, tree::BoardMark};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{camera::Camera, picture};
use crate::{
    action::{self, Action, BoardInput},
    art::{Frame, Indicators, Motion, Painter, Pen, confetti},
    dom,
    grid::{Viewport, Xy},
};

/// The most pixels on a side that the browser's own pinch zoom is answered with.
const MOST_PIXELS: f64 = 2400.0;
/// A zoom is over when the view has kept its size for so long.
const ZOOM_MILLIS: f64 = 150.0;

pub struct Screen {
    pub camera: Camera,
    /// The canvas's width in CSS pixels, at the last frame. Zero for a board that has had none.
    pub width: f64,
    /// Whether the camera is to find the play afresh, rather than keep up with it.
    pub recentres: bool,
    /// The points that the camera last made room for.
    in_play: Vec<Xy>,
    /// The move being shown, and when that began.
    motion: Option<(Motion, f64)>,
    /// When a win is celebrated from.
    celebration: Option<f64>,
    /// The span of the last frame.
    span: f64,
    /// When that last changed, during a zoom.
    zoomed: Option<f64>,
    frame_is_due: bool,
    paint_is_due: bool,
    on_frame: Function,
}

fn allows_motion() -> bool {
    !dom::matches("(prefers-reduced-motion: reduce)")
}

/// The points that a close view must show, the most pressing last.
fn in_play(painter: &dyn Painter, view: &View) -> Vec<Xy> {
    let scene = &view.scene;
    let latest = &scene.moves[scene.moves.len().saturating_sub(2)..];
    let places = latest.iter().chain(&scene.overlay.marks).chain(&scene.overlay.hint);
    let places = scene.preview.iter().map(|numbered| &numbered.place).chain(places);
    let drawn = scene.overlay.drawn.iter().flat_map(BoardMark::places);
    drawn
        .chain(places)
        .filter_map(|place| painter.find(place))
        .chain(painter.highlights())
        .collect()
}

impl Screen {
    pub fn new() -> Self {
        // The first request fixes the kind of context, and an opaque one is quicker to show.
        let opaque = Object::new();
        dom::set(&opaque, "alpha", &false.into());
        let canvas: HtmlCanvasElement = dom::element("board").unchecked_into();
        canvas.get_context_with_context_options("2d", &opaque).unwrap_throw();
        Self {
            camera: Camera::new(),
            width: 0.0,
            recentres: true,
            in_play: Vec::new(),
            motion: None,
            celebration: None,
            span: 1.0,
            zoomed: None,
            paint_is_due: false,
            frame_is_due: false,
            on_frame: dom::callback(|_| action::dispatch(Action::Board(BoardInput::Frame))),
        }
    }

    /// Stops all that is moving on the board.
    pub fn rest(&mut self) {
        (self.motion, self.celebration) = (None, None);
    }

    /// Shows a move being made, and says whether it will take any time.
    pub fn animate(&mut self, millis: f64) -> bool {
        let motion = (Motion { millis, part: 0.0 }, dom::now());
        self.motion = (millis > 0.0 && allows_motion()).then_some(motion);
        self.motion.is_some()
    }

    pub fn celebrate(&mut self) {
        self.celebration = allows_motion().then(|| dom::now() + f64::from(self.time_to_rest()));
    }

    /// Milliseconds until the last move has been shown.
    pub fn time_to_rest(&self) -> u32 {
        let left = |(motion, began): &(Motion, f64)| (began + motion.millis - dom::now()) as u32;
        self.motion.as_ref().map_or(0, left)
    }

    pub fn redraw(&mut self) {
        if !std::mem::replace(&mut self.frame_is_due, true) {
            dom::window().request_animation_frame(&self.on_frame).unwrap_throw();
        }
    }

    fn follow_play(&mut self, painter: &dyn Painter, view: &View, width: f64) {
        let (grid, in_play) = (painter.grid(), in_play(painter, view));
        let is_resized = std::mem::replace(&mut self.width, width) != width;
        // A puzzle cannot be solved with a stone out of sight, nor a line of the coach's be followed.
        let (scene, is_exercise) = (
            &view.scene,
            matches!(view.mode, Mode::Exercise | Mode::Reader) && !view.scene.overlay.takes_places,
        );
        let has_drawing = !scene.preview.is_empty() && scene.overlay.hint.is_some();
        let is_posed = (is_exercise || has_drawing) && in_play != self.in_play;
        let recentres = std::mem::take(&mut self.recentres) || is_resized || is_posed;
        let shows_all = recentres && (is_exercise || has_drawing);
        if recentres {
            let start = scene.setup.layout.map(|_| Draft::of(&scene.setup, &*scene.setup.start()));
            let set_up = start.iter().flat_map(Draft::pieces).map(|(place, _)| place);
            let stones = set_up.chain(scene.moves.iter().map(String::as_str));
            let stones = stones.filter(|_| !has_drawing).filter_map(|it| painter.find(it));
            self.camera.centre(
                grid,
                width,
                &stones.chain(in_play.clone()).collect::<Vec<_>>(),
                shows_all,
            );
        }
        if !shows_all && (recentres || in_play != self.in_play) {
            self.camera.include(grid, &in_play);
        }
        self.in_play = in_play;
        if is_resized {
            self.camera.arrive();
        }
    }

    /// Moves everything on to this frame, and says whether the board must be painted in it. Otherwise
    /// that gets a task of its own: a slow device needs the frame to lay out the page and show the
    /// last picture.
    pub fn advance(&mut self, view: &View) -> bool {
        self.frame_is_due = false;
        let (canvas, painter, now) =
            (dom::element("board"), picture::painter(&view.scene), dom::now());
        let width = canvas.get_bounding_client_rect().width().max(1.0);
        let is_resized = width != self.width;
        self.follow_play(&*painter, view, width);
        let is_gliding = self.camera.advance();
        self.celebration.take_if(|began| now - *began >= confetti::MILLIS);
        self.motion.take_if(|(motion, began)| {
            motion.part = (now - *began) / motion.millis;
            motion.part >= 1.0
        });

        let viewport = self.camera.viewport();
        show_viewport(&canvas, viewport);
        self.zoomed.take_if(|when| now - *when >= ZOOM_MILLIS);
        if std::mem::replace(&mut self.span, viewport.span) != viewport.span && !is_resized {
            self.zoomed = Some(now);
        }
        if is_gliding
            || self.zoomed.is_some()
            || self.motion.is_some()
            || self.celebration.is_some()
        {
            self.redraw();
        }
        if !is_resized && !std::mem::replace(&mut self.paint_is_due, true) {
            Timeout::new(0, || action::dispatch(Action::Board(BoardInput::Paint))).forget();
        }
        is_resized
    }

    pub fn paint(&mut self, view: &View, indicators: Indicators) {
        self.paint_is_due = false;
        let (canvas, painter, now) =
            (dom::element("board"), picture::painter(&view.scene), dom::now());
        let (width, viewport) = (self.width, self.camera.viewport());
        if width == 0.0 {
            // Another board has come since the frame, and the next will measure it.
            return;
        }
        let pen = Pen::new(canvas.unchecked_ref(), device_pixels(width), width, viewport);
        let pen = if self.zoomed.is_some() { pen.zooming() } else { pen };
        let motion = self.motion.as_ref().map(|(motion, _)| motion);
        let (scene, is_first_visit) = (&view.scene, view.is_first_visit);
        let chooser = scene.chooser.filter(|_| motion.is_none() && !scene.overlay.takes_places);
        picture::paint(
            &*painter,
            &pen,
            &Frame { scene, motion, indicators, chooser, is_first_visit },
        );
        if let Some(began) = self.celebration.filter(|&began| began <= now) {
            let last = scene.moves.last().and_then(|place| painter.find(place));
            let from = last.map_or(Xy(0.5, 0.5), |at| viewport.to_canvas(at));
            pen.fixed(|pen| {
                confetti::paint(pen, from, ((now - began) / confetti::MILLIS).min(1.0))
            });
        }
    }
}

/// Sets the zoom button, and tells whoever must find a point on the canvas from outside, as the
/// browser tests do.
fn show_viewport(canvas: &JsValue, viewport: Viewport) {
    let shown = [viewport.corner.0, viewport.corner.1, viewport.span].map(JsValue::from);
    dom::set(canvas, "viewport", &Array::from_iter(shown));
    let is_close = (!viewport.is_whole()).to_string();
    dom::set_attribute(&dom::element("zoom"), "aria-pressed", Some(&is_close));
}

/// The pixels that a canvas of this CSS width covers, under the browser's own pinch zoom too.
fn device_pixels(width: f64) -> f64 {
    let plain = width * dom::window().device_pixel_ratio();
    let pinch = dom::get(&dom::get(&dom::window(), "visualViewport"), "scale").as_f64();
    (plain * pinch.unwrap_or(1.0)).min(MOST_PIXELS).max(plain).round()
}
