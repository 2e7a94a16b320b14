//! Reads the Makefile rule that `rustc --emit=dep-info` and `cc -MD` write.

use std::path::PathBuf;

pub struct Dependencies {
    pub files: Vec<PathBuf>,
    /// The names that Rust's `env!` and `option_env!` have looked up.
    pub variables: Vec<String>,
}

pub fn parse(text: &str) -> Option<Dependencies> {
    let text = text.replace("\r\n", "\n").replace("\\\n", " ");
    let (_, list) = text.lines().next()?.split_once(": ")?;
    // No path holds a NUL, so that can stand for an escaped space while the list is cut.
    let list = list.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let words = list.split(' ').filter(|word| !word.is_empty());
    let files = words.map(|word| word.replace('\0', " ").into()).collect();

    let mut variables = Vec::new();
    for line in text.lines().filter_map(|line| line.strip_prefix("# env-dep:")) {
        variables.extend(line.split('=').next().map(String::from));
    }
    Some(Dependencies { files, variables })
}
