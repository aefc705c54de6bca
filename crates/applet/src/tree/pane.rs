//! The tree in a room of its own, with its legend. It can be zoomed and dragged.

use std::cell::RefCell;

use parlour_dom as dom;
use parlour_engine::pancet::{Pattern, Tree};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use super::{
    camera::{Camera, Sizes},
    drawing::Drawing,
};

const ZOOM_STEP: f32 = 1.5;
/// How far an arrow key moves the view, in pixels.
const PAN_STEP: f32 = 40.0;
/// A room that is so many times wider than it is high has the tree grow sideways.
const WIDE: f32 = 1.45;

#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    In,
    Out,
    Whole,
}

type Node = dom::Node<Zoom>;

/// The ids of its elements are `{id}-pane`, `{id}-room`, and `id` for the picture itself.
struct Pane {
    id: &'static str,
    tree: Tree,
    focus: Option<Pattern>,
    camera: Camera,
    /// The pointers that are down, and where each was last.
    pointers: Vec<(i32, [f32; 2])>,
}

thread_local! {
    static PANES: RefCell<Vec<Pane>> = const { RefCell::new(Vec::new()) };
}

/// The empty element that [`show`] fills.
pub fn place<A>(id: &str) -> dom::Node<A> {
    dom::Node::new("div", "tree-pane").with("id", &format!("{id}-pane"))
}

/// Shows a tree, with the board of `focus` ringed. A view that is zoomed in follows the game.
pub fn show(id: &'static str, tree: Tree, focus: Option<Pattern>) {
    PANES.with_borrow_mut(|panes| {
        let old = panes.iter().position(|pane| pane.id == id).map(|index| panes.swap_remove(index));
        let camera = old.map(|old| old.camera).unwrap_or_default();
        let mut pane = Pane { id, tree, focus, camera, pointers: Vec::new() };
        dom::fill(&format!("{id}-pane"), frame(id));
        let followed = |node: &&parlour_engine::pancet::Node| {
            focus.map_or(node.current, |focus| focus == node.pattern)
        };
        if let Some(node) = pane.tree.nodes.iter().find(followed) {
            pane.camera.centre(pane.drawing().point(node.at));
        }
        pane.draw();
        panes.push(pane);
    });
}

fn frame(id: &str) -> Vec<Node> {
    let zoom = |action, sign, label| {
        Node::button("", action).with("aria-label", label).with("title", label).text(sign)
    };
    let room = Node::new("div", "tree-room")
        .with("id", &format!("{id}-room"))
        .with("tabindex", "0")
        .with("role", "img")
        .with(
            "aria-label",
            "The tree of Pancet’s stored and pruned moves. + and - zoom, and arrows move.",
        );
    let key = |(class, words)| Node::new("span", class).text(words);
    let keys = [
        ("guessed", "new guess"),
        ("stored", "stored"),
        ("pruned", "pruned"),
        ("won", "it won"),
        ("link", "same board"),
        ("trail", "this game"),
    ];
    vec![
        room.children(vec![Node::new("svg", "tree").with("id", id)]),
        Node::new("div", "zoom").children(vec![
            zoom(Zoom::In, "+", "Zoom in"),
            zoom(Zoom::Out, "−", "Zoom out"),
            zoom(Zoom::Whole, "Fit", "Fit the whole tree"),
        ]),
        Node::new("p", "legend").children(keys.map(key).into()),
    ]
}

/// Listens for the pane with this id, whenever it is inside the element `container`.
pub fn listen(container: &str, id: &'static str) {
    let with = move |act: &dyn Fn(&mut Pane)| {
        if dom::document().get_element_by_id(id).is_some() {
            PANES.with_borrow_mut(|panes| {
                panes.iter_mut().filter(|pane| pane.id == id).for_each(act)
            });
        }
    };
    let on = |kind, selector: &'static str, act: fn(&mut Pane, &Event)| {
        dom::on(&dom::element(container), kind, move |event| {
            if dom::closest(&event, selector).is_some() {
                with(&|pane| {
                    act(pane, &event);
                    pane.aim();
                });
            }
        });
    };
    on("click", ".zoom", |pane, event| {
        dom::pressed(event).into_iter().for_each(|zoom| pane.zoom(zoom))
    });
    on("keydown", ".tree-room", Pane::key);
    on("wheel", ".tree-room", Pane::wheel);
    on("dblclick", ".tree-room", |pane, event| {
        pane.camera.zoom(pane.sizes(), 2.0, pane.offset(event))
    });
    for kind in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        on(kind, ".tree-room", Pane::point);
    }
    dom::on_resize(container, move || with(&|pane| pane.draw()));
}

impl Pane {
    fn room(&self) -> Element {
        dom::element(&format!("{}-room", self.id)).into()
    }

    fn room_size(&self) -> [f32; 2] {
        let room = self.room();
        [room.client_width() as f32, room.client_height() as f32]
    }

    fn drawing(&self) -> Drawing<'_> {
        let [width, height] = self.room_size();
        Drawing { tree: &self.tree, is_sideways: width > WIDE * height }
    }

    fn sizes(&self) -> Sizes {
        Sizes { drawing: self.drawing().size(), room: self.room_size() }
    }

    fn draw(&self) {
        dom::fill(self.id, self.drawing().shapes::<()>(self.focus));
        self.aim();
    }

    fn aim(&self) {
        let view = self.camera.view(self.sizes()).map(|part| format!("{part:.1}"));
        dom::mark(self.id, "viewBox", &view.join(" "));
        let is_close = self.camera != Camera::WHOLE;
        dom::set_attribute(&self.room(), "data-close", is_close.then_some(""));
    }

    /// How far a pointer is from the middle of the room.
    fn offset(&self, event: &Event) -> [f32; 2] {
        let (mouse, room): (&MouseEvent, _) =
            (event.unchecked_ref(), self.room().get_bounding_client_rect());
        let x = f64::from(mouse.client_x()) - room.left() - room.width() / 2.0;
        let y = f64::from(mouse.client_y()) - room.top() - room.height() / 2.0;
        [x as f32, y as f32]
    }

    fn zoom(&mut self, zoom: Zoom) {
        let factor = match zoom {
            Zoom::In => ZOOM_STEP,
            Zoom::Out => 1.0 / ZOOM_STEP,
            Zoom::Whole => return self.camera = Camera::WHOLE,
        };
        self.camera.zoom(self.sizes(), factor, [0.0; 2]);
    }

    fn key(&mut self, event: &Event) {
        if ["ctrlKey", "metaKey", "altKey"].iter().any(|key| dom::get(event, key).is_truthy()) {
            return;
        }
        let sizes = self.sizes();
        match dom::get(event, "key").as_string().unwrap_or_default().as_str() {
            "+" | "=" => self.zoom(Zoom::In),
            "-" => self.zoom(Zoom::Out),
            "0" => self.zoom(Zoom::Whole),
            "ArrowLeft" => self.camera.pan(sizes, [PAN_STEP, 0.0]),
            "ArrowRight" => self.camera.pan(sizes, [-PAN_STEP, 0.0]),
            "ArrowUp" => self.camera.pan(sizes, [0.0, PAN_STEP]),
            "ArrowDown" => self.camera.pan(sizes, [0.0, -PAN_STEP]),
            _ => return,
        }
        event.prevent_default();
        event.stop_propagation();
    }

    /// A plain wheel is left to scroll the page, until the tree has been zoomed or is in a dialog.
    fn wheel(&mut self, event: &Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        if wheel.ctrl_key()
            || self.camera != Camera::WHOLE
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
            ("pointerdown", _) => _ = self.room().set_pointer_capture(id),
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
