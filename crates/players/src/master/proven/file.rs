//! The proofs that come with the engine. Each is unpacked when it is first needed.
//!
//! A browser's worker has none built in, and is given them.

use std::{
    io::{self, Read},
    sync::OnceLock,
};

use flate2::read::GzDecoder;
use parlour_engine::pentet::Rules;
use parlour_proof::IndexedProof;

/// The proof for one size of board.
pub struct ProofFile {
    /// Lines on a side.
    pub size: u8,
    /// Its address in the site. It is gzipped, but some hosts would unpack a file that was named so.
    pub name: &'static str,
    /// Its bytes.
    #[cfg(not(target_family = "wasm"))]
    pub built_in: &'static [u8],
    unpacked: OnceLock<IndexedProof>,
}

macro_rules! proof_file {
    ($size:literal) => {
        ProofFile {
            size: $size,
            name: concat!("pente", $size, ".proof"),
            #[cfg(not(target_family = "wasm"))]
            built_in: include_bytes!(concat!("../../../../proof/data/pente", $size, ".proof")),
            unpacked: OnceLock::new(),
        }
    };
}

/// All that there are.
pub static FILES: [ProofFile; 2] = [proof_file!(19), proof_file!(21)];

pub(super) fn unpack(file: &[u8]) -> io::Result<IndexedProof> {
    /// Far more than its text takes.
    const LARGEST: u32 = 32 << 20;
    // A gzipped file ends with its text's size. A text that had to grow would take twice the memory.
    let size = file.last_chunk().map_or(0, |&size| u32::from_le_bytes(size)).min(LARGEST);
    let mut text = String::with_capacity(size as usize);
    GzDecoder::new(file).read_to_string(&mut text)?;
    IndexedProof::new(text).map_err(io::Error::other)
}

impl ProofFile {
    /// The one for this size of board.
    pub fn of(size: u8) -> Option<&'static Self> {
        FILES.iter().find(|file| file.size == size)
    }

    /// The rules that it is about.
    pub const fn rules(&self) -> Rules {
        Rules::pente(self.size, false)
    }

    pub(super) fn proof(&self) -> Option<&IndexedProof> {
        #[cfg(not(target_family = "wasm"))]
        self.unpacked.get_or_init(|| unpack(self.built_in).expect("the shipped proof reads"));
        self.unpacked.get()
    }

    /// Whether it must be [supplied](Self::supply) before a search can use it.
    pub fn is_missing(&self) -> bool {
        cfg!(target_family = "wasm") && self.unpacked.get().is_none()
    }

    /// Takes its bytes, on trust. [The solver's weights](crate::master::shipped::SOLVER) must
    /// have come first.
    ///
    /// # Errors
    /// If they are damaged, are cut short, or hold no proof for its size. Nothing is then kept.
    pub fn supply(&self, bytes: &[u8]) -> io::Result<()> {
        let proof = unpack(bytes)?;
        if proof.size != self.size {
            return Err(io::Error::other("it is for another size of board"));
        }
        self.unpacked.get_or_init(|| proof);
        Ok(())
    }
}
