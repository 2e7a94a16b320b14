//! Reading users' files, with a limit on their size and errors that name them.

use crate::{text, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const LARGEST_INPUT_MB: u64 = 64;
pub const LARGEST_OUTPUT_MB: u64 = 256;

pub fn cannot(verb: &str, path: &Path, error: io::Error) -> String {
    format!("cannot {verb} {}: {error}", text::path(path))
}

pub fn read_from(source: impl Read, most_mb: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take((most_mb << 20) + 1).read_to_end(&mut bytes)? as u64 > most_mb << 20 {
        return Err(io::Error::other(format!("it is larger than the limit of {most_mb} MB")));
    }
    Ok(bytes)
}

pub fn read(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    File::open(path)
        .and_then(|file| read_from(file, most_mb))
        .map_err(|error| cannot("read", path, error))
}
