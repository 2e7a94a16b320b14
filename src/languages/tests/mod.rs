//! Tests of the languages that need no tool.

use super::{habits, java, limits, of_file, Options, Source};
use crate::problems::{find, Convention, Site};
use std::time::Duration;

fn source(name: &str, code: &str) -> Source {
    Source::built_in(of_file(name.as_ref()).unwrap(), code)
}

#[test]
fn finds_java_classes_among_decoys() {
    let code = r#"/* public class Decoy { */ package 연습.boj;
        class Helper { public class Inner {} char c = '{'; String s = "\" void main( {"; }
        // class Other {
        public final class 하노이<T> { static class Start { public static void main(String[] a) {} } }"#;
    let source = source("a.java", code);
    let names = java::names(&source.tokens());
    assert_eq!(names.public_class.as_deref(), Some("하노이"));
    assert_eq!(names.main_class.as_deref(), Some("하노이$Start"));
    assert_eq!(source.without_package(), code.replace("package 연습.boj;", ""));
}

#[test]
fn a_java_file_without_a_class_is_called_main() {
    let names =
        java::names(&source("a.java", "public record Peg(int n) {} void main() {}").tokens());
    assert_eq!((names.file_stem(), names.main_class.as_deref()), ("Main", Some("Main")));
}

#[test]
fn virtual_machines_get_more_unless_limits_are_given() {
    let limits = |name: &str, options: &Options| {
        let limits = limits::in_force(find("zoj2954").unwrap(), of_file(name.as_ref()), options);
        format!("{}, {}", limits.describe_time(), limits.describe_memory())
    };
    let usual = Options { compiler: Some("other".into()), ..Options::default() };
    for name in ["a.rs", "a.c", "a.cpp", "a.go", "a.exe"] {
        assert_eq!(limits(name, &usual), "2 s (the problem's limit), 64 MB (the problem's limit)");
    }
    for name in ["a.py", "a.java", "a.kt", "a.js"] {
        let limits = limits(name, &usual);
        assert!(
            limits.starts_with("8 s (our own choice")
                && limits.contains(", 192 MB (our own choice")
        );
    }
    let given =
        Options { time_limit: Some(Duration::from_secs(1)), memory_limit_mb: Some(32), ..usual };
    assert_eq!(
        limits("a.java", &given),
        "1 s (set by --time-limit), 32 MB (set by --memory-limit)"
    );
}

#[test]
fn limits_are_those_of_the_judges_or_say_that_they_are_ours() {
    let limits = |id| limits::in_force(find(id).unwrap(), None, &Options::default());
    assert_eq!(
        (limits("hackerrank_gena").time.as_secs(), limits("hackerrank_gena").memory_mb),
        (3, 512)
    );
    assert_eq!(limits("kattis_thathanoi").memory_mb, 1024);
    assert!(limits("kattis_thathanoi").describe_time().starts_with("1 s (our own choice"));
}

#[test]
fn a_judges_habits_earn_a_note_only_where_they_matter() {
    let notes = |site, name, code| habits::notes(site, &source(name, code)).join("\n");
    let guarded = "#ifndef ONLINE_JUDGE\n#endif";
    assert!(notes(&Site::TIOJ, "a.c", guarded).contains("not on TIOJ"));
    assert!(notes(&Site::KATTIS, "a.py", "environ.get('ONLINE_JUDGE')").contains("not on Kattis"));
    assert_eq!(notes(&Site::BOJ, "a.c", guarded), "");
    assert_eq!(notes(&Site::TIOJ, "a.c", "// ONLINE_JUDGE"), "");

    let packaged = "package a; class Hanoi { static void main(String[] a) {} }";
    assert!(
        notes(&Site::BOJ, "a.java", packaged).ends_with("class Hanoi and remove the package line")
    );
    assert_eq!(notes(&Site::USUAL, "a.java", packaged), "");
    assert_eq!(notes(&Site::BOJ, "a.java", "class Main { static void main(String[] a) {} }"), "");
}

#[test]
fn every_language_has_a_driver_wherever_a_function_is_judged() {
    for problem in crate::problems::ALL {
        if let Convention::Function { drivers, .. } = problem.site.convention {
            for language in super::table::ALL {
                let fits =
                    |driver: &crate::problems::Driver| driver.extension == language.extensions[0];
                assert!(drivers.iter().any(fits), "{}: {}", problem.id, language.name);
            }
        }
    }
}

#[test]
#[cfg(not(windows))]
fn the_manual_gives_each_languages_command() {
    let mut table = String::from("| Language | Files | Command |\n|---|---|---|\n");
    for language in super::table::ALL {
        let command = format!("{} {}", language.tool, language.flags);
        let files = language.extensions.join("`, `.");
        table += &format!("| {} | `.{files}` | `{}` |\n", language.name, command.trim_end());
    }
    assert!(include_str!("../../README.md").contains(&format!("\n\n{table}\n")), "{table}");
}
