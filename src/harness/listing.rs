//! Lists what lies below a folder of cases.

use super::pairing;
use crate::files;
use std::path::{Path, PathBuf};
use std::{fs, io};

const FOLDERS_WITHOUT_DATA: [&str; 2] = ["wrong", "__pycache__"];
/// These hold thousands of files that are no cases. They are named as not run, but not opened.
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
    for path in entries.map_err(|error| files::cannot("read the folder", folder, error))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name.ends_with(['~', '#']) {
            continue;
        }
        if !path.is_dir() || stays_closed(&name) {
            paths.push(path);
        } else if !FOLDERS_WITHOUT_DATA.contains(&&*name) {
            paths.extend(list(&path, depth - 1)?);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Kattis keeps the data that its validators must reject in folders such as `invalid_input`.
fn stays_closed(folder: &str) -> bool {
    let is_invalid = folder.strip_prefix("invalid_").and_then(pairing::side_of).is_some();
    is_invalid || FOLDERS_OF_BUILDS.contains(&folder)
}

fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    if depth == 0 {
        return Err(io::Error::other("it lies too deep"));
    }
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
