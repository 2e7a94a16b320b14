//! Lists `bin/` and `testdata/`: an installed `hanoi` carries the cases, and each ID gets tests.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo:rerun-if-changed=bin\ncargo:rerun-if-changed=testdata");
    let mut ids = names_in("testdata");
    ids.retain(|id| Path::new("testdata").join(id).is_dir());
    ids.extend(
        names_in("bin").iter().filter_map(|name| name.strip_suffix(".rs").map(String::from)),
    );
    let mut table = String::new();
    for id in &ids {
        let mut files = String::new();
        for name in names_in(&format!("testdata/{id}")) {
            let path = format!("/testdata/{id}/{name}");
            if Path::new(&path[1..]).is_file() {
                let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})");
                writeln!(files, "({name:?}, include_bytes!({path})),")?;
            }
        }
        writeln!(table, "({id:?}, &[{files}]),")?;
    }
    let mut macros = tests("test_each_id", &ids);
    ids.retain(|id| Path::new(&format!("testdata/{id}/wrong")).is_dir());
    macros += &tests("test_each_wrong_folder", &ids);
    let demo = fs::read_to_string("bin/demo_abc.rs")?;
    let divider = demo.find("// ---- ").ok_or("bin/demo_abc.rs must keep its divider")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("ending.rs"), &demo[divider..])?;
    fs::write(out.join("testdata.rs"), format!("&[{table}]"))?;
    Ok(fs::write(out.join("each.rs"), macros)?)
}

/// Without the hidden ones.
fn names_in(folder: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|name| !name.starts_with('.')).collect()
}

/// A macro that makes a test for each ID, with the ID in its name.
fn tests(name: &str, ids: &BTreeSet<String>) -> String {
    let test = |id: &String| {
        // `cargo test ID` would find no test, and report success.
        if !id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
            let error = format!("rename the ID {id}: it may have only letters, digits and _");
            return format!("compile_error!({error:?});");
        }
        format!("#[test] #[allow(non_snake_case)] $(#[$also])* fn on_{id}() {{ $check({id:?}) }}\n")
    };
    let tests: String = ids.iter().map(test).collect();
    format!("macro_rules! {name} {{ ($(#[$also:meta])* $check:ident) => {{ {tests} }} }}")
}
