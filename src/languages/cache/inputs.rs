//! Everything outside its command that went into a build.

use super::{compiler, dependency_file};
use crate::languages::build::{Build, CommandLine};
use crate::languages::table::LanguageKind;
use crate::util::files;
use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// A compiler's file of up to this size may be the user's own script.
const LARGEST_SCRIPT_BYTES: u64 = 1 << 16;
/// Some file systems round their dates down by this much.
const COARSEST_DATE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct BuildInputs {
    /// These are compared by their content.
    pub user_files: BTreeSet<PathBuf>,
    /// These are many and large, so they are compared by their size and dates.
    system_files: BTreeSet<PathBuf>,
    /// A new header in one of these would be found before the one that was used.
    include_folders: BTreeSet<PathBuf>,
    variables: BTreeSet<String>,
}

impl BuildInputs {
    /// Reads the compiler's own list for this source. The files in `own_folders` are ours, and are
    /// left out.
    pub fn of_build(
        build: &Build,
        source: &Path,
        list: &Path,
        own_folders: &[&Path],
    ) -> Option<BuildInputs> {
        let dependencies = dependency_file::parse(&fs::read_to_string(list).ok()?)?;
        // A compiler that was given several sources leaves only the list of the last.
        if !dependencies.files.iter().any(|path| path == source) {
            return None;
        }
        let compiler = compiler::file(build)?;
        let is_c = build.source.language.kind != LanguageKind::Rust;
        let mut inputs = BuildInputs {
            variables: dependencies.variables.into_iter().collect(),
            ..BuildInputs::default()
        };
        for path in dependencies.files {
            // The next build starts in another folder, from which a relative path leads elsewhere.
            if !path.is_absolute() {
                return None;
            }
            let leaves_its_folder = path.iter().any(|part| part == "..");
            if own_folders.iter().any(|folder| path.starts_with(folder)) && !leaves_its_folder {
                continue;
            }
            if is_c && compiler::is_a_system_header(&path, &compiler) {
                inputs.system_files.insert(path);
                continue;
            }
            if is_c {
                inputs.include_folders.extend(path.parent().map(PathBuf::from));
            }
            inputs.user_files.insert(path);
        }
        if is_c {
            inputs.include_folders.extend(compiler::include_folders(build));
        }
        if compiler.metadata().ok()?.len() <= LARGEST_SCRIPT_BYTES {
            inputs.user_files.insert(compiler);
        } else {
            inputs.system_files.insert(compiler);
        }
        Some(inputs)
    }

    pub fn add_all(&mut self, other: BuildInputs) {
        self.user_files.extend(other.user_files);
        self.system_files.extend(other.system_files);
        self.include_folders.extend(other.include_folders);
        self.variables.extend(other.variables);
    }

    /// Changes whenever one of the inputs does. `None` if one of them cannot be read.
    pub fn fingerprint(&self, build: &Build) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        self.to_text()?.hash(&mut hasher);
        for path in &self.user_files {
            fs::read(path).ok()?.hash(&mut hasher);
        }
        for path in &self.system_files {
            size_and_dates(path)?.hash(&mut hasher);
        }
        for folder in &self.include_folders {
            self.headers_with_a_used_name(folder).hash(&mut hasher);
        }
        let launch = build.compiler_launch(CommandLine::new());
        for name in &self.variables {
            launch.variable(name).hash(&mut hasher);
        }
        compiler::version(compiler::version_query(build))?.hash(&mut hasher);
        Some(hasher.finish())
    }

    /// The files in this folder that an `#include` of one of the inputs could have meant.
    fn headers_with_a_used_name(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let paths = files::paths_in(folder);
        let names = BTreeSet::from_iter(paths.iter().filter_map(|path| path.file_name()));
        let mut headers = BTreeSet::new();
        for path in self.user_files.iter().chain(&self.system_files) {
            for (index, part) in path.iter().enumerate() {
                if names.contains(part) {
                    headers.insert(folder.join(PathBuf::from_iter(path.iter().skip(index))));
                }
            }
        }
        headers.retain(|header| header.is_file());
        headers
    }

    /// The compiler may have read such a file before the edit or after it. So its date cannot say
    /// that a result is good, but it can say that one must not be kept.
    pub fn were_edited_since(&self, started: SystemTime) -> bool {
        let mut paths =
            BTreeSet::from_iter(self.user_files.iter().chain(&self.system_files).cloned());
        for folder in &self.include_folders {
            paths.extend(self.headers_with_a_used_name(folder));
        }
        for path in paths {
            for metadata in [path.metadata(), path.symlink_metadata()] {
                let Some(date) = metadata.ok().and_then(|it| last_change(&it)) else { return true };
                let is_coarse = date
                    .duration_since(SystemTime::UNIX_EPOCH)
                    .is_ok_and(|it| it.subsec_nanos() == 0);
                let latest = if is_coarse { date + COARSEST_DATE } else { date };
                // A date in the future comes from a wrong clock, and not from an edit.
                if latest >= started && date <= SystemTime::now() + COARSEST_DATE {
                    return true;
                }
            }
        }
        false
    }

    /// One line for each input. `None` if a path cannot be written that way.
    pub fn to_text(&self) -> Option<String> {
        let mut text = String::new();
        for (kind, paths) in [
            ("user", &self.user_files),
            ("system", &self.system_files),
            ("folder", &self.include_folders),
        ] {
            for path in paths {
                text += &format!("{kind} {}\n", path.to_str().filter(|path| !path.contains('\n'))?);
            }
        }
        for name in &self.variables {
            text += &format!("variable {name}\n");
        }
        Some(text)
    }

    pub fn parse(text: &str) -> Option<BuildInputs> {
        let mut inputs = BuildInputs::default();
        for line in text.lines() {
            match line.split_once(' ')? {
                ("user", path) => inputs.user_files.insert(path.into()),
                ("system", path) => inputs.system_files.insert(path.into()),
                ("folder", path) => inputs.include_folders.insert(path.into()),
                ("variable", name) => inputs.variables.insert(name.into()),
                _ => return None,
            };
        }
        Some(inputs)
    }
}

pub fn size_and_dates(path: &Path) -> Option<impl Hash> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok(), last_change(&metadata)))
}

/// Unlike the date of modification, this one cannot be set back.
#[cfg(unix)]
fn last_change(metadata: &Metadata) -> Option<SystemTime> {
    let since_1970 = Duration::new(metadata.ctime().try_into().ok()?, metadata.ctime_nsec() as u32);
    Some(SystemTime::UNIX_EPOCH + since_1970)
}

#[cfg(not(unix))]
fn last_change(metadata: &Metadata) -> Option<SystemTime> {
    metadata.modified().ok()
}
