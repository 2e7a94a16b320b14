//! Picks the warnings out of what a compiler printed. A report shows only the first few.

/// These words mark Rust's warnings about unused names and about style, which rarely point to a
/// bug.
const HARMLESS: [&str; 9] = [
    "unused import",
    "unused variable",
    "unused macro",
    "unused label",
    "never used",
    "never constructed",
    "does not need to be mutable",
    "should have a",
    "unnecessary",
];

/// One line for each warning, and in Rust a second one with its place. The harmless ones come last.
pub fn of_compiler(stderr: &str) -> String {
    let mut warnings: Vec<String> = Vec::new();
    for line in stderr.lines() {
        // rustc ends with the number of warnings.
        if line.contains("warning:") && !line.ends_with(" emitted") {
            warnings.push(line.to_string());
        } else if let (true, Some(warning)) = (line.contains("--> "), warnings.last_mut()) {
            // Later places belong to notes on the same warning.
            if !warning.contains('\n') {
                *warning += &format!("\n{line}");
            }
        }
    }
    warnings.sort_by_key(|warning| HARMLESS.iter().any(|words| warning.contains(words)));
    warnings.join("\n")
}
