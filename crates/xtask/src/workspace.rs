//! What Cargo knows about the project's crates.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::shell::Shell;

#[derive(Deserialize)]
pub struct Workspace {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    targets: Vec<Target>,
    dependencies: Vec<Dependency>,
    features: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
    src_path: PathBuf,
}

impl Workspace {
    pub fn read(shell: &Shell) -> Result<Self> {
        let metadata = shell
            .output("cargo", &["metadata", "--no-deps", "--format-version=1"])
            .context("`cargo metadata` failed: check the Cargo.toml files")?;
        Ok(serde_json::from_str(&metadata)?)
    }

    /// The crates that become WebAssembly modules.
    pub fn browser_crates(&self) -> impl Iterator<Item = &str> {
        let binds = |dependency: &Dependency| dependency.name == "wasm-bindgen";
        (self.packages.iter())
            .filter(move |package| package.dependencies.iter().any(binds))
            .map(|package| package.name.as_str())
    }

    /// The first file of each library and program, but not of any test.
    pub fn crate_roots(&self) -> impl Iterator<Item = &Path> {
        (self.packages.iter().flat_map(|package| &package.targets))
            .filter(|target| target.kind != ["test"])
            .map(|target| target.src_path.as_path())
    }

    /// Whether any crate has this feature.
    pub fn has_feature(&self, name: &str) -> bool {
        self.packages.iter().any(|package| package.features.contains_key(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_applet_and_the_workers_are_the_browser_crates() {
        let workspace = Workspace::read(&Shell::new()).unwrap();
        assert_eq!(
            Vec::from_iter(workspace.browser_crates()),
            ["parlour-applet", "parlour-worker"]
        );
    }
}
