//! Renders the app's icons, and the picture for link previews, from their SVG sources.

use anyhow::Result;

use crate::shell::Shell;
use crate::tools::RESVG;

/// Each source, and what its pictures are called in `www/icons/`.
const ICONS: [(&str, &str); 2] =
    [("www/icons/icon.svg", "icon"), ("www/maskable-icon.svg", "maskable")];
/// The widths that the manifest lists, in pixels.
const SIZES: [&str; 2] = ["192", "512"];

pub fn render(shell: &Shell) -> Result<()> {
    let shell = RESVG.provide(shell)?;
    for (source, name) in ICONS {
        for size in SIZES {
            let picture = format!("www/icons/{name}-{size}.png");
            shell.run("resvg", ["--width", size, source, &picture])?;
        }
    }
    shell.run("resvg", ["www/preview.svg", "www/icons/preview.png"])
}
