//! Places the nodes of a [`MemoryTree`] so that no two overlap and no two of its branches cross.

use parlour_engine::pancet::{EdgeEnd, MemoryTree, Pit, TreeEdge};

/// Even the smallest tree has room for the captions of its two starts.
const MIN_COLUMNS: usize = 3;

/// Past this many columns, subtrees give up room of their own and tuck under their neighbours.
const ROOMY_COLUMNS: usize = 8;

/// How far down a stub reaches, in cells. It stays within its node's cell.
const STUB_DROP: f32 = 0.49;

/// How far a stub may lean towards the side of its pit, in cells, best first.
const STUB_LEANS: [f32; 5] = [0.3, 0.42, 0.0, -0.3, -0.42];

/// How far a stub's tip keeps from the other lines of its node if it can, in cells.
const STUB_CLEARANCE: f32 = 0.28;

/// Where the parts of a tree go, as `[x, y]` in cells. Each node has a cell to itself.
pub struct TreeLayout {
    pub columns: usize,
    pub rows: usize,
    /// The centre of each node.
    pub centres: Vec<[f32; 2]>,
    /// The line of each edge.
    pub curves: Vec<Curve>,
}

/// A quadratic curve from the centre of a node.
#[derive(Clone, Copy, Default)]
pub struct Curve {
    /// Its control point. Only links are bent.
    pub bend: [f32; 2],
    /// Its end: the centre of a node, or the tip of a short stub.
    pub tip: [f32; 2],
}

impl TreeLayout {
    pub fn new(tree: &MemoryTree) -> Self {
        let count = tree.nodes.len();
        let mut parents = vec![None; count];
        for edge in &tree.edges {
            if let EdgeEnd::Child(child) = edge.to {
                parents[child] = Some(edge.from);
            }
        }
        let mut depths = vec![0; count];
        for node in 0..count {
            depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
        }
        let rows: Vec<_> = depths.chunk_by(|left, right| left == right).map(<[_]>::len).collect();
        let (across, leaves) = spread(&parents);
        let columns =
            rows.iter().copied().fold(leaves.clamp(MIN_COLUMNS, ROOMY_COLUMNS), usize::max);

        let width = columns as f32;
        let mut across: Vec<_> = across.into_iter().map(|x| x * width / leaves as f32).collect();
        let mut start = 0;
        for length in &rows {
            separate(&mut across[start..start + length], width);
            start += length;
        }
        let centres: Vec<_> =
            across.into_iter().zip(depths).map(|(x, depth)| [x, depth as f32 + 0.5]).collect();
        let by_node = tree.edges.chunk_by(|one, next| one.from == next.from);
        let curves = by_node.flat_map(|edges| route(edges, &centres)).collect();
        Self { columns, rows: rows.len(), centres, curves }
    }
}

/// Shapes the edges of one node: those that end in a node, then stubs in the gaps.
fn route(edges: &[TreeEdge], centres: &[[f32; 2]]) -> Vec<Curve> {
    let [x, y] = centres[edges[0].from];
    let mut curves = vec![Curve::default(); edges.len()];
    // Where each line that goes down passes the level of the stubs' tips.
    let (mut taken, mut stubs) = (Vec::new(), Vec::new());
    for (edge, curve) in edges.iter().zip(&mut curves) {
        let (EdgeEnd::Child(to) | EdgeEnd::Link(to)) = edge.to else {
            stubs.push((edge.pit, curve));
            continue;
        };
        curve.tip = centres[to];
        let (run, drop) = (curve.tip[0] - x, curve.tip[1] - y);
        curve.bend = [x + run / 2.0, y + drop / 2.0];
        if drop.abs() < 0.5 {
            // It sags, to pass under the nodes between.
            curve.bend[1] += 0.9;
        } else if drop.abs() > 1.5 {
            curve.bend[0] += 0.5;
        } else if drop > 0.0 {
            taken.push(run * STUB_DROP);
        }
    }
    for (pit, curve) in stubs {
        let side = if matches!(pit, Pit::A | Pit::C) { -1.0 } else { 1.0 };
        let room =
            |run: f32| taken.iter().fold(STUB_CLEARANCE, |room, line| room.min((run - line).abs()));
        let roomier = |best: f32, run: f32| if room(run) > room(best) { run } else { best };
        let run = STUB_LEANS.map(|lean| lean * side).into_iter().reduce(roomier).unwrap_or(0.0);
        taken.push(run);
        *curve =
            Curve { bend: [x + run / 2.0, y + STUB_DROP / 2.0], tip: [x + run, y + STUB_DROP] };
    }
    curves
}

/// Gives each leaf a column and centres each node over its leaves. Also returns how many there are.
fn spread(parents: &[Option<usize>]) -> (Vec<f32>, usize) {
    let mut leaves = vec![0; parents.len()];
    for (node, parent) in parents.iter().enumerate().rev() {
        leaves[node] = leaves[node].max(1);
        if let &Some(parent) = parent {
            leaves[parent] += leaves[node];
        }
    }
    // The first column under each node that none of its children has taken yet.
    let (mut free, mut total) = (vec![0; parents.len()], 0);
    let mut centres = Vec::new();
    for (node, parent) in parents.iter().enumerate() {
        let next = parent.map_or(&mut total, |parent| &mut free[parent]);
        let left = *next;
        *next += leaves[node];
        free[node] = left;
        centres.push(left as f32 + leaves[node] as f32 / 2.0);
    }
    (centres, total)
}

/// Moves the centres of a row at least a cell apart, keeping their order, within `0..width`.
fn separate(row: &mut [f32], width: f32) {
    let mut least = 0.5_f32;
    for x in row.iter_mut() {
        *x = x.max(least);
        least = *x + 1.0;
    }
    let mut most = width - 0.5;
    for x in row.iter_mut().rev() {
        *x = x.min(most);
        most = *x - 1.0;
    }
}
