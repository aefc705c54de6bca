//! What is kept of the search behind the computer's last move.

use parlour_engine::{
    game::{Report, trace::Trace},
    search::Search,
};

/// How the computer chose its last move.
#[derive(Clone)]
pub struct LastSearch {
    pub search: Search,
    pub report: Report,
    pub trace: Trace,
}
