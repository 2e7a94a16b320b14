//! An executable is reused if nothing that went into it has changed, and never otherwise.

use crate::support::{names_in, Folder, Ran, Run};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

/// It stands first on the PATH under each compiler's name. It logs each build, and then runs `after`.
const PROXY: &str = r#"PATH=${PATH#*:}; here=${0%/*}/..
    case "$*" in *-vV | *--version) cat "$here/version"; exec ${0##*/} "$@";; esac
    echo >> "$here/builds"; ${0##*/} "$@" || exit; cd "$here"; . ./after"#;
const PRINTS_ITS_WORD: &str = "mod word; fn main() { println!(\"{}\", word::WORD) }";
/// The brute force's word is the answer, so `a` is right while that word is "a".
const WITH_THE_TOOL: &str = "stress --gen gen --against tools/brute.rs --cases 2 --json -- echo a";

fn folder() -> Folder {
    let folder = Folder::new();
    for compiler in ["rustc", "gcc", "g++"] {
        folder.script(&format!("proxy/{compiler}"), PROXY);
    }
    folder.write("version", "1").write("after", "").script("gen", "echo $1");
    folder.write("tools/brute.rs", PRINTS_ITS_WORD).write("tools/word.rs", word("a"));
    folder
}

fn word(word: &str) -> String {
    format!("pub const WORD: &str = \"{word}\";")
}

fn call(folder: &Folder, arguments: &str) -> Command {
    let path = format!("{}:{}", folder.path("proxy").display(), std::env::var("PATH").unwrap());
    let mut call = folder.call(arguments);
    call.env("PATH", path).env("XDG_CACHE_HOME", folder.path("cache"));
    call
}

/// Runs the command, and asserts how often it has started a compiler.
#[track_caller]
fn run_building(count: usize, folder: &Folder, command: &mut Command) -> Ran {
    folder.write("builds", "");
    let ran = command.run();
    assert_eq!(folder.read("builds").len(), count, "{}{}", ran.stdout, ran.stderr);
    ran
}

#[track_caller]
fn building(count: usize, folder: &Folder, arguments: &str) -> Ran {
    run_building(count, folder, &mut call(folder, arguments))
}

fn edit_keeping_size_and_date(folder: &Folder, name: &str, from: &str, to: &str) {
    let date = folder.path(name).metadata().unwrap().modified().unwrap();
    folder.write(name, folder.read(name).replace(from, to));
    File::options().write(true).open(folder.path(name)).unwrap().set_modified(date).unwrap();
}

fn entries(folder: &Folder) -> Vec<PathBuf> {
    let cache = folder.path("cache/hanoi");
    names_in(&cache).iter().map(|name| cache.join(name)).collect()
}

#[test]
fn only_the_edited_file_is_built_again_and_every_case_still_runs() {
    let folder = folder();
    let solution =
        "fn main() { println!(\"{}\", std::env::var(\"SAYS\").unwrap_or(\"a\".into())) }";
    let stress = "stress a.rs --gen gen --against tools/brute.rs --cases 2 --json";
    building(2, folder.write("a.rs", solution), stress).gives("AC");
    building(0, &folder, stress).gives("AC");
    building(0, folder.write("tools/word.rs", word("a")), stress).gives("AC");
    call(&folder, stress).env("SAYS", "b").run().gives("WA");

    edit_keeping_size_and_date(&folder, "a.rs", "\"a\"", "\"b\"");
    call(&folder, stress).run().gives("WA");
    edit_keeping_size_and_date(&folder, "tools/word.rs", "\"a\"", "\"b\"");
    building(1, &folder, stress).gives("AC");
}

#[test]
fn a_reused_program_gets_the_same_report_with_its_warnings_and_its_lines() {
    let folder = folder();
    folder.write("a.rs", "fn main() {\n std::io::stdin().lines().nth(9).unwrap(); }");
    let test = "test a.rs --input 1 --json";
    for builds in [2, 0] {
        let parts = ["panic at a.rs:2", "unused `Result`", "--> a.rs:2"];
        building(builds, &folder, test).expect(1, &parts).hides(&["Solution.rs", "hanoi-"]);
    }
    fs::rename(folder.path("a.rs"), folder.path("b.rs")).unwrap();
    call(&folder, "test b.rs --input 1").run().expect(1, &["panic at b.rs:2"]).hides(&["a.rs"]);
}

#[test]
fn another_flag_compiler_version_or_variable_means_another_build() {
    let folder = folder();
    folder.write("a.rs", "fn main() { println!(\"{} {:?}\", cfg!(on), option_env!(\"SAYS\")) }");
    let test = "test a.rs --input 1";
    building(1, &folder, test).expect(0, &["false None"]);
    building(1, &folder, &format!("{test} --flag --cfg --flag on")).expect(0, &["true None"]);
    building(0, &folder, test).expect(0, &["false None"]);
    run_building(1, &folder, call(&folder, test).env("SAYS", "x")).expect(0, &["false Some"]);
    building(1, &folder, test).expect(0, &["false None"]);
    run_building(0, &folder, call(&folder, test).env("UNREAD", "x"));
    building(1, folder.write("version", "2"), test);
    building(
        1,
        folder.script("proxy/rustc", &PROXY.replace("\"$@\" ||", "--cfg on \"$@\" ||")),
        test,
    )
    .expect(0, &["true None"]);
    for _ in 0..2 {
        building(1, &folder, &format!("{test} --flag -lm"));
    }
}

#[test]
fn a_file_that_is_edited_while_the_compiler_runs_is_built_again() {
    for file in ["word", "brute"] {
        let folder = folder();
        let edited =
            if file == "word" { word("b") } else { "fn main() { println!(\"b\") }".into() };
        folder.write("edited", edited).write("after", format!("cp -p edited tools/{file}.rs"));
        building(1, &folder, WITH_THE_TOOL).gives("AC");
        building(1, folder.write("after", ""), WITH_THE_TOOL).gives("WA");
    }
}

#[test]
fn a_cache_that_is_damaged_missing_or_unusable_costs_only_a_build() {
    let folder = folder();
    building(1, &folder, WITH_THE_TOOL).gives("AC");
    let entry = entries(&folder).remove(0);
    for name in names_in(&entry) {
        let path = entry.join(name);
        let mut bytes = fs::read(&path).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        for damaged in [&bytes[..], &bytes[..middle], &[]] {
            fs::write(&path, damaged).unwrap();
            building(1, &folder, WITH_THE_TOOL).gives("AC");
        }
    }
    fs::remove_dir_all(&entry).unwrap();
    fs::write(&entry, "").unwrap();
    building(1, &folder, WITH_THE_TOOL).gives("AC");
    building(0, &folder, WITH_THE_TOOL).gives("AC");

    folder.script("gen", "rm -rf cache; echo $1");
    building(0, &folder, WITH_THE_TOOL).gives("AC");
    building(1, folder.script("gen", "echo $1").write("cache", ""), WITH_THE_TOOL).gives("AC");
}

#[test]
fn several_calls_share_the_cache_at_once() {
    let folder = folder();
    for _ in ["building", "reusing"] {
        let calls = [(); 4].map(|()| call(&folder, WITH_THE_TOOL).spawn().unwrap());
        for child in calls {
            Ran::from(child.wait_with_output().unwrap()).gives("AC");
        }
    }
    building(0, &folder, WITH_THE_TOOL);
}

#[test]
fn the_entries_that_were_used_longest_ago_make_room() {
    let folder = folder();
    building(1, &folder, WITH_THE_TOOL);
    // A hundred problems have three tools and two builds of the solution each.
    let bytes = entries(&folder)[0].join("result").metadata().unwrap().len();
    assert!(500 * bytes < 500_000_000, "an entry takes {bytes} bytes");

    folder.write("cache/hanoi/unused/large", "");
    File::create(folder.path("cache/hanoi/unused/large")).unwrap().set_len(990_000_000).unwrap();
    building(0, &folder, WITH_THE_TOOL);
    building(1, folder.write("a.rs", "fn main() {}"), "test a.rs --input 1");
    assert!(!folder.path("cache/hanoi/unused").exists());
    building(0, &folder, WITH_THE_TOOL);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_header_that_is_edited_or_hidden_by_a_new_one_means_another_build() {
    for name in ["tools/brute.c", "tools/brute.cpp"] {
        let folder = folder();
        let code = "#include <stdio.h>\n#include \"lib/word.h\"\nint main() { puts(WORD); }";
        folder.write(name, code).write("far/lib/word.h", "#define WORD \"a\"");
        let stress = |builds| {
            let mut call = call(&folder, &WITH_THE_TOOL.replace("tools/brute.rs", name));
            run_building(builds, &folder, call.env("CPATH", folder.path("far")))
        };
        stress(1).gives("AC");
        folder.write("tools/1.in", "").write("tools/lib/other.h", "");
        stress(0).gives("AC");
        edit_keeping_size_and_date(&folder, "far/lib/word.h", "\"a\"", "\"b\"");
        stress(1).gives("WA");
        folder.write("tools/lib/word.h", "#define WORD \"a\"");
        stress(1).gives("AC");

        folder.write(
            "tools/lib/word.h",
            "#if __has_include(\"b.h\")\n#define WORD \"b\"\n#else\n#define WORD \"a\"\n#endif",
        );
        stress(1).gives("AC");
        folder.write("tools/lib/b.h", "");
        stress(1).gives("WA");
    }
}
