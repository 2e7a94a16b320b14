//! A problem of the user's own, with its tools as shell scripts: to double a number.

use crate::support::{Folder, Ran};

pub const STRESS: &str = "stress mine --gen gen --against brute --seed 1 --cases 20";

pub fn tools() -> Folder {
    let folder = Folder::new();
    folder.script("gen", "echo $(($1 % 1000))").script("brute", "read n; echo $((n + n))");
    folder.script("mine", "read n; echo $((2 * n))");
    folder
}

#[track_caller]
pub fn is_refused(folder: &Folder, call: &str, parts: &[&str]) -> Ran {
    let ran = folder.hanoi(call).expect(2, parts);
    assert!(!folder.path("failures").exists());
    ran
}

/// A Rust program that reads n, and goes on with this code on its second line.
pub fn in_rust(code: &str) -> String {
    let read = "let n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
    format!("fn main() {{ {read}\n{code} }}")
}
