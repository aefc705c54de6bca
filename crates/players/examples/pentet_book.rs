//! Analyses Pente's openings and writes Master's book into the source tree.

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/master/book/book.txt");
    std::fs::write(path, parlour_players::master::write_book(50, 6_000_000))
}
