//! Tests of the languages that need no tool.

use super::compile_hints::java_class_note;
use super::java_classes::{JavaClasses, MainForm};
use super::source::Source;
use super::{of_file, panics};
use crate::site::Site;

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
    let names = JavaClasses::of(&source);
    assert_eq!(names.file_stem(), "하노이");
    assert_eq!(names.entry(MainForm::Classic), Some("하노이$Start"));
    let package = source.package().unwrap();
    assert_eq!([&package.name, &code[package.place]], ["연습.boj", "package 연습.boj;"]);
}

#[test]
fn a_java_file_without_a_class_is_called_main() {
    let names = JavaClasses::of(&source("a.java", "public record Peg(int n) {} void main() {}"));
    assert_eq!((names.file_stem(), names.entry(MainForm::Short)), ("Main", Some("Main")));
}

#[test]
fn the_class_main_comes_first_if_it_has_an_entry_point() {
    let classic = "public static void main(String... a) {}";
    let entries = |main: &str| {
        let code = format!(
            "class A {{ void main() {{}} }} public class B {{ {classic} }} class Main {{ {main} }}"
        );
        let classes = JavaClasses::of(&source("a.java", &code));
        [MainForm::Classic, MainForm::Short].map(|form| classes.entry(form).unwrap().to_string())
    };
    assert_eq!(entries(classic), ["Main", "Main"]);
    assert_eq!(entries("void main() {}"), ["B", "Main"]);
    assert_eq!(entries("static void main(int n) {}"), ["B", "B"]);
}

#[test]
fn the_class_main_may_inherit_its_entry_point() {
    let classic = "public static void main(String[] a) {}";
    let code = format!(
        "class A {{ {classic} }} class B {{ {classic} }} class C extends B {{}} class Main extends C {{}}"
    );
    assert_eq!(JavaClasses::of(&source("a.java", &code)).entry(MainForm::Classic), Some("Main"));
    let code = code.replace("Main extends C", "Main");
    assert_eq!(JavaClasses::of(&source("a.java", &code)).entry(MainForm::Classic), Some("A"));
}

#[test]
fn a_java_class_earns_a_note_only_where_the_judge_starts_another() {
    let note = |site, code| java_class_note(&source("a.java", code), site);
    let packaged = "package a; class Hanoi { static void main(String[] a) {} }";
    assert!(note(&Site::BOJ, packaged)
        .unwrap()
        .ends_with("class Hanoi and remove the package line"));
    assert_eq!(note(&Site::USUAL, packaged), None);
    assert_eq!(note(&Site::BOJ, "class Main { static void main(String[] a) {} }"), None);
}

#[test]
#[cfg(not(windows))]
fn the_manual_gives_each_languages_command() {
    let mut table = String::from("| Language | Files | Command |\n|---|---|---|\n");
    for language in super::table::ALL {
        let words =
            [Some(language.tool), Some(language.flags), language.standards.first().copied()];
        let command = crate::util::text::join(words.into_iter().flatten(), " ");
        let files = language.extensions.join("`, `.");
        table += &format!("| {} | `.{files}` | `{}` |\n", language.name, command.trim_end());
    }
    assert!(include_str!("../../README.md").contains(&format!("\n\n{table}\n")), "{table}");
}

#[test]
fn a_panic_is_read_in_every_form_that_rust_has_printed() {
    let frames =
        "stack backtrace:\n  0: core::panic\n    at /rustc/1\\library\\core\\src\\a.rs:1\n  \
        1: solution::main\n    at a.rs:3:20\n";
    let reports = [
        "thread 'main' panicked at a.rs:3:20:\nit's\nbad\n".to_string(),
        "\nthread 'main' (17) panicked at a.rs:3:20:\nit's\n".to_string(),
        "thread 'main' panicked at 'it's\n'bad', b', a.rs:3:20\nnote: run with\n".to_string(),
        format!(
            "thread 'main' panicked at /rustc/1\\library\\core\\src\\b.rs:9:1:\nit's\n{frames}"
        ),
    ];
    for report in reports {
        let cause = panics::cause(&panics::with_own_backtrace(report.clone()));
        assert_eq!(cause.as_deref(), Some("panic at a.rs:3:20: it's"), "{report}");
    }
}
