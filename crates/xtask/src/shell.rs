//! Runs other programs at the root of the checkout.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A place to run programs, and the folders to find them in.
#[derive(Clone)]
pub struct Shell {
    root: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Self {
        // Asked at run time first: a binary in a shared target folder serves several checkouts.
        let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&xtask).ancestors().nth(2).expect("xtask is in crates/").to_owned();
        Self { root, path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// This shell, with `folder` first on its PATH.
    pub fn preferring(&self, folder: PathBuf) -> Self {
        let mut shell = self.clone();
        shell.path.insert(0, folder);
        shell
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root);
        // Cargo sets this to itself, and tools would prefer it to the Cargo on our PATH.
        command.env_remove("CARGO");
        if let Ok(path) = env::join_paths(&self.path) {
            command.env("PATH", path);
        }
        command
    }

    pub fn run(&self, program: &str, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<()> {
        run(self.command(program).args(args))
    }

    /// What a program prints, or `None` if it is missing or fails.
    pub fn output(&self, program: &str, args: &[&str]) -> Option<String> {
        let output = self.command(program).args(args).stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// The version of a program, or `None` if it is missing.
    pub fn version(&self, program: &str) -> Option<Version> {
        Version::find(&self.output(program, &["--version"])?)
    }
}

/// Runs a command to its end, and names it if it fails.
pub fn run(command: &mut Command) -> Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    let status = command.status().with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// Major, minor and patch numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32, pub u32);

impl Version {
    /// The first version in a text such as `trunk 0.21.14` or `wasm-opt version 121`.
    pub fn find(text: &str) -> Option<Self> {
        let digits = &text[text.find(|c: char| c.is_ascii_digit())?..];
        let number = digits.split(|c: char| c != '.' && !c.is_ascii_digit()).next()?;
        let mut parts = number.split('.').map(|part| part.parse().unwrap_or(0));
        Some(Self(parts.next()?, parts.next().unwrap_or(0), parts.next().unwrap_or(0)))
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}.{}", self.0, self.1, self.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tools_version_line_is_understood() {
        assert_eq!(Version::find("trunk 0.21.14"), Some(Version(0, 21, 14)));
        assert_eq!(Version::find("wasm-opt version 121 (version_121)"), Some(Version(121, 0, 0)));
        assert_eq!(Version::find("v20.20.2"), Some(Version(20, 20, 2)));
        assert_eq!(Version::find("no such tool"), None);
    }
}
