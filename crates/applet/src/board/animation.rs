//! A game as an animated GIF. Each frame is made in a task of its own, so the page stays alive.

use color_quant::NeuQuant;
use gloo_timers::future::TimeoutFuture;
use parlour_app::view::Scene;
use parlour_engine::record::Record;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::picture;
use crate::{dom, files};

/// In pixels.
const SIDE: u16 = 480;
/// How long a move is shown, and the last, in hundredths of a second.
const PAUSES: [u16; 2] = [80, 300];
/// The index after the palette's colours. It stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;
/// The palette is learnt from one pixel in so many.
const SAMPLING: i32 = 10;

/// The position after `ply` moves, as four bytes for each pixel.
fn pixels(canvas: &HtmlCanvasElement, record: &mut Record, ply: usize) -> Vec<u8> {
    picture::still(canvas, SIDE.into(), &Scene::at(record, ply));
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into();
    context.get_image_data(0.0, 0.0, SIDE.into(), SIDE.into()).unwrap_throw().data().0
}

async fn encode(mut record: Record) -> Result<Vec<u8>, gif::EncodingError> {
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    let (first, last) = (record.tree.first_ply(), record.tree.length());
    // One palette serves all, so the wood does not flicker. It must have met any marks' colours.
    let marked =
        (first..last).find(|&ply| !record.tree.node(record.tree.line()[ply]).marks.is_empty());
    let sample =
        [marked.unwrap_or(first.midpoint(last)), last].map(|ply| pixels(&canvas, &mut record, ply));
    let palette = NeuQuant::new(SAMPLING, UNCHANGED.into(), &sample.concat());
    let mut encoder = gif::Encoder::new(Vec::new(), SIDE, SIDE, &palette.color_map_rgb())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![0; sample[0].len()];
    for ply in first..=last {
        TimeoutFuture::new(0).await;
        let next = pixels(&canvas, &mut record, ply);
        let index = |(new, old): (&[u8], &[u8])| {
            if new == old { UNCHANGED } else { palette.index_of(new) as u8 }
        };
        let indices: Vec<_> = next.chunks(4).zip(shown.chunks(4)).map(index).collect();
        let mut frame = gif::Frame::from_indexed_pixels(SIDE, SIDE, indices, Some(UNCHANGED));
        (frame.delay, frame.dispose) =
            (PAUSES[usize::from(ply == last)], gif::DisposalMethod::Keep);
        encoder.write_frame(&frame)?;
        shown = next;
    }
    encoder.into_inner()
}

/// Offers the line that `record` follows as a download.
pub fn save_animation(name: String, record: Record) {
    spawn_local(async move { files::save_bytes(&name, &encode(record).await.unwrap_throw()) });
}
