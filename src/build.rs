//! Copies the submissions and cases that come with the project into `hanoi`, for use outside a
//! checkout. `shipped.txt` names them, so that nothing which a user adds is copied.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

fn main() -> io::Result<()> {
    // Watching the files would build the judge again after every edit. A debug build serves
    // `cargo test` and `cargo run`, which read the files on disk, so it keeps its first copy.
    let watches = env::var("PROFILE").as_deref() == Ok("release");
    println!("cargo:rerun-if-changed=src/build.rs");
    let mut entries = Vec::new();
    for line in include_str!("shipped.txt").lines() {
        let Some((id, cases)) = line.split_once(':') else { continue };
        let mut paths = vec![format!("bin/{id}.rs")];
        for case in cases.split_whitespace() {
            paths.extend(["in", "out"].map(|kind| format!("testdata/{id}/{case}.{kind}")));
        }
        for path in paths {
            let Ok(bytes) = fs::read(&path) else { continue };
            let bytes = bytes.escape_ascii();
            writeln!(entries, "Carried {{ path: {path:?}, bytes: b\"{bytes}\" }},")?;
            if watches {
                println!("cargo:rerun-if-changed={path}");
            }
        }
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("carried.rs"), [b"&[", &entries[..], b"]"].concat())
}
