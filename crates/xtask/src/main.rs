//! Sets up, builds, serves and tests Parlour. Run it as `cargo xtask`.

mod build;
mod check;
mod cycles;
mod icons;
mod node;
mod preview;
mod seal;
mod serve;
mod shell;
mod site;
mod tools;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use shell::Shell;

/// Sets up, builds, serves and tests Parlour. Each command installs the tools that it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it on this computer
    Play {
        /// The port to serve on; 0 picks a free one
        #[arg(long, default_value_t = 1997)]
        port: u16,
        /// Build sooner, for development: the result is larger and slower
        #[arg(long)]
        quick: bool,
    },
    /// Write the finished static site to dist/
    Dist {
        /// Build sooner, for development: the result is larger and slower
        #[arg(long)]
        quick: bool,
        /// Write a quick build with the tests' own game in it, to target/test-game-site/ instead
        #[arg(long)]
        test_game: bool,
        /// Where the site will be published, so that every chat program finds the picture for its links
        #[arg(long, value_name = "URL")]
        address: Option<String>,
    },
    /// Run the lints and every test
    Test {
        /// Run only these steps or browser test files
        #[arg(value_name = "STEP|FILE", long_help = check::help())]
        only: Vec<String>,
        /// Test the quick build
        #[arg(long)]
        quick: bool,
    },
    /// Measure the site in Chromium beside the native engines
    Bench {
        /// Passed on to tests/bench/run.js
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Render the PNG files in www/icons from their SVG sources
    Icons,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let shell = Shell::new();
    match task {
        Task::Play { port, quick } => {
            // Before the build, so that a busy port is reported at once.
            let listener = serve::listen(port)?;
            let site = build::site(&shell, quick, &[])?;
            println!("\nParlour is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
            serve::serve(listener, &site)
        }
        Task::Dist { test_game: true, .. } => build::test_game_site(&shell),
        Task::Dist { quick, address, .. } => build::dist(&shell, quick, address.as_deref()),
        Task::Test { only, quick } => check::run(&shell, &only, quick),
        Task::Bench { args } => {
            let shell = node::provide(&shell)?;
            build::dist(&shell, false, None)?;
            shell.run("cargo", ["build", "--release", "--package", "parlour"])?;
            shell::run(shell.command("node").arg("tests/bench/run.js").args(args))
        }
        Task::Icons => icons::render(&shell),
    }
}
