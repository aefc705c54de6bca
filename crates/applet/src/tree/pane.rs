//! One tree in its room: drawn to suit the room's shape, and zoomed and dragged there.

use parlour_app::{
    training::{TreeCamera, TreeDrawing, TreeSizes},
    view::Node,
};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use crate::{dom, html::Slots};

const ZOOM_STEP: f32 = 1.5;
/// How far an arrow key moves the view, in pixels.
const PAN_STEP: f32 = 40.0;
/// A room that is so many times wider than it is high has the tree grow sideways.
const WIDE: f32 = 1.45;

pub struct Pane {
    room: HtmlElement,
    tree: TreeDrawing,
    shapes: Slots,
    /// Whether the shapes were drawn sideways, or `None` if they are out of date.
    drawn: Option<bool>,
    camera: TreeCamera,
    /// The pointers that are down, and where each was last.
    pointers: Vec<(i32, [f32; 2])>,
}

impl Pane {
    pub fn new(tree: &TreeDrawing) -> Self {
        let mut pane = Self {
            room: dom::element(&format!("{}-room", tree.pane)),
            tree: tree.clone(),
            shapes: Slots::default(),
            drawn: None,
            camera: TreeCamera::WHOLE,
            pointers: Vec::new(),
        };
        pane.draw();
        pane
    }

    /// Whether `tree` goes in this pane, and the pane is still in the page.
    pub fn is_for(&self, tree: &TreeDrawing) -> bool {
        self.tree.pane == tree.pane && self.room.is_connected()
    }

    pub fn contains(&self, event: &Event) -> bool {
        dom::closest(event, ".tree-pane").is_some_and(|pane| pane.contains(Some(&self.room)))
    }

    /// A view that is zoomed in follows the game.
    pub fn show(&mut self, tree: &TreeDrawing) {
        if self.tree != *tree {
            (self.tree, self.drawn) = (tree.clone(), None);
            if let Some(point) = tree.followed(self.is_sideways()) {
                self.camera.centre(point);
            }
        }
        self.draw();
    }

    /// Takes an event from the room or from a zoom button.
    pub fn take(&mut self, event: &Event) {
        let button =
            dom::closest(event, "[data-zoom]").and_then(|it| it.get_attribute("data-zoom"));
        match (event.type_().as_str(), button.as_deref()) {
            ("click", Some("in")) => self.zoom(ZOOM_STEP),
            ("click", Some("out")) => self.zoom(1.0 / ZOOM_STEP),
            ("click", Some(_)) => self.camera = TreeCamera::WHOLE,
            ("click", None) | (_, Some(_)) => return,
            ("keydown", _) => self.key(event),
            ("wheel", _) => self.wheel(event),
            ("dblclick", _) => self.camera.zoom(self.sizes(), 2.0, self.offset(event)),
            _ => self.point(event),
        }
        self.draw();
    }

    fn room_size(&self) -> [f32; 2] {
        [self.room.client_width() as f32, self.room.client_height() as f32]
    }

    fn is_sideways(&self) -> bool {
        let [width, height] = self.room_size();
        width > WIDE * height
    }

    fn sizes(&self) -> TreeSizes {
        TreeSizes { drawing: self.tree.size(self.is_sideways()), room: self.room_size() }
    }

    fn draw(&mut self) {
        let view = self.camera.view(self.sizes()).map(|part| format!("{part:.1}"));
        let mut picture = Node::slot(self.tree.pane).with("viewBox", view.join(" "));
        let is_sideways = self.is_sideways();
        if self.drawn.replace(is_sideways) != Some(is_sideways) {
            picture = picture.children(self.tree.shapes(is_sideways));
        }
        self.shapes.patch_picture(picture);
        let is_close = self.camera != TreeCamera::WHOLE;
        dom::set_attribute(&self.room, "data-close", is_close.then_some(""));
    }

    /// How far a pointer is from the middle of the room.
    fn offset(&self, event: &Event) -> [f32; 2] {
        let (mouse, room): (&MouseEvent, _) =
            (event.unchecked_ref(), self.room.get_bounding_client_rect());
        let x = f64::from(mouse.client_x()) - room.left() - room.width() / 2.0;
        let y = f64::from(mouse.client_y()) - room.top() - room.height() / 2.0;
        [x as f32, y as f32]
    }

    fn zoom(&mut self, factor: f32) {
        self.camera.zoom(self.sizes(), factor, [0.0; 2]);
    }

    fn key(&mut self, event: &Event) {
        if ["ctrlKey", "metaKey", "altKey"].iter().any(|key| dom::get(event, key).is_truthy()) {
            return;
        }
        let sizes = self.sizes();
        match dom::get(event, "key").as_string().unwrap_or_default().as_str() {
            "+" | "=" => self.zoom(ZOOM_STEP),
            "-" => self.zoom(1.0 / ZOOM_STEP),
            "0" => self.camera = TreeCamera::WHOLE,
            "ArrowLeft" => self.camera.pan(sizes, [PAN_STEP, 0.0]),
            "ArrowRight" => self.camera.pan(sizes, [-PAN_STEP, 0.0]),
            "ArrowUp" => self.camera.pan(sizes, [0.0, PAN_STEP]),
            "ArrowDown" => self.camera.pan(sizes, [0.0, -PAN_STEP]),
            _ => return,
        }
        event.prevent_default();
    }

    /// A plain wheel is left to scroll the page, until the tree has been zoomed or is in a dialog.
    fn wheel(&mut self, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        if wheel.ctrl_key()
            || self.camera != TreeCamera::WHOLE
            || dom::closest(event, "dialog").is_some()
        {
            event.prevent_default();
            let factor = (-wheel.delta_y().clamp(-40.0, 40.0) / 200.0).exp();
            self.camera.zoom(self.sizes(), factor as f32, self.offset(event));
        }
    }

    /// One pointer drags, and two pinch.
    fn point(&mut self, event: &Event) {
        let (id, at) = (event.unchecked_ref::<PointerEvent>().pointer_id(), self.offset(event));
        let was = self
            .pointers
            .iter()
            .position(|&(down, _)| down == id)
            .map(|index| self.pointers.remove(index).1);
        match (event.type_().as_str(), was) {
            ("pointerdown", _) => _ = self.room.set_pointer_capture(id),
            ("pointermove", Some(was)) => match self.pointers.first() {
                Some(&(_, other)) => {
                    let span = |[x, y]: [f32; 2]| (x - other[0]).hypot(y - other[1]).max(1.0);
                    self.camera.zoom(self.sizes(), span(at) / span(was), other);
                }
                None => self.camera.pan(self.sizes(), [at[0] - was[0], at[1] - was[1]]),
            },
            _ => return,
        }
        self.pointers.push((id, at));
    }
}
