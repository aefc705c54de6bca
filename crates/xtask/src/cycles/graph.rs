//! Finds the cycles among imports, whatever their language.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};

/// For each file, the files that it imports, each with the names that it takes from there.
pub type Imports = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

/// The shortest cycle through each import that is in one, in words. The shortest come first.
pub fn cycles(imports: &Imports) -> Vec<String> {
    let files: Vec<_> = imports.keys().collect();
    let node = |file| files.binary_search(&file).ok().map(NodeIndex::new);
    let edges: Vec<(NodeIndex, NodeIndex)> = (imports.iter())
        .flat_map(|(from, all)| all.keys().filter_map(move |to| node(from).zip(node(to))))
        .collect();
    let graph = DiGraph::<(), ()>::from_edges(&edges);

    let mut cycles = BTreeSet::new();
    for (from, to) in edges {
        if let Some((_, mut cycle)) = astar(&graph, to, |at| at == from, |_| 1, |_| 0) {
            // Started at its first file, a cycle is the same from whichever import it was found.
            let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap_or(0);
            cycle.rotate_left(first);
            cycles.insert((cycle.len(), cycle));
        }
    }
    let describe = |(length, cycle): (usize, Vec<NodeIndex>)| -> String {
        let step = |index: usize| {
            let [from, to] = [index, (index + 1) % length].map(|at| files[cycle[at].index()]);
            let names = Vec::from_iter(imports[from][to].iter().cloned()).join(", ");
            format!("  {from} takes {names} from {to}\n")
        };
        format!("A cycle of {length} files:\n{}", String::from_iter((0..length).map(step)))
    };
    cycles.into_iter().map(describe).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn each_cycle_is_named_once_and_a_shared_import_is_no_cycle() {
        let imports = json!({
            "a": { "b": ["B"], "shared": ["S"] },
            "b": { "c": ["C"], "shared": ["S"] },
            "c": { "a": ["A"], "d": ["D", "E"] },
            "d": { "c": ["C"], "unlisted": ["U"] },
            "shared": {},
        });
        assert_eq!(
            cycles(&from_value(imports).unwrap()),
            [
                "A cycle of 2 files:\n  c takes D, E from d\n  d takes C from c\n",
                "A cycle of 3 files:\n  a takes B from b\n  b takes C from c\n  c takes A from a\n",
            ]
        );
    }
}
