//! Lists `testdata/`: an installed `hanoi` carries its files, and each folder gets its tests.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed=testdata");
    let mut files = String::new();
    let mut tests = String::new();
    for folder in fs::read_dir("testdata")? {
        let folder = folder?;
        let id = folder.file_name().to_string_lossy().into_owned();
        if !folder.path().is_dir() || id.starts_with('.') {
            continue;
        }
        writeln!(tests, "#[test] $(#[$attribute])* fn {id}() {{ $check({id:?}) }}")?;
        for file in fs::read_dir(folder.path())? {
            let file = file?;
            if file.path().is_file() {
                let name = file.file_name().to_string_lossy().into_owned();
                let path = format!("/testdata/{id}/{name}");
                let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})");
                writeln!(files, "({id:?}, {name:?}, include_bytes!({path})),")?;
            }
        }
    }
    let rule = format!("($(#[$attribute:meta])* $check:ident) => {{\n{tests}}}");
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("testdata.rs"), format!("&[\n{files}]"))?;
    fs::write(
        Path::new(&out).join("each.rs"),
        format!("macro_rules! test_each_problem {{ {rule} }}"),
    )?;
    Ok(())
}
