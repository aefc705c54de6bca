//! The learner's tree as shapes: a small board for each choice, and a line for each move.

use std::rc::Rc;

use parlour_engine::{
    game::Seat,
    pancet::{EdgeEnd, MemoryTree, MoveStatus, Pattern, Pit, TreeEdge, TreeNode},
};

use super::layout::{Curve, TreeLayout};
use crate::{view::Node, words::training as words};

/// The room that a board has to itself, along a row and from one row to the next.
const CELL: [f32; 2] = [54.0, 82.0];
/// Room round the tree, for the captions and for the marks on the last row's stubs.
const MARGIN: f32 = 12.0;
/// Half a board's width.
const HALF: f32 = 22.0;
/// How far a star or a cross stands from the disc of its move.
const ASIDE: f32 = 14.0;

/// Where each of up to eight stones lies in a pit, by how many there are.
fn pips(stones: u8) -> impl Iterator<Item = [f32; 2]> {
    let (in_ring, radius) = match stones {
        0 | 1 => (0, 0.0),
        2 => (2, 3.2),
        3 | 4 => (stones, 4.2),
        _ => (stones - 1, 6.0),
    };
    let ring = (0..in_ring).map(move |index| {
        let angle = std::f32::consts::TAU * (f32::from(index) / f32::from(in_ring) + 0.125);
        [radius * angle.cos(), radius * angle.sin()]
    });
    ring.chain((stones > in_ring).then_some([0.0; 2]))
}

/// A tree, and where its parts go.
pub struct LaidOutTree {
    pub tree: MemoryTree,
    pub layout: TreeLayout,
}

impl LaidOutTree {
    pub fn new(tree: MemoryTree) -> Self {
        Self { layout: TreeLayout::new(&tree), tree }
    }
}

/// A tree for the applet to show. It grows down, or to the right if the applet finds that it has
/// more room `sideways`. Two are equal only if they share one layout, so comparing costs nothing.
#[derive(Clone)]
pub struct TreeDrawing {
    /// The id of the `<svg>` that it goes in. The element round that has the id `ID-room`.
    pub pane: &'static str,
    pub(super) tree: Rc<LaidOutTree>,
    /// The pattern whose board is ringed.
    pub(super) focus: Option<Pattern>,
}

impl PartialEq for TreeDrawing {
    fn eq(&self, other: &Self) -> bool {
        (self.pane, self.focus) == (other.pane, other.focus) && Rc::ptr_eq(&self.tree, &other.tree)
    }
}

fn placed(node: Node, [x, y]: [f32; 2]) -> Node {
    node.with("transform", format!("translate({x:.0} {y:.0})"))
}

/// Where a point of the layout is drawn.
fn point([x, y]: [f32; 2], sideways: bool) -> [f32; 2] {
    let (across, along) = (MARGIN + x * CELL[0], MARGIN + y * CELL[1]);
    if sideways { [along, across] } else { [across, along] }
}

/// Where in the layout the disc of a move goes. A link has none.
fn disc(edge: &TreeEdge, curve: &Curve) -> Option<[f32; 2]> {
    match edge.to {
        EdgeEnd::Link(_) => None,
        EdgeEnd::Child(_) => Some(curve.bend),
        EdgeEnd::Open | EdgeEnd::Won | EdgeEnd::Lost => Some(curve.tip),
    }
}

impl TreeDrawing {
    /// Its width and height.
    pub fn size(&self, sideways: bool) -> [f32; 2] {
        let TreeLayout { columns, rows, .. } = self.tree.layout;
        point([columns as f32, rows as f32], sideways).map(|length| length + MARGIN)
    }

    /// The point that a close view keeps in its middle: the board that is ringed.
    pub fn followed(&self, sideways: bool) -> Option<[f32; 2]> {
        let index = self.tree.tree.nodes.iter().position(|node| self.is_ringed(node))?;
        Some(point(self.tree.layout.centres[index], sideways))
    }

    /// Its shapes, in layers.
    pub fn shapes(&self, sideways: bool) -> Vec<Node> {
        let LaidOutTree { tree, layout } = &*self.tree;
        let line = |class: &str, edge: &TreeEdge, curve: &Curve| {
            let [[x, y], [bend_x, bend_y], [tip_x, tip_y]] =
                [layout.centres[edge.from], curve.bend, curve.tip].map(|at| point(at, sideways));
            let path = format!("M{x:.0} {y:.0}Q{bend_x:.0} {bend_y:.0} {tip_x:.0} {tip_y:.0}");
            Node::new("path", class).with("d", path)
        };
        let centres = || layout.centres.iter().map(|&at| point(at, sideways));
        let path = self.edges().filter(|(edge, _)| edge.on_path);
        let captions = centres().zip(words::STARTS).map(|([x, y], words)| {
            placed(Node::new("text", "caption").text(words), [x, y - HALF - 10.0])
        });
        let layers: [Vec<_>; 5] = [
            path.map(|(edge, curve)| line("trail", edge, curve)).collect(),
            self.edges().map(|(edge, curve)| line(&class(edge), edge, curve)).collect(),
            (0..tree.nodes.len())
                .zip(centres())
                .map(|(it, at)| placed(self.board(it), at))
                .collect(),
            self.edges().filter_map(|(edge, curve)| self.label(edge, curve, sideways)).collect(),
            captions.collect(),
        ];
        layers.into_iter().map(|layer| Node::new("g", "").children(layer)).collect()
    }

