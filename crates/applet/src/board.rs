//! The canvas: pointing at it, its keyboard cursor, and at most one redraw a frame.

use js_sys::Function;
use parlour_engine::{
    game::{Notation, Played},
    games::Game,
    table::{Event, Table},
};
use wasm_bindgen::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::{
    app::App,
    art::{self, Art, Cell, Motion, Pen, Pointing, Scene, Xy},
    dom, sound,
};

/// The state of input and of drawing. The game's own state is the table's.
pub struct Board {
    pointing: Pointing,
    /// Where the keyboard's cursor is, shown or not.
    cursor: Option<Cell>,
    /// Whether the last pointer to go down was a finger.
    touched: bool,
    /// The move being shown, and when that began.
    motion: Option<(Motion, f64)>,
    /// The position that all of the above is about.
    shown: (Game, u8, Vec<Notation>),
    frame_is_due: bool,
    on_frame: Function,
}

fn art(table: &Table) -> Box<dyn Art + '_> {
    art::of(table.game(), table.round().history().position())
}

impl Board {
    pub fn new() -> Self {
        Self {
            pointing: Pointing::default(),
            cursor: None,
            touched: false,
            motion: None,
            shown: (Game::default(), 0, Vec::new()),
            frame_is_due: false,
            on_frame: dom::callback(|app, _| app.board.draw(&app.table)),
        }
    }

    /// Drops what belonged to another position, and says whether this is not a sequel to it.
    pub fn follow(&mut self, table: &Table) -> bool {
        let history = table.round().history();
        let shown = (table.game(), history.setup().size, history.played().to_vec());
        if (shown.0, shown.1) != (self.shown.0, self.shown.1) {
            (self.cursor, self.pointing) = (None, Pointing::default());
        }
        let jumped = shown.0 != self.shown.0 || !shown.2.starts_with(&self.shown.2);
        if shown != self.shown {
            (self.shown, self.motion, self.pointing.aim) = (shown, None, None);
        }
        self.pointing.miss = self.pointing.miss.filter(|_| table.note().is_some());
        jumped
    }

    /// Shows the move that led to the table's position.
    pub fn animate(&mut self, table: &Table, played: Played) {
        if !dom::matches("(prefers-reduced-motion: reduce)") {
            let history = table.round().history();
            let before = history.position_at(history.place() - 1);
            let millis = art::of(table.game(), &*before).millis(&played);
            self.motion = Some((Motion { played, before, millis, part: 0.0 }, dom::now()));
        }
    }

    /// Milliseconds until nothing is moving.
    pub fn time_to_rest(&self) -> u32 {
        self.motion
            .as_ref()
            .map_or(0, |(motion, began)| (began + motion.millis - dom::now()) as u32)
    }

    /// The move that a first touch has aimed at.
    pub fn aim(&self, table: &Table) -> Option<Notation> {
        self.pointing.aim.filter(|_| table.is_persons_move()).map(|cell| art(table).name(cell))
    }

    pub fn redraw(&mut self) {
        if !std::mem::replace(&mut self.frame_is_due, true) {
            dom::window().request_animation_frame(&self.on_frame).unwrap_throw();
        }
    }

    fn draw(&mut self, table: &Table) {
        self.frame_is_due = false;
        self.motion.take_if(|(motion, began)| {
            motion.part = (dom::now() - *began) / motion.millis;
            motion.part >= 1.0
        });
        let (canvas, art) = (dom::element("board"), art(table));
        let by_keyboard = canvas.matches(":focus-visible") == Ok(true);
        let cursor = by_keyboard.then(|| self.cursor.unwrap_or_else(|| art.home()));
        let motion = self.motion.as_ref().map(|(motion, _)| motion);
        let scene = Scene { table, motion, pointing: Pointing { cursor, ..self.pointing } };
        art::paint(&*art, &Pen::new(canvas.unchecked_ref()), &scene);
        if self.motion.is_some() {
            self.redraw();
        }
    }
}

