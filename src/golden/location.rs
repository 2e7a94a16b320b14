//! Finds `hanoi` when a test runs.

use std::env;
use std::path::PathBuf;

pub fn hanoi() -> PathBuf {
    // A recent cargo says where it is.
    if let Some(path) = env::var_os("CARGO_BIN_EXE_hanoi") {
        return path.into();
    }
    // It is mostly one folder above the test, even after the checkout has been moved or copied.
    let test = env::current_exe().expect("a test knows its own path");
    let above =
        test.with_file_name("").with_file_name("hanoi").with_extension(env::consts::EXE_EXTENSION);
    if above.exists() {
        return above;
    }
    // With `build.build-dir`, the tests are built elsewhere.
    env!("CARGO_BIN_EXE_hanoi").into()
}
