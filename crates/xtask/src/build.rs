//! Builds the site with Trunk.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::Result;

use crate::seal::seal;
use crate::shell::{self, Shell};
use crate::site::Site;
use crate::tools::{self, TRUNK, Tool, WASM_OPT};

/// The Cargo feature that adds a small game, for tests alone.
pub const TEST_GAME: &str = "test-game";

/// Trunk's flag for a build that goes through wasm-opt.
const OPTIMISED: &str = "--release=true";

/// How much time to spend on a build.
#[derive(Clone, Copy)]
pub enum Finish {
    /// Cargo's development profile, without debugging information.
    Quick,
    /// As `Shipped`, but without wasm-opt if a newcomer would have to wait for it to compile.
    Playable,
    /// As small and as fast as it gets.
    Shipped,
}

/// Builds the site into `dist/`.
pub fn dist(shell: &Shell, quick: bool) -> Result<()> {
    let site = site(shell, if quick { Finish::Quick } else { Finish::Shipped }, &[])?;
    site.write(&shell.root().join("dist"))?;
    eprintln!(
        "The site is in dist/{}",
        if quick { " (a quick build: do not publish it)" } else { "" }
    );
    Ok(())
}

/// Builds the site with the test game in it, into `target/test-game-site/`.
pub fn test_game_site(shell: &Shell) -> Result<()> {
    site(shell, Finish::Quick, &[TEST_GAME])?.write(&shell.root().join("target/test-game-site"))
}

/// Builds the site, with these Cargo features in every module.
pub fn site(shell: &Shell, finish: Finish, features: &[&str]) -> Result<Site> {
    // Trunk runs offline, lest it download helpers of its own, and tells Cargo to do the same.
    shell.run("cargo", ["fetch", "--quiet"])?;
    let shell = TRUNK.provide(shell)?;
    let shell = Tool::wasm_bindgen(&shell)?.provide(&shell)?;
    let shell = tools::wasm_rust(&shell)?;
    let (shell, mode) = match finish {
        Finish::Quick => (shell, "--cargo-profile=dev"),
        Finish::Playable => match WASM_OPT.ready_made(&shell) {
            Some(shell) => (shell, OPTIMISED),
            None => (shell, "--cargo-profile=release"),
        },
        Finish::Shipped => (WASM_OPT.provide(&shell)?, OPTIMISED),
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
    trunk.env("CARGO_ENCODED_RUSTFLAGS", compiler_flags(&shell).join("\x1f"));
    shell::run(&mut trunk)?;
    seal(Site::read(&folder)?)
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
