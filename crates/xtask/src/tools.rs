//! Finds or installs the tools that building and testing need.
//!
//! A tool on PATH is used if its version fits. Others go in a user cache, from conda-forge if
//! micromamba is installed, or else from `cargo install`. Each function returns a shell that
//! finds the tool.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::{self, Shell, Version};

pub const WASM: &str = "wasm32-unknown-unknown";

/// conda-forge's standard library for WebAssembly works only with its own compiler.
const CONDA_RUST: &str = "1.96.0";

pub struct Tool {
    program: &'static str,
    /// The versions that work.
    fits: std::ops::RangeInclusive<Version>,
    /// Its package on conda-forge, if there is one.
    conda: Option<&'static str>,
    /// Its package on crates.io.
    package: &'static str,
    version: Version,
    /// Where a person can get it ready-made.
    pub releases: &'static str,
}

pub const TRUNK: Tool = Tool {
    program: "trunk",
    fits: Version(0, 21, 14)..=Version(0, 21, u32::MAX),
    conda: Some("trunk=0.21.14"),
    package: "trunk",
    version: Version(0, 21, 14),
    releases: "https://github.com/trunk-rs/trunk/releases",
};

pub const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    fits: Version(116, 0, 0)..=Version(u32::MAX, 0, 0),
    conda: Some("binaryen=121"),
    package: "wasm-opt",
    version: Version(0, 116, 1),
    releases: "https://github.com/WebAssembly/binaryen/releases",
};

pub const RESVG: Tool = Tool {
    program: "resvg",
    fits: Version(0, 45, 0)..=Version(u32::MAX, 0, 0),
    conda: Some("resvg=0.47"),
    package: "resvg",
    version: Version(0, 47, 0),
    releases: "https://github.com/linebender/resvg/releases",
};

impl Tool {
    /// The command must be of the very version of the crate in `Cargo.lock`.
    pub fn wasm_bindgen(shell: &Shell) -> Result<Self> {
        let lock = fs::read_to_string(shell.root().join("Cargo.lock")).context("Cargo.lock")?;
        let version = (lock.split_once("name = \"wasm-bindgen\""))
            .and_then(|(_, entry)| Version::find(entry))
            .context("Cargo.lock does not name wasm-bindgen")?;
        Ok(Self {
            program: "wasm-bindgen",
            fits: version..=version,
            conda: None,
            package: "wasm-bindgen-cli",
            version,
            releases: "https://github.com/wasm-bindgen/wasm-bindgen/releases",
        })
    }

    /// Provides the tool by any route.
    pub fn provide(&self, shell: &Shell) -> Result<Shell> {
        if let Some(shell) = self.ready_made(shell) {
            return Ok(shell);
        }
        let Self { program, package, version, releases, .. } = self;
        eprintln!("Compiling {program} {version}. This takes a few minutes, once.");
        let folder = self.folder(shell);
        let mut install = shell.command("cargo");
        // Unoptimised, they compile minutes sooner and still run in seconds.
        install.args(["install", "--locked", "--debug", "--force", "--bin", program]);
        install.arg(format!("{package}@{version}")).arg("--root").arg(&folder);
        install.env("CARGO_PROFILE_DEV_DEBUG", "false");
        shell::run(&mut install).with_context(|| {
            format!(
                "{program} is missing and could not be installed. Check your connection, or put \
                 {program} {version} on your PATH: it is ready-made at {releases}\nCause"
            )
        })?;
        Ok(shell.preferring(folder.join("bin")))
    }

    /// Provides the tool if that takes no compiling.
    pub fn ready_made(&self, shell: &Shell) -> Option<Shell> {
        let works =
            |shell: &Shell| shell.version(self.program).is_some_and(|v| self.fits.contains(&v));
        let folder = self.folder(shell);
        installed(shell, &folder, works).or_else(|| conda(shell, &folder, &[self.conda?], works))
    }

    fn folder(&self, shell: &Shell) -> PathBuf {
        cache(shell).join(format!("{}-{}", self.program, self.version))
    }
}

/// Provides a Rust that compiles to WebAssembly.
pub fn wasm_rust(shell: &Shell) -> Result<Shell> {
    let works = |shell: &Shell| {
        (shell.output("rustc", &["--print", "target-libdir", "--target", WASM]))
            .is_some_and(|folder| Path::new(&folder).is_dir())
    };
    let folder = cache(shell).join(format!("rust-{CONDA_RUST}"));
    let packages = [&*format!("rust={CONDA_RUST}"), &*format!("rust-std-{WASM}={CONDA_RUST}")];
    let rustup = || {
        eprintln!("Adding Rust's WebAssembly target.");
        shell.run("rustup", ["target", "add", WASM]).ok()?;
        works(shell).then(|| shell.clone())
    };
    (installed(shell, &folder, works).or_else(rustup))
        .or_else(|| conda(shell, &folder, &packages, works))
        .with_context(|| {
            format!(
                "Rust's {WASM} target is missing, and neither rustup nor micromamba could install \
                 it. Check your connection, then install Rust from https://rustup.rs, or add the \
                 target from where your Rust came from, or install micromamba."
            )
        })
}

/// Provides Node.js.
pub fn node(shell: &Shell) -> Result<Shell> {
    const OLDEST: Version = Version(20, 19, 0);
    let works = |shell: &Shell| shell.version("node").is_some_and(|version| version >= OLDEST);
    let folder = cache(shell).join("node-22");
    (installed(shell, &folder, works).or_else(|| conda(shell, &folder, &["nodejs=22"], works)))
        .with_context(|| {
            format!("this step needs Node.js {OLDEST} or later. Install it from https://nodejs.org")
        })
}

/// Provides a part of Rust that a minimal installation lacks, such as `clippy`.
pub fn rust_component(shell: &Shell, component: &str, subcommand: &str) -> Result<()> {
    if shell.output("cargo", &[subcommand, "--version"]).is_some() {
        return Ok(());
    }
    shell.run("rustup", ["component", "add", component]).with_context(|| {
        format!("{component} is missing. Install it from where your Rust came from\nCause")
    })
}

/// A shell in which a tool `works`, if it is on PATH or was installed in `folder`.
fn installed(shell: &Shell, folder: &Path, works: impl Fn(&Shell) -> bool) -> Option<Shell> {
    [shell.clone(), shell.preferring(folder.join("bin"))].into_iter().find(works)
}

/// Installs packages from conda-forge in `folder`, if micromamba is at hand.
fn conda(
    shell: &Shell,
    folder: &Path,
    packages: &[&str],
    works: impl Fn(&Shell) -> bool,
) -> Option<Shell> {
    shell.version("micromamba")?;
    eprintln!("Installing {} from conda-forge.", packages.join(" and "));
    // micromamba refuses a folder that an interrupted installation left behind.
    fs::remove_dir_all(folder).ok();
    let mut create = shell.command("micromamba");
    create.args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]);
    shell::run(create.arg("--prefix").arg(folder).args(packages)).ok()?;
    installed(shell, folder, works)
}

/// Where installed tools are kept. Outside the checkout, so that every clone shares them.
fn cache(shell: &Shell) -> PathBuf {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let user_cache = setting("XDG_CACHE_HOME")
        .or_else(|| setting("LOCALAPPDATA"))
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    let folder = setting("PARLOUR_TOOLS").or_else(|| Some(user_cache?.join("parlour")));
    shell.root().join(folder.unwrap_or(".tools".into()))
}
