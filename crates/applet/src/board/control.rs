//! The board as a control: pointing at it, its keyboard cursor, and what a press on it means.

use parlour_app::{
    Control, Event, Mode, Pointing, analysis,
    view::{Scene, View},
};
use parlour_engine::{
    game::{Game, Notation, Played},
    tree::BoardMark,
};

use super::{camera::Camera, gesture::Gesture, picture::painter, screen::Screen};
use crate::{
    action::{self, BoardInput, Pointer},
    art::Indicators,
    dom, games,
    grid::{Cell, Grid, Xy},
    sound::{self, Sound},
};

/// For this long after a game ends, a click belongs to the move that ended it.
const STRAY_CLICK_MILLIS: f64 = 700.0;

/// The state of input. The game's own state is the app's.
pub struct Board {
    screen: Screen,
    gesture: Gesture,
    indicators: Indicators,
    /// Where the keyboard's cursor is, shown or not.
    cursor: Option<Cell>,
    /// Where the mark that the mouse is drawing starts.
    mark_start: Option<Cell>,
    /// When the game on the board was seen to end.
    ended: Option<f64>,
    /// What all of the above is about.
    game: Game,
    grid: Grid,
    moves: Vec<Notation>,
}

impl Board {
    pub fn new(scene: &Scene) -> Self {
        Self {
            screen: Screen::new(),
            gesture: Gesture::default(),
            indicators: Indicators::default(),
            cursor: None,
            mark_start: None,
            ended: None,
            game: scene.setup.game,
            grid: painter(scene).grid(),
            moves: Vec::new(),
        }
    }

    /// Drops what belonged to another position, and says whether this one does not follow from it.
    pub fn follow(&mut self, view: &View) -> bool {
        let (grid, moves) = (painter(&view.scene).grid(), &view.scene.moves);
        let is_another_board = (view.scene.setup.game, grid) != (self.game, self.grid);
        if is_another_board {
            (self.cursor, self.indicators) = (None, Indicators::default());
            (self.screen.camera, self.screen.width) = (Camera::new(), 0.0);
        }
        let jumped = is_another_board || !moves.starts_with(&self.moves);
        if is_another_board || *moves != self.moves {
            let is_a_step = moves.len().abs_diff(self.moves.len()) <= 2
                && (moves.starts_with(&self.moves) || self.moves.starts_with(moves));
            self.screen.recentres |= !is_a_step;
            self.screen.rest();
            (self.game, self.grid, self.moves) = (view.scene.setup.game, grid, moves.clone());
            self.ended = None;
            drop_aim(&view.scene);
        }
        self.indicators.miss = self.indicators.miss.filter(|_| view.has_note);
        dom::set_attribute(&dom::element("table"), "data-fine", grid.is_fine().then_some(""));
        self.screen.redraw();
        jumped
    }

    /// Shows and sounds the move that led to the position in view.
    pub fn show_move(&mut self, view: &View, played: &Played) {
        let is_last = view.scene.moves.last() == Some(&played.notation);
        let Some(before) = view.scene.before.as_deref().filter(|_| is_last) else { return };
        let painter = games::painter(&view.scene, before);
        let (knocks, takes) = (painter.knocks(played), played.lifted().next().is_some());
        let millis = painter.millis(played);
        let knocks = if self.screen.animate(millis) { knocks } else { vec![0.0] };
        if view.has_sound {
            for &delay in &knocks {
                sound::play(Sound::Knock, delay);
            }
            if let Some(&delay) = knocks.last().filter(|_| takes) {
                sound::play(Sound::Capture, delay);
            }
        }
    }

    /// Marks the end of the game, once its last move has been shown.
    pub fn show_end(&mut self, view: &View, is_win: bool) {
        self.ended = Some(dom::now());
        if is_win {
            self.screen.celebrate();
        }
        if view.has_sound {
            sound::play(if is_win { Sound::Win } else { Sound::End }, self.time_to_rest().into());
        }
    }

    /// Milliseconds until the last move has been shown.
    pub fn time_to_rest(&self) -> u32 {
        self.screen.time_to_rest()
    }

