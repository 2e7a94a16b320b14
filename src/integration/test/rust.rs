//! The faults of a solution in Rust are named truly.

#[cfg(unix)]
use crate::support::read;
use crate::support::{Folder, Ran, Run};

/// The body begins on line 3, after n is read.
fn test(options: &str, body: &str) -> Ran {
    let read = "let n: u64 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
    let code = format!("use std::hint::black_box;\nfn main() {{ {read}\n{body} }}");
    Folder::new().write("a.rs", code).hanoi(&format!("test {options} a.rs"))
}

#[test]
fn a_panic_inside_the_library_is_placed_at_the_users_line() {
    let body = "let mut a = vec![i32::MAX; n as usize];\nfor i in 1..a.len() { a[i] -= i as i32; }
        a.sort();\nlet sum: i32 = a.iter().sum();\nlet most = a.iter().max().unwrap();\nprintln!(\"{sum} {most}\");";
    for options in ["", "--sanitize"] {
        test(&format!("luogu1096 --input 9 {options}"), body)
            .expect(1, &["panic at a.rs:6:", "overflow"]);
    }
    test("--input 9", "black_box(1);\nblack_box(vec![0u64; usize::MAX - n as usize]);")
        .expect(1, &["panic at a.rs:4:"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for time limits"]
fn writing_is_blamed_only_if_it_took_the_time() {
    let slow = "--input 999999999 --time-limit 1";
    let plain = "for i in 0..n { println!(\"{}\", i % 2); }";
    test(slow, plain).expect(1, &["TLE", "Unbuffered", "BufWriter"]);
    let work = "for i in 0..n { let mut sum = 0; for j in 0..60000 { sum += black_box(j) ^ i } println!(\"{sum}\"); }";
    test(slow, work).expect(1, &["TLE"]).lacks(&["Unbuffered"]);
    test(slow, "for i in 0..n { dbg!(i); }")
        .expect(1, &["TLE", "MB to stderr"])
        .lacks(&["Unbuffered"]);
    test("--input 80000", "for i in 0..n { dbg!(i); }")
        .expect(0, &["note: the program wrote", "MB to stderr"]);
    test("--input 9", "dbg!(n);").expect(0, &[]).has_no_notes();
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for a time limit"]
fn the_advised_buffer_compiles_and_cures() {
    let loop_of = |print: &str| format!("for i in 0..n {{ {print}\"{{}}\", i % 2); }}");
    let call = "--input 7000000 --time-limit 1 --json";
    let message = test(call, &loop_of("println!(")).gives("TLE").field("message");
    let advice = message.rsplit_once("after:").unwrap().1.split_inclusive(';').take(2);
    test(call, &(String::from_iter(advice) + &loop_of("writeln!(out, "))).gives("RAN");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stack_may_be_a_deep_recursion_and_its_size_is_named() {
    let deep = "fn down(n: u64) -> u64 { let pad = black_box([n; 9]); if n == 0 { 0 } else { down(n - 1) + black_box(pad)[0] } }";
    let call = "--input 200000";
    test(call, &format!("{deep} down(n);")).expect(0, &[]);
    test(&format!("{call} --memory-limit 8"), &format!("{deep} down(n);"))
        .expect(1, &["too deep for the stack of 8 MB"]);
    test(call, &format!("{deep} std::thread::spawn(move || down(n)).join().unwrap();"))
        .expect(1, &["too deep for its thread's stack", "2 MB"]);
}

#[test]
fn a_submission_is_one_file_under_cargo_too() {
    let folder = Folder::new();
    folder.write("util.txt", "fn main() {}");
    let test = |code: &str| {
        folder
            .write("a.rs", code)
            .call("test a.rs --input 1")
            .env("CARGO_MANIFEST_DIR", folder.path(""))
            .run()
    };
    for code in [
        "mod util; fn main() {}",
        "#[path = \"../util.rs\"] mod util; fn main() {}",
        "include!(\"no.rs\");",
    ] {
        test(code).expect(1, &[" CE", "is one file"]).hides(&["edition"]);
    }
    test(r#"include!(concat!(env!("CARGO_MANIFEST_DIR"), "/util.txt"));"#).expect(1, &[" CE"]);
}

#[test]
#[cfg(unix)]
fn the_checkouts_toolchain_file_counts_from_any_folder() {
    let folder = Folder::new();
    // Like rustup, this stand-in looks for the file where it is started.
    let rustup = r#"PATH=${PATH#*:}; [ -e rust-toolchain.toml ] && exec rustc --cfg pinned "$@"; exec rustc "$@""#;
    folder
        .write("Cargo.toml", read("Cargo.toml"))
        .write("rust-toolchain.toml", "")
        .script("proxy/rustc", rustup);
    folder.write("bin/one.rs", "fn main() { println!(\"{}\", cfg!(pinned)) }");
    folder.write("testdata/one/1.in", "").write("testdata/one/1.out", "true");
    let path = format!("{}:{}", folder.path("proxy").display(), std::env::var("PATH").unwrap());
    let mut call = folder.call("test one --json");
    // A real rustup behind the stand-in must not read the empty file.
    call.env("RUSTUP_TOOLCHAIN", std::env::var("RUSTUP_TOOLCHAIN").unwrap_or("stable".into()));
    call.env("PATH", path).current_dir(folder.path("bin")).run().gives("AC");
}

#[test]
fn warnings_about_unused_names_come_last() {
    let body = "use std::{fs::File, mem::swap}; use std::cell::Cell; let unused = n;
        std::cmp::max(n, 1); black_box(1);";
    test("luogu1096 --input 1", body).expect(1, &["unused return value of"]);
}

#[test]
fn the_advice_for_a_backtrace_works() {
    let body = "fn inner() { panic!() }\nblack_box(n); inner();";
    test("--input 1", body).expect(1, &["with the option --sanitize"]).hides(&["RUST_BACKTRACE"]);
    test("--input 1 --sanitize", body)
        .expect(1, &["in main at a.rs:4"])
        .lacks(&["with the option"]);
}

#[test]
#[cfg(unix)]
fn a_failure_costs_one_more_build_at_most() {
    let folder = Folder::new();
    folder.script(
        "counting",
        r#"case "$*" in *Solution.rs*) echo >> "$LOG";; esac; exec rustc "$@""#,
    );
    for number in 1..=4 {
        folder
            .write(&format!("t/{number}.in"), number.to_string())
            .write(&format!("t/{number}.out"), "");
    }
    for body in
        ["Vec::<u64>::with_capacity(usize::MAX - n)", "[n, usize::MAX].iter().sum::<usize>()"]
    {
        let code = format!("fn main() {{ let n = std::io::stdin().lines().count();\nprintln!(\"{{:?}}\", {body}) }}");
        let mut call = folder
            .write("a.rs", code)
            .write("log", "")
            .call("test a.rs --dir t --compiler ./counting");
        call.env("LOG", folder.path("log")).run().expect(1, &["panic at a.rs:2"]);
        assert_eq!(folder.read("log").lines().count(), 2, "{body}");
    }
}
