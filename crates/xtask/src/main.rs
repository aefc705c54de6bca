//! Sets up, builds, serves and tests Parlour.

fn main() {}