    pub fn take(&mut self, input: BoardInput, view: &View) {
        let (grid, camera) = (self.grid, &mut self.screen.camera);
        match input {
            BoardInput::Down(pointer) => return self.gesture.down(pointer),
            BoardInput::Up(id) => return self.gesture.up(id),
            BoardInput::Move(pointer) => return self.pointer_moved(pointer),
            BoardInput::Leave => self.indicators.hover = None,
            BoardInput::Click { at, is_repeat } => self.click(view, at, is_repeat),
            BoardInput::StartMark(at) => {
                self.mark_start = grid.nearest(camera.viewport().to_board(at))
            }
            BoardInput::EndMark(at) => {
                let ends = self.mark_start.take().zip(grid.nearest(camera.viewport().to_board(at)));
                if let Some((from, to)) = ends.filter(|_| view.mode == Mode::Analysis) {
                    let [from, to] = [from, to].map(|cell| painter(&view.scene).name(cell));
                    let mark =
                        if from == to { BoardMark::Ring(from) } else { BoardMark::Arrow(from, to) };
                    action::send(Event::Analysis(analysis::Event::Mark(mark)));
                }
            }
            BoardInput::Zoom(factor, at) if grid.is_fine() => camera.drag(grid, at, at, factor),
            BoardInput::ToggleZoom => {
                camera.toggle(grid, self.screen.width);
                self.screen.recentres = true;
            }
            BoardInput::MoveCursor(across, up) => self.move_cursor(view, across, up),
            BoardInput::PlayAtCursor => self.play_at_cursor(view),
            BoardInput::ReadPosition => action::send(Event::Pointing(Pointing::ReadPosition)),
            BoardInput::Redraw | BoardInput::Zoom(..) => {}
            BoardInput::Frame => {
                if self.screen.advance(view) {
                    self.paint(view);
                }
                return;
            }
            BoardInput::Paint => return self.paint(view),
        }
        self.screen.redraw();
    }

    fn paint(&mut self, view: &View) {
        let by_keyboard = dom::element("board").matches(":focus-visible") == Ok(true);
        let cursor = by_keyboard.then(|| self.cursor(view));
        let aim = view.scene.aim.as_ref().and_then(|aim| painter(&view.scene).cell(aim));
        self.screen.paint(view, Indicators { aim, cursor, ..self.indicators });
    }

    fn pointer_moved(&mut self, pointer: Pointer) {
        let (grid, viewport) = (self.grid, self.screen.camera.viewport());
        let drag = self.gesture.moved(pointer, self.screen.width, !viewport.is_whole());
        let hover = grid.hit(viewport.to_board(pointer.at)).filter(|_| !pointer.is_touch);
        if let Some(drag) = drag.filter(|_| grid.is_fine()) {
            self.screen.camera.drag(grid, drag.from, drag.to, drag.factor);
            self.screen.redraw();
        } else if std::mem::replace(&mut self.indicators.hover, hover) != hover {
            self.screen.redraw();
        }
    }

    fn cursor(&self, view: &View) -> Cell {
        self.cursor.unwrap_or_else(|| painter(&view.scene).home())
    }

    fn move_cursor(&mut self, view: &View, across: i8, up: i8) {
        let cursor = self.grid.step(self.cursor(view), across, up);
        action::send(Event::Pointing(Pointing::Cursor(painter(&view.scene).name(cursor))));
        self.cursor = Some(cursor);
        self.screen.camera.include(self.grid, &[self.grid.centre(cursor)]);
    }

    fn play_at_cursor(&mut self, view: &View) {
        let cursor = self.cursor(view);
        self.cursor = Some(cursor);
        if let Some(countdown) = &view.countdown {
            dom::announce(countdown);
        } else {
            action::send(Event::Move(painter(&view.scene).name(cursor)));
        }
    }

    fn click(&mut self, view: &View, released: Xy, is_repeat: bool) {
        let Some(press) = self.gesture.take_press() else { return };
        let (grid, viewport) = (self.grid, self.screen.camera.viewport());
        let [at, released] = [press.at, released].map(|at| viewport.to_board(at));
        let takes_places = view.scene.overlay.takes_places;
        // A browser sends no click for a finger that has strayed, and two touches make one move.
        let is_meant = press.is_touch
            || (grid.nearest(at) == grid.nearest(released) && (!is_repeat || takes_places));
        if !is_meant || self.ended.is_some_and(|ended| dom::now() - ended < STRAY_CLICK_MILLIS) {
            return;
        }
        let aims = press.is_touch && grid.is_fine() && !takes_places;
        let cell = if aims || takes_places { grid.nearest(at) } else { grid.hit(at) };
        let scene = &view.scene;
        let is_open = |name: &Notation| {
            scene.chooser.is_some() && scene.position.legal_moves().contains(name)
        };
        (self.cursor, self.indicators.miss) = (cell.or(self.cursor), None);
        match cell.map(|cell| painter(scene).name(cell)) {
            // Whoever touches a finished board wants to look at it.
            _ if view.countdown.is_some() => action::send(Event::Control(Control::Stay)),
            Some(name) if aims && scene.aim.as_ref() != Some(&name) && is_open(&name) => {
                action::send(Event::Pointing(Pointing::Aim(Some(name))));
            }
            Some(name) => {
                drop_aim(scene);
                action::send(Event::Move(name));
            }
            None if grid.is_fine() => {
                self.indicators.miss = Some(at);
                if view.has_sound {
                    sound::play(Sound::Beep, 0.0);
                }
                action::send(Event::Pointing(Pointing::Stray));
            }
            None => {}
        }
    }
}

fn drop_aim(scene: &Scene) {
    if scene.aim.is_some() {
        action::send(Event::Pointing(Pointing::Aim(None)));
    }
}
