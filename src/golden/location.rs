//! Finds `hanoi` when a test runs. A path fixed at build time would still name the old folder
//! after the checkout has been moved or copied.

use std::env;
use std::path::PathBuf;

pub fn hanoi() -> PathBuf {
    // A recent cargo sets the variable. Otherwise `hanoi` is one folder above the test.
    env::var_os("CARGO_BIN_EXE_hanoi").map(PathBuf::from).unwrap_or_else(|| {
        let test = env::current_exe().expect("a test knows its own path");
        test.with_file_name("").with_file_name("hanoi").with_extension(env::consts::EXE_EXTENSION)
    })
}
