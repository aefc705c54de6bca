//! Solves Pounce's placements and writes the opening table into the source tree.

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../players/src/pounce/openings.txt");
    std::fs::write(path, parlour_lab::pounce_openings::write())
}