    fn edges(&self) -> impl Iterator<Item = (&TreeEdge, &Curve)> {
        self.tree.tree.edges.iter().zip(&self.tree.layout.curves)
    }

    fn is_ringed(&self, node: &TreeNode) -> bool {
        self.focus.map_or(node.current, |focus| node.to_move == Seat::Red && node.pattern == focus)
    }

    /// The letter of a move, in a disc that says what came of it.
    fn label(&self, edge: &TreeEdge, curve: &Curve, sideways: bool) -> Option<Node> {
        let at = disc(edge, curve)?;
        let letter = Node::new("text", "").text(edge.pit.to_string());
        let mut parts = vec![Node::new("circle", "").with("r", 8), letter];
        if let EdgeEnd::Won | EdgeEnd::Lost = edge.to {
            let (class, mark) =
                if edge.to == EdgeEnd::Won { ("mark won", "★") } else { ("mark lost", "×") };
            let [across, along] = self.aside(edge.pit, at);
            let beside = if sideways { [along, across] } else { [across, along] };
            parts.push(placed(Node::new("text", class).text(mark), beside));
        }
        let label = Node::new("g", &format!("move {}", class(edge))).children(parts);
        Some(placed(label, point(at, sideways)))
    }

    /// How far from the disc at `[x, y]` its mark goes, across and along the tree: to its pit's
    /// side if no other disc is there, or else to the other side, or beyond it.
    fn aside(&self, pit: Pit, [x, y]: [f32; 2]) -> [f32; 2] {
        let room = |[across, along]: [f32; 2]| {
            let discs = self.edges().filter_map(|(edge, curve)| disc(edge, curve));
            let distance = |at: [f32; 2]| {
                ((at[0] - x) * CELL[0] - across).hypot((at[1] - y) * CELL[1] - along)
            };
            discs.filter(|&at| at != [x, y]).map(distance).fold(ASIDE, f32::min)
        };
        let own = if pit == Pit::A { -ASIDE } else { ASIDE };
        let roomier = |best, next| if room(next) > room(best) { next } else { best };
        [[-own, 0.0], [0.0, ASIDE]].into_iter().fold([own, 0.0], roomier)
    }

    fn board(&self, index: usize) -> Node {
        let node = &self.tree.tree.nodes[index];
        let states = [
            (true, "choice"),
            (node.lost, "lost"),
            (self.is_ringed(node), if self.focus.is_some() { "focus" } else { "current" }),
        ];
        let class: Vec<_> =
            states.into_iter().filter_map(|(is, class)| is.then_some(class)).collect();
        let corner = -HALF as i32;
        let plate = Node::new("rect", "").with("x", corner).with("y", corner).with("rx", 8);
        let mut parts = vec![
            Node::new("title", "").text(words::choice(&self.tree.tree, index)),
            plate.with("width", -2 * corner).with("height", -2 * corner),
        ];
        let mut stones = String::new();
        for (pit, [x, y]) in Pit::ALL.into_iter().zip([[-10, -10], [10, -10], [-10, 10], [10, 10]])
        {
            let side = if pit.owner() == Seat::Red { "far" } else { "near" };
            parts.push(Node::new("circle", side).with("cx", x).with("cy", y).with("r", 9));
            for [right, down] in pips(node.pattern.stones(pit)) {
                stones += &format!("M{:.1} {:.1}h0", x as f32 + right, y as f32 + down);
            }
        }
        parts.push(Node::new("path", "stones").with("d", stones));
        Node::new("g", &class.join(" ")).children(parts)
    }
}

fn class(edge: &TreeEdge) -> String {
    let status = match edge.status {
        MoveStatus::Guessed => "guessed",
        MoveStatus::Stored | MoveStatus::Forced => "stored",
        MoveStatus::Pruned => "pruned",
        MoveStatus::Given => "given",
    };
    let link = if matches!(edge.to, EdgeEnd::Link(_)) { " link" } else { "" };
    format!("{status}{link}{}", if edge.on_path { " path" } else { "" })
}
