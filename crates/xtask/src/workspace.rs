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
    features: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
    crate_types: Vec<String>,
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
        let is_module = |target: &Target| target.crate_types.iter().any(|kind| kind == "cdylib");
        (self.packages.iter())
            .filter(move |package| package.targets.iter().any(is_module))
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
    fn every_module_in_the_page_is_a_browser_crate() {
        let shell = Shell::new();
        let page = std::fs::read_to_string(shell.root().join("index.html")).unwrap();
        let modules = Workspace::read(&shell).unwrap().browser_crates().count();
        assert!(modules > 0);
        assert_eq!(modules, page.matches(r#"rel="rust""#).count());
    }
}
