//! How to build Go.

use super::build::{Build, BuildResult};
use super::source::Source;
use std::ffi::OsString;

struct Package {
    path: &'static str,
    /// Any name that it exports.
    member: &'static str,
}

/// Those that a function may use without importing them, as on LeetCode.
const USUAL_PACKAGES: [Package; 7] = [
    Package { path: "fmt", member: "Sprint" },
    Package { path: "math", member: "Abs" },
    Package { path: "math/big", member: "NewInt" },
    Package { path: "math/bits", member: "Len" },
    Package { path: "sort", member: "Ints" },
    Package { path: "strconv", member: "Itoa" },
    Package { path: "strings", member: "Join" },
];

pub fn go(build: &mut Build) -> BuildResult<Vec<OsString>> {
    let source = &build.source;
    let code = if build.caller.is_some() { for_driver(source) } else { source.code.clone() };
    let copy = build.write_copy("Solution", code)?;
    // A stack grows by being copied into one twice as large, and the old ones linger.
    let stack = format!(
        "package main\nimport hanoiDebug \"runtime/debug\"\n\
         func init() {{ hanoiDebug.SetMaxStack({}) }}",
        build.limits.memory_mb.min(2048) << 19
    );
    let stack = build.folder.write("stack.go", stack)?;
    let driver = build.driver_file("")?;
    let executable = build.executable();
    let mut files = vec![copy.as_os_str(), stack.as_os_str()];
    files.extend(driver.iter().map(|path| path.as_os_str()));
    build.compile(&["-o".as_ref(), executable.as_ref()], &files)?;
    Ok(vec![executable.into()])
}

/// The source as a part of the driver's package, on the same lines.
fn for_driver(source: &Source) -> String {
    let tokens = source.tokens();
    let mut start = String::from("package main; ");
    let mut end = String::from("\n");
    for Package { path, member } in USUAL_PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_used = tokens.windows(2).any(|pair| pair == [name, "."]);
        if is_used && !tokens.contains(&format!("\"{path}\"").as_str()) {
            start += &format!("import \"{path}\"; ");
            // An unused import is an error, and the name may be that of a variable.
            end += &format!("var _ = {name}.{member}\n");
        }
    }
    let mut code = source.code.clone();
    if let Some(package) = source.package() {
        code.replace_range(package.place, "");
    }
    start + &code.replace("func main(", "func ownMain(") + &end
}
