//! Builds the site with Trunk.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;

use crate::preview;
use crate::seal::seal;
use crate::shell::{self, Shell};
use crate::site::Site;
use crate::tools::{self, TRUNK, Tool, WASM_OPT};

/// The Cargo feature that adds a small game, for tests alone.
pub const TEST_GAME: &str = "test-game";

/// What separates the flags in `CARGO_ENCODED_RUSTFLAGS`.
const FLAG_SEPARATOR: &str = "\x1f";

/// Builds the site into `dist/`.
pub fn dist(shell: &Shell, quick: bool, address: Option<&str>) -> Result<()> {
    let mut site = unsealed(shell, quick, &[])?;
    if let Some(address) = address {
        preview::locate(&mut site, address)?;
    }
    seal(site)?.write(&shell.root().join("dist"))?;
    eprintln!(
        "The site is in dist/{}",
        if quick { " (a quick build: do not publish it)" } else { "" }
    );
    Ok(())
}

/// Builds the site with the test game in it, into `target/test-game-site/`.
pub fn test_game_site(shell: &Shell) -> Result<()> {
    site(shell, true, &[TEST_GAME])?.write(&shell.root().join("target/test-game-site"))
}

/// Builds the site, with these Cargo features in every module. A `quick` build has Cargo's
/// development profile.
pub fn site(shell: &Shell, quick: bool, features: &[&str]) -> Result<Site> {
    seal(unsealed(shell, quick, features)?)
}

fn unsealed(shell: &Shell, quick: bool, features: &[&str]) -> Result<Site> {
    // Trunk runs offline, lest it download helpers of its own, and tells Cargo to do the same.
    shell.run("cargo", ["fetch", "--quiet"])?;
    let shell = TRUNK.provide(shell)?;
    let shell = Tool::wasm_bindgen(&shell)?.provide(&shell)?;
    let shell = tools::wasm_rust(&shell)?;
    let (shell, mode) = if quick {
        (shell, "--cargo-profile=dev")
    } else if let Some(shell) = WASM_OPT.ready_made(&shell) {
        (shell, "--release=true")
    } else {
        eprintln!(
            "Binaryen's wasm-opt is not on PATH. The site works without it, but is a larger \
             download. Binaryen is at {}",
            WASM_OPT.releases
        );
        // Trunk's own `--release` would insist on wasm-opt.
        (shell, "--cargo-profile=release")
    };

    let folder = shell.root().join("target/unsealed");
    fs::create_dir_all(&folder)?;
    let mut trunk = shell.command("trunk");
    trunk.args(["build", "--offline=true", "--skip-version-check", "--minify=true", mode]);
    trunk.arg("--dist").arg(&folder);
    if !features.is_empty() {
        trunk.args(["--features", &features.join(",")]);
    }
    // wasm-bindgen would only strip it again.
    trunk.env("CARGO_PROFILE_DEV_DEBUG", "false");
    if env::var_os("NO_COLOR").is_some() {
        // Trunk rejects the usual value, 1.
        trunk.env("NO_COLOR", "true");
    }
    let flags = [compiler_flags(&shell), users_flags(|name| env::var(name).ok())].concat();
    trunk.env("CARGO_ENCODED_RUSTFLAGS", flags.join(FLAG_SEPARATOR));
    shell::run(&mut trunk)?;
    Site::read(&folder)
}

/// Compiler flags that keep the builder's folder names out of panic messages.
fn compiler_flags(shell: &Shell) -> Vec<String> {
    let cargo_home = (env::var_os("CARGO_HOME").map(PathBuf::from))
        .unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"));
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let sysroot = shell.output("rustc", &["--print", "sysroot"]).map(PathBuf::from);

    // Cargo already gives the checkout's own files relative names.
    let mut folders = vec![cargo_home];
    folders.extend(sysroot);
    folders.extend(registries.map(|entry| entry.path()));
    // The last match wins, so a folder comes after any that holds it.
    folders.sort();

    // Flags given here replace those in `.cargo/config.toml`.
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    flags.extend(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())));
    flags
}

/// The compiler flags that Cargo would take from the environment, which ours would else replace.
fn users_flags(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    if let Some(encoded) = variable("CARGO_ENCODED_RUSTFLAGS") {
        return encoded.split_terminator(FLAG_SEPARATOR).map(String::from).collect();
    }
    let plain = variable("RUSTFLAGS")
        .or_else(|| variable("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS"))
        .unwrap_or_default();
    plain.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flags_with(variables: &[(&str, &str)]) -> Vec<String> {
        users_flags(|name| Some(variables.iter().find(|(own, _)| *own == name)?.1.to_owned()))
    }

    #[test]
    fn the_users_compiler_flags_are_read_as_cargo_reads_them() {
        let plain = ("RUSTFLAGS", "-C  symbol-mangling-version=v0");
        assert_eq!(flags_with(&[plain]), ["-C", "symbol-mangling-version=v0"]);
        assert_eq!(flags_with(&[plain, ("CARGO_ENCODED_RUSTFLAGS", "-L\x1fa b")]), ["-L", "a b"]);
        assert!(flags_with(&[plain, ("CARGO_ENCODED_RUSTFLAGS", "")]).is_empty());
        assert!(flags_with(&[]).is_empty());
    }
}
