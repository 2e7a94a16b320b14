//! Finds out whether a source that does not compile is written for another standard.

use super::recipes;
use super::settings::{Purpose, Setup};
use super::source::Source;
use crate::text;
use std::thread;

/// The advice to use another standard, if the source compiles with one.
pub fn advice(setup: &Setup, source: &Source) -> Option<String> {
    let used = setup.standard(source.language)?;
    let other = thread::scope(|scope| {
        let mut trials = Vec::new();
        for &standard in source.language.standards.iter().filter(|&&other| other != used) {
            trials.push(scope.spawn(move || compiles(setup, source, standard).then_some(standard)));
        }
        trials.into_iter().find_map(|trial| trial.join().expect("no thread panics"))
    })?;
    let used = text::escape(used);
    Some(format!("It was built with {used}, and compiles if you add: --flag {other}"))
}

fn compiles(setup: &Setup, source: &Source, standard: &str) -> bool {
    let mut setup = setup.clone();
    setup.settings.flags.push(standard.into());
    setup.settings.purpose = Purpose::Trial;
    recipes::build(&setup, source.clone(), "").is_ok()
}