/// Where a pointer is, in the unit square. The bounds are read afresh: the page may have shifted.
fn place(event: &web_sys::Event) -> Xy {
    let bounds = dom::element("board").get_bounding_client_rect();
    let along =
        |name, start, length| (dom::get(event, name).as_f64().unwrap_or(0.0) - start) / length;
    Xy(
        along("clientX", bounds.left(), bounds.width()),
        along("clientY", bounds.top(), bounds.height()),
    )
}

fn click(app: &mut App, at: Xy) {
    let art = art(&app.table);
    let (grid, board) = (art.grid(), &mut app.board);
    let aims = board.touched && grid.is_fine();
    let cell = if aims { grid.nearest(at) } else { grid.hit(at) };
    let name = cell.map(|cell| art.name(cell));
    drop(art);
    board.cursor = cell.or(board.cursor);
    board.pointing.miss = None;
    match name {
        Some(name) if aims && board.pointing.aim != cell && app.table.is_persons_move() => {
            board.pointing.aim = cell;
            dom::announce(&format!("Aiming at {name}."));
            app.send(Event::Stay);
        }
        Some(name) if app.table.countdown().is_none() => {
            board.pointing.aim = None;
            app.send(Event::Move(name));
        }
        // Whoever touches a finished board wants to look at it.
        _ if app.table.countdown().is_some() => app.send(Event::Stay),
        _ if grid.is_fine() => {
            board.pointing.miss = Some(at);
            if app.table.settings().sound {
                sound::beep();
            }
            app.send(Event::Note("That is too far from any intersection.".into()));
        }
        _ => {}
    }
}

fn hover(app: &mut App, event: &web_sys::Event) {
    let is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() != "touch";
    let over = is_mouse && event.type_() == "pointermove";
    let hover = art(&app.table).grid().hit(place(event)).filter(|_| over);
    if hover != app.board.pointing.hover {
        app.board.pointing.hover = hover;
        app.board.redraw();
    }
}

fn press(app: &mut App, key: &str) -> Option<()> {
    let art = art(&app.table);
    let cursor = app.board.cursor.unwrap_or_else(|| art.home());
    let (across, up) = match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, 1),
        "ArrowDown" => (0, -1),
        "Enter" | " " => {
            let name = art.name(cursor);
            drop(art);
            app.board.cursor = Some(cursor);
            app.send(Event::Move(name));
            return Some(());
        }
        "r" | "R" => {
            dom::announce(&app.table.position_words());
            return Some(());
        }
        _ => return None,
    };
    let cursor = art.grid().step(cursor, across, up);
    dom::announce(&format!("{}, {}", art.name(cursor), art.holds(cursor, app.table.round())));
    app.board.cursor = Some(cursor);
    app.board.redraw();
    Some(())
}

/// Redraws when the pixel ratio leaves its present value, as on a move to another screen.
fn watch_pixel_ratio() {
    let ratio = js_sys::JSON::stringify(&dom::window().device_pixel_ratio().into()).unwrap_throw();
    let query = format!("(resolution: {}dppx)", String::from(ratio));
    if let Ok(Some(list)) = dom::window().match_media(&query) {
        list.set_onchange(Some(&dom::callback(|app, event| {
            dom::set(&event.target().unwrap_throw(), "onchange", &JsValue::NULL);
            watch_pixel_ratio();
            app.board.redraw();
        })));
    }
}

pub fn listen() {
    let canvas = dom::element("board");
    dom::on(&canvas, "pointerdown", |app, event| {
        app.board.touched = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
    });
    dom::on(&canvas, "click", |app, event| click(app, place(&event)));
    dom::on(&canvas, "keydown", |app, event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        if !(key.ctrl_key() || key.meta_key() || key.alt_key()) && press(app, &key.key()).is_some()
        {
            event.prevent_default();
        }
    });
    for kind in ["pointermove", "pointerleave"] {
        dom::on(&canvas, kind, |app, event| hover(app, &event));
    }
    let redraw: fn(&mut App, web_sys::Event) = |app, _| app.board.redraw();
    for kind in ["focus", "blur", "contextrestored"] {
        dom::on(&canvas, kind, redraw);
    }
    if let Ok(Some(list)) = dom::window().match_media("(prefers-color-scheme: dark)") {
        dom::on(&list, "change", redraw);
    }
    dom::on_resize("board", redraw);
    watch_pixel_ratio();
}
