//! The least a Rust program can do: `floor BYTES` only writes, `floor` only reads.

use std::io::{self, Read, Write};

const BLOCK: usize = 1 << 16;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Some(bytes) = std::env::args().nth(1) else {
        let mut block = vec![0; BLOCK];
        while io::stdin().read(&mut block)? > 0 {}
        return Ok(());
    };
    let mut left: usize = bytes.parse()?;
    // Stdout is line-buffered: a block that ends in a newline leaves in one call, uncopied.
    let block = vec![b'\n'; left.min(BLOCK)];
    while left > 0 {
        let length = left.min(BLOCK);
        io::stdout().write_all(&block[..length])?;
        left -= length;
    }
    Ok(())
}
