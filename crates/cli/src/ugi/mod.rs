//! `parlour engine`: the Universal Game Interface.

use crate::Exit;

/// Everything is set through the protocol.
#[derive(clap::Args)]
pub struct Args {}

/// Serves standard input until `quit` or its end.
pub fn run(_: Args) -> Exit {
    Err("no game has a player yet".into())
}
