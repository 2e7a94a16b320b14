//! Copies `bin/` and `testdata/` into `hanoi`, for use outside a checkout.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

fn main() -> io::Result<()> {
    // Watching the two folders builds the judge again after every edit. A debug build serves
    // `cargo test` and `cargo run`, which read the files on disk, so it keeps its first copy.
    println!("cargo:rerun-if-changed=src/build.rs");
    if env::var("PROFILE").as_deref() == Ok("release") {
        println!("cargo:rerun-if-changed=bin\ncargo:rerun-if-changed=testdata");
    }
    let mut entries = Vec::new();
    copy("bin", &mut entries)?;
    copy("testdata", &mut entries)?;
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("carried.rs"), [b"&[", &entries[..], b"]"].concat())
}

fn copy(path: &str, entries: &mut Vec<u8>) -> io::Result<()> {
    if let Ok(bytes) = fs::read(path) {
        let bytes = bytes.escape_ascii();
        return writeln!(entries, "Carried {{ path: {path:?}, bytes: b\"{bytes}\" }},");
    }
    for entry in fs::read_dir(path).into_iter().flatten() {
        let name = entry?.file_name();
        let name = name.to_string_lossy();
        if !name.starts_with('.') && name != "wrong" {
            copy(&format!("{path}/{name}"), entries)?;
        }
    }
    Ok(())
}
