//! Shell scripts as solutions of boj11729.

use crate::support::{Folder, Ran, PATIENT};

pub const RIGHT: &str = r#""$HANOI" answer boj11729"#;

pub fn judge_script(script: &str, options: &str) -> Ran {
    Folder::new().script("mine", script).hanoi(&format!("test boj11729 mine {options}"))
}

pub fn judge_sample(script: &str) -> Ran {
    judge_script(script, &format!("--case sample {PATIENT}"))
}
