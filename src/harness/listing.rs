//! Lists the files in a folder of cases and in its subfolders.

use super::pairing;
use crate::util::files;
use std::path::{Path, PathBuf};
use std::{fs, io};

const FOLDERS_WITHOUT_DATA: [&str; 2] = ["wrong", "__pycache__"];
/// These hold thousands of files that are not cases. They are reported as not run, and not opened.
const FOLDERS_OF_BUILDS: [&str; 2] = ["target", "node_modules"];
/// A limit on the depth of subfolders, since links can make a folder contain itself.
const DEEPEST: usize = 8;

/// The files and the unopened folders, without hidden ones and editors' backups.
pub fn all_below(folder: &Path) -> Result<Vec<PathBuf>, String> {
    list(folder, DEEPEST)
}

fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, String> {
    let entries = entries(folder, depth);
    let mut paths = Vec::new();
    for path in entries.map_err(|error| files::io_error("read the folder", folder, error))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name.ends_with(['~', '#']) {
            continue;
        }
        if !path.is_dir() || is_not_opened(&name) {
            paths.push(path);
        } else if !FOLDERS_WITHOUT_DATA.contains(&&*name) {
            paths.extend(list(&path, depth - 1)?);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Kattis keeps the data that its validators must reject in folders such as `invalid_input`.
fn is_not_opened(folder: &str) -> bool {
    let is_invalid = folder.strip_prefix("invalid_").and_then(pairing::kind_of).is_some();
    is_invalid || FOLDERS_OF_BUILDS.contains(&folder)
}

fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    if depth == 0 {
        return Err(io::Error::other("the subfolders are nested too deeply"));
    }
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
