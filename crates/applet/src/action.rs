//! All that a press, a key, a timer or a message can ask of the page, and the one way to ask it.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use parlour_app::{Event, worker::Worker};
use wasm_bindgen::JsValue;

use crate::grid::Xy;

pub enum Action {
    /// Hand this to the app.
    Send(Event),
    /// The same, for a move that was typed into the Move box.
    TypeMove(Event),
    /// Something happened on the canvas.
    Board(BoardInput),
    /// Something happened to a worker.
    Worker(Worker, Signal),
    /// A dialog has closed, perhaps by Esc or a click outside it.
    DialogClosed,
    TranscriptResized,
    /// Something happened in the pane of a tree.
    Tree(web_sys::Event),
    /// An element that can hold such a pane has changed its size.
    TreesResized,
    /// The scripts for Help and sound have loaded.
    ScriptsLoaded,
    /// The rehearsal, which follows that, is over.
    Rehearsed,
    /// The page is about to be reloaded for an update.
    PrepareUpdate,
}

/// A mouse, pen or finger on the canvas.
#[derive(Clone, Copy, PartialEq)]
pub struct Pointer {
    pub id: i32,
    /// In the canvas's own unit square.
    pub at: Xy,
    pub is_touch: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardInput {
    Down(Pointer),
    Move(Pointer),
    /// The pointer with this id was lifted, or taken over by the browser.
    Up(i32),
    /// The mouse has left the canvas.
    Leave,
    /// `is_repeat` is for all but the first click of a double click.
    Click {
        at: Xy,
        is_repeat: bool,
    },
    /// The mouse's other button went down here, to draw a mark.
    StartMark(Xy),
    /// It came up here.
    EndMark(Xy),
    /// Magnify by this factor, about this point of the canvas.
    Zoom(f64, Xy),
    /// Go from the whole board to a close view of the play, or back.
    ToggleZoom,
    /// Move the keyboard's cursor so far across and up.
    MoveCursor(i8, i8),
    PlayAtCursor,
    ReadPosition,
    /// The picture is out of date.
    Redraw,
    /// The browser is ready for the next picture.
    Frame,
    /// The frame is over, and there is time to paint.
    Paint,
}

/// What the browser tells of a worker.
pub enum Signal {
    Message(JsValue),
    /// It could not be loaded, or threw an error.
    Error,
    /// It has said nothing for too long.
    Silence,
}

type Performer = Box<dyn FnMut(Action)>;

thread_local! {
    /// What carries actions out. It is taken from here while it is at work.
    static PERFORMER: Cell<Option<Performer>> = const { Cell::new(None) };
    static QUEUE: RefCell<VecDeque<Action>> = const { RefCell::new(VecDeque::new()) };
}

/// Has `perform` carry out all actions, beginning with any that are waiting.
pub fn handle_with(mut perform: Performer) {
    while let Some(action) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        perform(action);
    }
    PERFORMER.set(Some(perform));
}

/// Carries out an action: at once, or after the one in hand if that set it off.
pub fn dispatch(action: Action) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(action));
    if let Some(perform) = PERFORMER.take() {
        handle_with(perform);
    }
}

pub fn send(event: Event) {
    dispatch(Action::Send(event));
}
