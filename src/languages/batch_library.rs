//! Preloads `batch.c` into the executables that we build from Rust, C and C++. That gives them
//! batches, and gives a generator a clock that follows its seed.

use crate::harness::{LaunchConfig, TempDir};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// `build.rs` compiles it. It is empty on other systems, and where there was no C compiler.
const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/batch.so"));
const NAME: &str = "batch.so";
/// The start of a 64-bit executable, whose first page names glibc's loader unless it is static.
const ELF_64: &[u8] = b"\x7fELF\x02";
const LOADER: &[u8] = b"/ld-linux";

pub struct BatchLibrary {
    /// From the folder where the program runs, which lies beside that of its build. `LD_PRELOAD`
    /// cannot hold a space, as a full path may.
    path: PathBuf,
}

impl BatchLibrary {
    /// Puts the library in the folder of a build, if this executable would load it.
    pub fn install(folder: &TempDir, executable: &Path) -> Option<BatchLibrary> {
        let mut start = Vec::new();
        File::open(executable).ok()?.take(4096).read_to_end(&mut start).ok()?;
        let is_dynamic = start.windows(LOADER.len()).any(|bytes| bytes == LOADER);
        if LIBRARY.is_empty() || !start.starts_with(ELF_64) || !is_dynamic {
            return None;
        }
        folder.write(NAME, LIBRARY).ok()?;
        Some(BatchLibrary { path: Path::new("..").join(folder.path.file_name()?).join(NAME) })
    }

    pub fn let_the_clock_follow_the_seed(&self, launch: &mut LaunchConfig) {
        launch.preload = Some(self.path.clone());
        launch.environment.insert("HANOI_CLOCK", "1".into());
    }

    /// The cases are in a file and not on stdin, so the program never takes them for its input.
    pub fn run_a_batch(&self, launch: &mut LaunchConfig, cases: PathBuf, longest: Duration) {
        launch.preload = Some(self.path.clone());
        launch.environment.insert("HANOI_BATCH", cases.into());
        launch.environment.insert("HANOI_BATCH_SECONDS", longest.as_secs_f64().to_string().into());
    }
}
