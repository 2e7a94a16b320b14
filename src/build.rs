//! Makes the two things that are embedded in `hanoi`: a copy of the project's files, and `batch.c`
//! compiled.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const BATCH_SOURCE: &str = "src/languages/batch.c";

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed={BATCH_SOURCE}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("embedded.rs"), embedded_files()?)?;
    let library = out.join("batch.so");
    if !compile_the_batch_library(&library) {
        fs::write(library, "")?;
    }
    Ok(())
}

/// The submissions and cases that come with the project, for use outside a checkout. `shipped.txt`
/// names them, so that nothing which a user adds is copied.
fn embedded_files() -> io::Result<Vec<u8>> {
    // Watching the files would build the judge again after every edit. A debug build serves
    // `cargo test` and `cargo run`, which read the files on disk, so it keeps its first copy.
    let watches = env::var("PROFILE").as_deref() == Ok("release");
    let mut code = Vec::from("&[");
    for line in include_str!("problems/shipped.txt").lines() {
        let Some((id, cases)) = line.split_once(':') else { continue };
        let mut paths = vec![format!("bin/{id}.rs")];
        for case in cases.split_whitespace() {
            paths.extend(["in", "out"].map(|kind| format!("testdata/{id}/{case}.{kind}")));
        }
        for path in paths {
            let Ok(bytes) = fs::read(&path) else { continue };
            let bytes = bytes.escape_ascii();
            writeln!(code, "EmbeddedFile {{ path: {path:?}, bytes: b\"{bytes}\" }},")?;
            if watches {
                println!("cargo:rerun-if-changed={path}");
            }
        }
    }
    code.push(b']');
    Ok(code)
}

/// Returns false if that is not possible. Every case of a compiled program then gets its own
/// process.
fn compile_the_batch_library(library: &Path) -> bool {
    let target = env::var("TARGET").unwrap_or_default();
    if !target.ends_with("linux-gnu") || env::var("HOST") != Ok(target) {
        return false;
    }
    let mut compiler = Command::new("cc");
    // `-z now` looks its symbols up at once. Doing that later would write on the program's stack.
    compiler
        .args(["-O2", "-shared", "-fPIC", "-Wl,-z,now", BATCH_SOURCE, "-ldl", "-o"])
        .arg(library);
    compiler.output().is_ok_and(|compiled| compiled.status.success())
}
