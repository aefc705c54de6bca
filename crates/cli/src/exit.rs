//! How a subcommand ends.

use std::{error::Error, process::ExitCode};

/// What a subcommand returns. An error is printed on standard error, and the exit status is 1.
pub type Exit = Result<ExitCode, Box<dyn Error>>;
