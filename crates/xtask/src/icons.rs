//! Draws the app's icons: four pieces on a board of four squares.
//!
//! The picture is a list of shapes on a square 100 units wide, written out both as SVG and as
//! small palette PNGs.

use std::fs;
use std::path::Path;

use anyhow::Result;

type Colour = [u8; 3];

const PAPER: Colour = [0xf6, 0xf1, 0xe7];
const SHADE: Colour = [0xe4, 0xd9, 0xc3];
const GREEN: Colour = [0x2f, 0x8f, 0x5b];
const RED: Colour = [0xcf, 0x4a, 0x3c];

/// Samples along each side of a pixel.
const SAMPLES: u32 = 4;

/// A launcher may cut a maskable icon down to a circle of radius 40; this keeps the board inside.
const MASKABLE_ZOOM: f32 = 0.7;

/// A square with rounded corners. It is a disc when `corner` is `half`.
#[derive(Clone, Copy)]
struct Shape {
    x: f32,
    y: f32,
    half: f32,
    corner: f32,
    /// Whether it stands on a corner, as a diamond.
    turned: bool,
    colour: Colour,
}

impl Shape {
    fn covers(&self, x: f32, y: f32) -> bool {
        let (dx, dy) = (x - self.x, y - self.y);
        let turn = std::f32::consts::FRAC_1_SQRT_2;
        let (dx, dy) = if self.turned { ((dx + dy) * turn, (dx - dy) * turn) } else { (dx, dy) };
        let beyond = |d: f32| (d.abs() - (self.half - self.corner)).max(0.0);
        beyond(dx).powi(2) + beyond(dy).powi(2) <= self.corner.powi(2)
    }

    fn svg(&self) -> String {
        let Self { x, y, half, corner, turned, colour: [r, g, b] } = *self;
        let (left, top, side) = (x - half, y - half, 2.0 * half);
        let turn =
            if turned { format!(r#" transform="rotate(45 {x} {y})""#) } else { String::new() };
        format!(
            "  <rect x=\"{left}\" y=\"{top}\" width=\"{side}\" height=\"{side}\" rx=\"{corner}\" \
             fill=\"#{r:02x}{g:02x}{b:02x}\"{turn}/>\n"
        )
    }
}

/// The shapes, the lowest first.
fn picture() -> Vec<Shape> {
    let square = |x, y, half, corner, colour| Shape { x, y, half, corner, turned: false, colour };
    let mut shapes = vec![square(50.0, 50.0, 50.0, 18.0, PAPER)];
    for (at, across) in [(29.0, 71.0), (71.0, 29.0)] {
        shapes.extend([
            square(at, at, 17.5, 17.5, GREEN),
            square(at, at, 10.5, 10.5, PAPER),
            square(at, at, 7.0, 7.0, GREEN),
            square(at, across, 21.0, 9.0, SHADE),
            Shape { turned: true, ..square(at, across, 14.0, 3.5, RED) },
            Shape { turned: true, ..square(at, across, 4.5, 1.0, PAPER) },
        ]);
    }
    shapes
}

/// The colour and opacity of one pixel. A maskable icon is paper to its edges.
fn pixel(shapes: &[Shape], size: u32, column: u32, row: u32, maskable: bool) -> [u8; 4] {
    let zoom = if maskable { MASKABLE_ZOOM } else { 1.0 };
    let place = |pixel: u32, sample: u32| {
        let fraction = ((pixel * SAMPLES + sample) as f32 + 0.5) / (size * SAMPLES) as f32;
        50.0 + (fraction - 0.5) * 100.0 / zoom
    };
    let colours: Vec<Colour> = (0..SAMPLES * SAMPLES)
        .filter_map(|n| {
            let (x, y) = (place(column, n % SAMPLES), place(row, n / SAMPLES));
            let top = shapes.iter().rfind(|shape| shape.covers(x, y));
            top.map(|shape| shape.colour).or(maskable.then_some(PAPER))
        })
        .collect();
    let count = colours.len() as u32;
    let mean = |i: usize| colours.iter().map(|c| u32::from(c[i])).sum::<u32>() / count.max(1);
    [mean(0), mean(1), mean(2), 255 * count / (SAMPLES * SAMPLES)].map(|value| value as u8)
}

fn png(size: u32, maskable: bool) -> Result<Vec<u8>> {
    let shapes = picture();
    let (mut palette, mut indices) = (Vec::<[u8; 4]>::new(), Vec::new());
    for n in 0..size * size {
        let colour = pixel(&shapes, size, n % size, n / size, maskable);
        let index = palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        });
        indices.push(u8::try_from(index)?);
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|&[.., alpha]| alpha).collect::<Vec<_>>());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(file)
}

pub fn write(folder: &Path) -> Result<()> {
    let shapes: String = picture().iter().map(Shape::svg).collect();
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 100 100\">\n{shapes}</svg>\n"
    );
    fs::write(folder.join("icon.svg"), svg)?;
    for (name, size, maskable) in [
        ("icon", 192, false),
        ("icon", 512, false),
        ("maskable", 192, true),
        ("maskable", 512, true),
    ] {
        fs::write(folder.join(format!("{name}-{size}.png")), png(size, maskable)?)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maskable_icon_is_plain_paper_outside_the_safe_circle() {
        let (shapes, [r, g, b]) = (picture(), PAPER);
        for (column, row) in (0..100).flat_map(|column| (0..100).map(move |row| (column, row))) {
            if (column as f32 - 49.5).hypot(row as f32 - 49.5) > 40.0 {
                assert_eq!(
                    pixel(&shapes, 100, column, row, true),
                    [r, g, b, 255],
                    "{column},{row}"
                );
            }
        }
    }
}
