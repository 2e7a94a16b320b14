//! Embeds the golden files, so that an installed `hanoi` needs no checkout.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed=testdata");
    let mut table = String::from("&[\n");
    for folder in fs::read_dir("testdata")? {
        let folder = folder?;
        if !folder.path().is_dir() {
            continue;
        }
        for file in fs::read_dir(folder.path())? {
            let file = file?;
            if file.path().is_file() {
                let (id, name) = (folder.file_name(), file.file_name());
                let path = format!("/testdata/{}/{}", id.to_string_lossy(), name.to_string_lossy());
                let bytes =
                    format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
                writeln!(table, "({id:?}, {name:?}, {bytes}),")?;
            }
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("testdata.rs"), table + "]")?;
    Ok(())
}
