//! The precompiled `<bits/stdc++.h>`.

use crate::support::{names_in, Folder, Ran, Run, PATIENT};
use std::fs;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::Command;

const RIGHT: &str = "#include <bits/stdc++.h>\nint main() { std::cout << \"1\\n1 3\\n\"; }\n";
const MAKING: &[&str] = &["precompiling"];

fn call(folder: &Folder) -> Command {
    let mut call = folder.call(&format!("test boj11729 a.cpp --case one-disk {PATIENT}"));
    call.env("XDG_CACHE_HOME", folder.path("cache"));
    call
}

fn entries(folder: &Folder) -> Vec<PathBuf> {
    let cache = folder.path("cache/hanoi");
    let all = names_in(&cache).into_iter().map(|name| cache.join(name));
    all.filter(|entry| entry.join("precompiled.h").exists()).collect()
}

#[test]
#[ignore = "needs g++"]
fn it_is_made_once_and_never_changes_a_verdict() {
    let folder = Folder::new();
    let test = |code: &str| call(folder.write("a.cpp", code)).run();
    folder.write("a.cpp", RIGHT);
    let runs = [(); 4].map(|()| call(&folder).spawn().unwrap());
    let runs = runs.map(|run| Ran::from(run.wait_with_output().unwrap()).expect(0, &[]));
    assert_eq!(runs.iter().filter(|ran| ran.stderr.contains(MAKING[0])).count(), 1);
    assert_eq!(entries(&folder).len(), 1);
    test(&format!("// edited\n{}", RIGHT.replace("1 3", "1 2"))).expect(1, &[" WA "]).lacks(MAKING);
    test(&RIGHT.replace("cout", "oops")).expect(1, &[" CE", "oops"]).lacks(&["precompil"]);

    let mut other_site = folder.call(&format!("test tioj1355 a.cpp --case one-disk {PATIENT}"));
    folder.write("a.cpp", RIGHT);
    other_site.env("XDG_CACHE_HOME", folder.path("cache")).run().expect(1, &[" WA "]).lacks(MAKING);

    // This macro works only if it comes before the header.
    let checked = RIGHT.replace("{ ", "{ std::vector<int>(1)[1]; ");
    test(&format!("#define _GLIBCXX_ASSERTIONS\n{checked}")).expect(1, &[" RE "]);

    let compiled = fs::File::options()
        .write(true)
        .open(entries(&folder)[0].join("precompiled.h.gch"))
        .unwrap();
    let date = compiled.metadata().unwrap().modified().unwrap();
    compiled.write_all_at(&[0xAA; 1 << 16], 1 << 25).unwrap();
    compiled.set_modified(date).unwrap();
    test(&format!("{RIGHT}// edited again\n")).expect(0, MAKING);
}

#[test]
#[ignore = "needs clang++"]
fn other_flags_get_another_header_and_the_oldest_make_room() {
    let folder = Folder::new();
    folder.write("a.cpp", RIGHT).write("cache/hanoi/old/large", "");
    let large = fs::File::create(folder.path("cache/hanoi/old/large")).unwrap();
    large.set_len(900_000_000).unwrap();
    let clang = |flag: &str| call(&folder).args(["--compiler", "clang++", "--flag", flag]).run();
    clang("-DONE").expect(0, MAKING);
    clang("-DTWO").expect(0, MAKING);
    folder.write("a.cpp", format!("{RIGHT}// edited"));
    clang("-DONE").expect(0, &[]).lacks(MAKING);
    assert_eq!(entries(&folder).len(), 2);
    assert!(!folder.path("cache/hanoi/old").exists());
}

#[test]
#[ignore = "needs g++"]
fn ctrl_c_leaves_no_half_made_header_and_an_unusable_cache_is_done_without() {
    let folder = Folder::new();
    folder.script(
        "slow",
        r#"case "$*" in *c++-header*) echo $$ > "${0%/*}/making"; sleep 600; esac; exec g++ "$@""#,
    );
    let slow = ["--compiler", "./slow"];
    let child = call(folder.write("a.cpp", RIGHT)).args(slow).spawn().unwrap();
    folder.interrupt(child, "making").expect(130, &[]);
    assert_eq!(names_in(&entries(&folder)[0]), ["bits", "precompiled.h"]);
    call(&folder).env("XDG_CACHE_HOME", folder.path("a.cpp")).run().expect(0, &[]).lacks(MAKING);
}

#[test]
#[ignore = "needs g++"]
fn without_room_for_the_header_the_build_goes_without() {
    let folder = Folder::new();
    let line =
        format!(r#"ulimit -f 20000; "$HANOI" test boj11729 a.cpp --case one-disk {PATIENT}"#);
    let mut shell = folder.write("a.cpp", RIGHT).command("sh");
    shell.args(["-c", &line]).env("XDG_CACHE_HOME", folder.path("cache"));
    shell.run().expect(0, MAKING);
    shell.run().expect(0, &[]).lacks(MAKING);
    assert_eq!(names_in(&entries(&folder)[0]), ["bits", "claim", "precompiled.h"]);
}

#[test]
#[ignore = "needs g++"]
fn four_sets_of_flags_stay_cached() {
    let folder = Folder::new();
    let function = format!("test leetcode509 fib.cpp --case zero {PATIENT}");
    for is_first in [true, false] {
        let function_code = "struct Solution { int fib(int n) { return n; } };";
        folder
            .write("a.cpp", format!("{RIGHT}// {is_first}"))
            .write("fib.cpp", format!("{function_code}// {is_first}"));
        let mut calls = [call(&folder), call(&folder), call(&folder), folder.call(&function)];
        calls[1].arg("--sanitize");
        calls[2].args(["--flag", "-DLOCAL"]);
        for call in &mut calls {
            let ran = call.env("XDG_CACHE_HOME", folder.path("cache")).run().expect(0, &[]);
            assert_eq!(ran.stderr.contains(MAKING[0]), is_first, "{call:?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_precompile_that_fails_is_tried_once() {
    let folder = Folder::new();
    folder.write("a.cpp", RIGHT).write("helper.cpp", "int helper;");
    let test = || call(&folder).arg("--flag").arg(folder.path("helper.cpp")).run();
    test().expect(0, MAKING);
    test().expect(0, &[]).lacks(MAKING);
}
