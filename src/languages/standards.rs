//! Finds out whether a source that does not compile is written for another standard.

use super::options::{BuildOptions, BuildPurpose};
use super::recipes;
use super::source::Source;
use crate::util::text;
use std::thread;

/// The advice to use another standard, if the source compiles with one.
pub fn advice(options: &BuildOptions, source: &Source) -> Option<String> {
    let used = options.standard(source.language)?;
    let other = thread::scope(|scope| {
        let mut trials = Vec::new();
        for &standard in source.language.standards.iter().filter(|&&other| other != used) {
            trials
                .push(scope.spawn(move || compiles(options, source, standard).then_some(standard)));
        }
        trials.into_iter().find_map(|trial| trial.join().expect("no thread panics"))
    })?;
    let used = text::escape(used);
    Some(format!("It was built with {used}, and compiles if you add: --flag {other}"))
}

fn compiles(options: &BuildOptions, source: &Source, standard: &str) -> bool {
    let mut options = options.clone();
    options.flags.push(standard.into());
    options.purpose = BuildPurpose::Trial;
    recipes::build(&options, source.clone(), "").is_ok()
}
