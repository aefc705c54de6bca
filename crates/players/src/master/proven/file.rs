//! The proof that comes with the engine, which is unpacked when it is first needed.
//!
//! A browser's worker has none built in, and is given it.

use std::{
    io::{self, Read},
    sync::OnceLock,
};

use flate2::read::GzDecoder;
use parlour_proof::IndexedProof;

/// Its address in the site. It is gzipped, but some hosts would unpack a file that was named so.
pub const FILE: &str = "pente19.proof";

/// That file.
#[cfg(not(target_family = "wasm"))]
pub static BUILT_IN: &[u8] = include_bytes!("../../../../proof/data/pente19.proof");

static PROOF: OnceLock<IndexedProof> = OnceLock::new();

pub(super) fn unpack(file: &[u8]) -> io::Result<IndexedProof> {
    /// Far more than its text takes.
    const LARGEST: u32 = 32 << 20;
    // A gzipped file ends with its text's size. A text that had to grow would take twice the memory.
    let size = file.last_chunk().map_or(0, |&size| u32::from_le_bytes(size)).min(LARGEST);
    let mut text = String::with_capacity(size as usize);
    GzDecoder::new(file).read_to_string(&mut text)?;
    IndexedProof::new(text).map_err(io::Error::other)
}

pub(super) fn shipped() -> Option<&'static IndexedProof> {
    #[cfg(not(target_family = "wasm"))]
    PROOF.get_or_init(|| unpack(BUILT_IN).expect("the shipped proof reads"));
    PROOF.get()
}

/// Whether [`FILE`] must be [supplied](supply) before a search can use it.
pub fn is_missing() -> bool {
    cfg!(target_family = "wasm") && PROOF.get().is_none()
}

/// Takes the proof's file, on trust.
///
/// # Errors
/// If it is damaged, is cut short, or holds no proof. Nothing is then kept.
pub fn supply(file: &[u8]) -> io::Result<()> {
    let proof = unpack(file)?;
    PROOF.get_or_init(|| proof);
    Ok(())
}
