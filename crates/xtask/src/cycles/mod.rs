//! Checks that no file imports, directly or through others, a file that imports it.

mod graph;
mod modules;
mod names;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::graph::Imports;
use crate::node;
use crate::shell::Shell;
use crate::workspace::Workspace;

/// Prints each cycle among the Rust files and among the scripts, and fails if there is any.
pub fn check(shell: &Shell) -> Result<()> {
    let mut imports = script_imports(shell)?;
    let read = |file: &Path| fs::read_to_string(shell.root().join(file)).ok();
    for root in Workspace::read(shell)?.crate_roots() {
        let root = root.strip_prefix(shell.root()).unwrap_or(root);
        imports.extend(modules::imports(root, &read)?);
    }
    let cycles = graph::cycles(&imports);
    for cycle in &cycles {
        println!("{cycle}");
    }
    ensure!(cycles.is_empty(), "import cycles between files: {}", cycles.len());
    Ok(())
}

fn script_imports(shell: &Shell) -> Result<Imports> {
    const LISTER: &str = "crates/xtask/list-imports.js";
    let json = node::provide(shell)?.output("node", &[LISTER, "www", "tests", "crates/xtask"]);
    Ok(serde_json::from_str(&json.with_context(|| format!("{LISTER} failed"))?)?)
}
