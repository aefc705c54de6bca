//! The steps of `cargo xtask test`.

use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;

use crate::shell::{self, Shell};
use crate::workspace::Workspace;
use crate::{build, cycles, node, tools};

/// With the test game in, so that all is compiled once. The browser step has the build without it.
const CARGO_TEST: [&str; 4] = ["test", "--workspace", "--all-features", "--no-fail-fast"];

/// In the order they run: the quickest first.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Step {
    Fmt,
    Eslint,
    Styles,
    Types,
    Cycles,
    Clippy,
    Rust,
    Reference,
    Browser,
}

impl Step {
    fn name(self) -> String {
        self.to_possible_value().expect("no step is hidden").get_name().to_owned()
    }
}

pub fn help() -> String {
    let names: Vec<_> = Step::value_variants().iter().map(|step| step.name()).collect();
    format!("The steps are {}. A file is one such as tests/offline.test.js", names.join(", "))
}

enum Verdict {
    Passed,
    Skipped(String),
}

struct Checks<'a> {
    shell: &'a Shell,
    quick: bool,
    /// The browser test files that were asked for by name.
    files: Vec<String>,
    has_rust_step: bool,
}

/// Runs the steps and browser test files in `only`, or all. A failed step does not stop the rest.
pub fn run(shell: &Shell, only: &[String], quick: bool) -> Result<()> {
    let (mut wanted, mut files) = (Vec::new(), Vec::new());
    for word in only {
        if let Ok(step) = Step::from_str(word, true) {
            wanted.push(step);
        } else if word.ends_with(".js") && Path::new(word).is_file() {
            wanted.push(Step::Browser);
            files.push(std::path::absolute(word)?.display().to_string());
        } else {
            bail!("`{word}` is neither a step nor a test file. {}", help());
        }
    }

    if only.is_empty() {
        wanted.extend(Step::value_variants());
    }
    let checks = Checks { shell, quick, files, has_rust_step: wanted.contains(&Step::Rust) };

    let (mut summary, mut failed) = (String::new(), Vec::new());
    for &step in Step::value_variants().iter().filter(|step| wanted.contains(step)) {
        let (name, started) = (step.name(), Instant::now());
        println!("\n== {name}");
        let verdict = match checks.step(step) {
            Ok(Verdict::Passed) => "passed".to_owned(),
            Ok(Verdict::Skipped(reason)) => format!("skipped: {reason}"),
            Err(error) => {
                eprintln!("error: {error:#}");
                failed.push(name.clone());
                "FAILED".to_owned()
            }
        };
        summary += &format!("{name:<10}{:>4} s  {verdict}\n", started.elapsed().as_secs());
    }
    print!("\n{summary}");
    ensure!(failed.is_empty(), "to run what failed again: cargo xtask test {}", failed.join(" "));
    Ok(())
}

impl Checks<'_> {
    fn step(&self, step: Step) -> Result<Verdict> {
        let shell = self.shell;
        match step {
            Step::Fmt => {
                tools::rust_component(shell, "rustfmt", "fmt")?;
                shell.run("cargo", ["fmt", "--all", "--check"])?;
            }
            Step::Eslint => node::provide(shell)?
                .run("node", ["node_modules/eslint/bin/eslint.js", "--max-warnings=0"])?,
            Step::Styles => node::provide(shell)?
                .run("node", ["node_modules/stylelint/bin/stylelint.mjs", "www/**/*.css"])?,
            Step::Types => {
                let shell = node::provide(shell)?;
                // Pages and workers have different globals.
                for project in ["tsconfig.json", "www/tsconfig.workers.json"] {
                    shell.run("node", ["node_modules/typescript/bin/tsc", "--project", project])?;
                }
            }
            Step::Cycles => cycles::check(shell)?,
            Step::Clippy => self.clippy()?,
            Step::Rust => shell.run("cargo", CARGO_TEST)?,
            Step::Reference => return self.reference(),
            Step::Browser => self.browser()?,
        }
        Ok(Verdict::Passed)
    }

    fn clippy(&self) -> Result<()> {
        tools::rust_component(self.shell, "clippy", "clippy")?;
        let workspace = Workspace::read(self.shell)?;
        let clippy = |shell: &Shell, scope: &[&str], crates_flag| {
            let mut cargo = shell.command("cargo");
            cargo.args(["clippy", "--all-targets", "--all-features"]).args(scope);
            cargo.args(workspace.browser_crates().flat_map(|name| [crates_flag, name]));
            shell::run(cargo.args(["--", "--deny", "warnings"]))
        };
        clippy(self.shell, &["--workspace"], "--exclude")?;
        clippy(&tools::wasm_rust(self.shell)?, &["--target", tools::WASM], "--package")
    }

    /// The ignored tests, which compare the engines with data that is not ours to commit.
    fn reference(&self) -> Result<Verdict> {
        let setting = env::var_os("PARLOUR_DATA");
        let data = self.shell.root().join(setting.as_deref().unwrap_or("../shared/data".as_ref()));
        if !data.is_dir() {
            return Ok(Verdict::Skipped(format!("no reference data in {}", data.display())));
        }
        let mut cargo = self.shell.command("cargo");
        cargo.args(CARGO_TEST).args(["--tests", "--", "--ignored"]);
        shell::run(cargo.env("PARLOUR_DATA", data))?;
        Ok(Verdict::Passed)
    }

    fn browser(&self) -> Result<()> {
        let shell = node::provide(self.shell)?;
        build::dist(self.shell, self.quick, None)?;
        let mut files = self.files.clone();
        if files.is_empty() {
            for entry in fs::read_dir(shell.root().join("tests"))? {
                let name = format!("tests/{}", entry?.file_name().to_string_lossy());
                files.extend(name.ends_with(".test.js").then_some(name));
            }
            files.sort();
        }
        let opens_test_game = |file: &String| {
            fs::read_to_string(shell.root().join(file)).is_ok_and(|text| {
                text.contains("TEST_GAME_SITE") || text.contains(build::TEST_GAME)
            })
        };
        if files.iter().any(opens_test_game)
            && Workspace::read(&shell)?.has_feature(build::TEST_GAME)
        {
            build::test_game_site(&shell)?;
        }
        let mut node = shell.command("node");
        if self.has_rust_step && env::var_os("PARLOUR_COMMAND").is_none() {
            // That step left the command beside this program. Else a test would compile it again.
            let name = format!("parlour{}", env::consts::EXE_SUFFIX);
            node.env("PARLOUR_COMMAND", env::current_exe()?.with_file_name(name));
        }
        // The tests often wait, for the computer's pause or for a time limit, so it takes three
        // files at once to keep two cores busy.
        let cores = std::thread::available_parallelism().map_or(2, usize::from);
        node.arg(format!("--test-concurrency={}", (cores - 1).max(3)));
        node.args(["--test", "--test-reporter=spec", "--test-timeout=600000"]).args(files);
        shell::run(&mut node)
    }
}
