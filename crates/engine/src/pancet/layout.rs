//! Places the nodes of a [`Tree`] so that no two overlap and no two of its branches cross.

use super::{End, Pit, Tree};

/// A small tree keeps to the top and the middle, and is not stretched to fill the picture.
const MIN_COLUMNS: usize = 4;
const MIN_ROWS: usize = 6;

/// Past this many columns, subtrees give up room of their own and tuck under their neighbours.
const ROOMY_COLUMNS: usize = 8;

/// How far a stub reaches to the side and down, in cells. It stays within its node's cell.
const STUB: [f32; 2] = [0.3, 0.48];

/// Fills in every coordinate, and the size of the grid. Nodes must be in breadth-first order.
pub(super) fn arrange(tree: &mut Tree) {
    let count = tree.nodes.len();
    let mut parents = vec![None; count];
    for edge in &tree.edges {
        if let End::Child(child) = edge.to {
            parents[child] = Some(edge.from);
        }
    }
    let mut depths = vec![0; count];
    for node in 0..count {
        depths[node] = parents[node].map_or(0, |parent| depths[parent] + 1);
    }
    let rows = || depths.chunk_by(|left, right| left == right).map(<[_]>::len);
    let (mut across, leaves) = spread(&parents);
    tree.rows = rows().count().max(MIN_ROWS);
    tree.columns = rows().fold(leaves.clamp(MIN_COLUMNS, ROOMY_COLUMNS), usize::max);

    let (width, height) = (tree.columns as f32, tree.rows as f32);
    across.iter_mut().for_each(|x| *x *= width / leaves as f32);
    let mut start = 0;
    for length in rows() {
        separate(&mut across[start..start + length], width);
        start += length;
    }
    for ((node, x), depth) in tree.nodes.iter_mut().zip(across).zip(depths) {
        node.at = [x / width, (depth as f32 + 0.5) / height];
    }
    for edge in &mut tree.edges {
        edge.tip = match edge.to {
            End::Child(node) | End::Link(node) => tree.nodes[node].at,
            End::Won | End::Lost | End::Open => {
                let [x, y] = tree.nodes[edge.from].at;
                let side = if matches!(edge.pit, Pit::A | Pit::C) { -STUB[0] } else { STUB[0] };
                [x + side / width, y + STUB[1] / height]
            }
        };
    }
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
