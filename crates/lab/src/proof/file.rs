//! A proof as a file: its text, gzipped.

use std::{
    fmt, fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use parlour_players::master::proven::ProofFile;
use parlour_proof::{Proof, Unreadable};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The most text that is unpacked.
const LARGEST: u64 = 256 << 20;

/// Why a file is not a proof.
#[derive(Debug)]
pub enum FileError {
    /// It cannot be unpacked, or is not text.
    Damaged(io::Error),
    /// It unpacks to far more than any proof.
    TooLarge,
    /// Its text is not a proof's.
    Unreadable(Unreadable),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(error) => write!(f, "it is neither text nor gzipped text: {error}"),
            Self::TooLarge => write!(f, "it holds over {} MB of text", LARGEST >> 20),
            Self::Unreadable(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for FileError {}

/// A proof that comes with Parlour.
pub fn shipped(file: &ProofFile) -> Proof {
    read(file.built_in).expect("the shipped proof reads")
}

/// Where it is in the repository.
pub fn shipped_path(file: &ProofFile) -> PathBuf {
    Path::new("crates/proof/data").join(file.name)
}

/// Reads a proof's text, whether or not it is gzipped.
pub fn read(bytes: &[u8]) -> Result<Proof, FileError> {
    let source: Box<dyn Read> = if bytes.starts_with(&GZIP_MAGIC) {
        Box::new(GzDecoder::new(bytes))
    } else {
        Box::new(bytes)
    };
    let mut text = String::new();
    if source.take(LARGEST + 1).read_to_string(&mut text).map_err(FileError::Damaged)? as u64
        > LARGEST
    {
        return Err(FileError::TooLarge);
    }
    text.parse().map_err(FileError::Unreadable)
}

/// Replaces the file in one step, so that a run which is stopped leaves it whole. Returns its size.
pub(super) fn write(path: &Path, proof: &Proof) -> io::Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(proof.to_string().as_bytes())?;
    let (bytes, mut draft) = (encoder.finish()?, path.as_os_str().to_owned());
    draft.push(".new");
    fs::write(&draft, &bytes)?;
    fs::rename(draft, path)?;
    Ok(bytes.len())
}
