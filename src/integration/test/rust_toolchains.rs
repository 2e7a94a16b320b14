//! The toolchain, the edition and the flags with which Rust is built.

use crate::support::{read, Folder, Ran, Run};

fn test(code: &str, options: &str) -> Ran {
    Folder::new().write("a.rs", code).hanoi(&format!("test a.rs --input 1 {options}"))
}

#[test]
fn a_toolchain_is_the_first_argument_and_a_missing_one_is_no_compile_error() {
    let folder = Folder::new();
    let rustup = r#"PATH=${PATH#*:}; case $1 in +here) shift; exec rustc --cfg here "$@";;
        +*) echo "error: toolchain is not installed" >&2; exit 1;; esac; exec rustc "$@""#;
    folder.script("proxy/rustc", rustup).write("Cargo.toml", read("Cargo.toml"));
    folder.write("bin/one.rs", "fn main() { println!(\"{}\", cfg!(here)) }");
    folder.write("testdata/one/1.in", "").write("testdata/one/1.out", "true");
    let path = format!("{}:{}", folder.path("proxy").display(), std::env::var("PATH").unwrap());
    let test = |options: &str| {
        folder
            .write("testdata/options.txt", "--flag +gone")
            .write("testdata/one/options.txt", options);
        folder.call("test one").env("PATH", &path).run()
    };
    test("--flag -g --flag +here").expect(0, &["AC "]);
    test("").expect(2, &["rustup toolchain install gone"]);
}

#[test]
fn a_flag_may_be_spelled_as_on_rustcs_command_line_or_gets_advice_that_works() {
    let is_2015 = "fn main() { let async = 1; println!(\"{}\", async) }";
    test(is_2015, "--flag --edition --flag 2015").expect(0, &[]);
    test("fn main() {}", "--flag stray").expect(2, &["A --flag is at fault"]).lacks(&["ulimit"]);

    let folder = Folder::new();
    let mut call = folder.write("a.rs", "fn main() {}").call("test a.rs --input 1");
    let ran = call.args(["--flag", "-C opt-level=3"]).run().expect(2, &[]).lacks(&["ulimit"]);
    let advice = ran.stderr.lines().next().unwrap().split_once("so write: ").unwrap().1;
    folder.hanoi(&format!("test a.rs --input 1 {advice}")).expect(0, &[]);
}

#[test]
fn a_tool_builds_under_whichever_edition_it_needs() {
    let folder = Folder::new();
    folder.script("gen", "echo $1");
    let stress = |brute: &str| {
        folder.write("b.rs", brute).hanoi("stress --gen gen --against b.rs --cases 3 -- echo 1")
    };
    // Each of these compiles under some editions only.
    stress("fn main() { _ = async {}.into_future(); println!(\"1\") }").expect(0, &[]);
    stress("fn main() { let async = 1; println!(\"{}\", async) }").expect(0, &[]);
    stress("fn main() { let gen = 1; println!(\"{gen}\") }").expect(0, &[]);
    stress("fn main() { _ = async {}.into_future(); oops }").expect(2, &["oops"]).hides(&["E0599"]);
}

#[test]
fn luogu_has_edition_2024_and_does_not_define_online_judge() {
    let code =
        "fn main() { _ = async {}.into_future(); #[cfg(not(ONLINE_JUDGE))] println!(\"2\") }";
    Folder::new().write("a.rs", code).hanoi("test luogu1096 a.rs --input 1 --json").gives("AC");
}

#[test]
#[ignore = "needs rustup, and the folder of Rust 1.56 in OLDEST_RUST"]
fn panics_and_hints_are_read_back_to_rust_1_56() {
    let toolchain = format!("--flag +{}", std::env::var("OLDEST_RUST").unwrap());
    let old = |body: &str, options: &str| {
        let code = format!("fn main() {{ let n = std::env::args().count() as u8;\n{body} }}");
        test(&code, &format!("{toolchain} {options}"))
    };
    old("std::io::read_to_string(std::io::stdin()).unwrap();", "").expect(1, &["CE", "unstable"]);
    old("assert_eq!(n, 2, \"it's 'odd', no\");", "")
        .expect(1, &["panic at a.rs:2:1: assertion failed"]);
    old("if n + 255 == 0 { std::process::exit(3) }", "--flag -C --flag opt-level=2")
        .expect(1, &["ends in a panic at a.rs:2:4: attempt to add with overflow"]);
    old("println!(\"{}\", [n, 255].iter().sum::<u8>());", "--sanitize")
        .expect(1, &["panic at a.rs:2:", "with overflow"]);
    old("let _ = std::thread::spawn(|| panic!()).join();", "").expect(1, &["a crashed thread"]);
    old("use proconio::input;", "").expect(1, &["Only std is here"]);
    old("mod util { include!(\"no.rs\"); }", "").expect(1, &["is one file"]);

    let folder = Folder::new();
    folder.write("a.rs", "fn main() { println!(\"2\") }");
    let call = format!("test luogu1096 a.rs --input 1 {toolchain}");
    folder.hanoi(&call).expect(2, &["--flag --edition=2021"]);
    folder.hanoi(&format!("{call} --flag --edition=2021")).expect(0, &[]);

    let guide = read("testdata/README.md");
    let submission = guide.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    for code in [submission, &read("testdata/template.rs")] {
        let mut call = folder.write("a.rs", code).call(&format!("test a.rs {toolchain} --input"));
        call.arg("2 1 1").run().expect(0, &[]);
    }
}
