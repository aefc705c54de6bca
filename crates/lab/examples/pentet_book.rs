//! Analyses Pente's openings and writes Master's book into the source tree.

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../players/src/master/book/book.txt");
    std::fs::write(path, parlour_lab::book::write(50, 3_000_000))
}
