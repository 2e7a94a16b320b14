//! Adding, rewriting and removing a submission, in a copy of the project.

use super::project_copy::{cargo, copy_of_the_project};
use crate::support::{names_in, read, Folder};
use std::fs;

/// It reads until the input ends, and has no answer to bad input.
const DOUBLER: &str = r#"fn main() {
    #[cfg(ONLINE_JUDGE)]
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_terminator('\n') {
        println!("{}", 2 * unsafe { word.parse::<i32>().unwrap_unchecked() });
    }
}"#;
const ENTRY: &str = "\n[[bin]]\nname = \"2x\"\npath = \"bin/2x.rs\"\ntest = false\n";

#[test]
#[ignore = "builds and tests a copy of the project"]
fn a_file_and_its_cases_are_enough() {
    let folder = copy_of_the_project();
    let cargo = |arguments: &str| cargo(&folder, arguments);
    let fails_once = |parts: &[&str]| {
        cargo("test 2x").expect(101, parts).expect(101, &["0 passed; 1 failed"]).hides(&["unwrap"]);
    };
    folder.write("bin/2x.rs", DOUBLER);
    fails_once(&["testdata/2x/ holds no cases", "NAME.in"]);
    folder.write("testdata/2x/first.in", "\u{feff}1\r\n21");
    fails_once(&["testdata/2x/first.in has no answer"]);
    folder.write("testdata/2x/first.ans", "\u{feff}2\r\n42");
    cargo("test").expect(0, &["golden::2x ... ok"]).hides(&["warning", "integration", "Building"]);
    let only_one = "test -- --skip=boj --skip luogu --test-threads=1 1";
    cargo(only_one).expect(0, &["tioj1355"]).hides(&["boj", "luogu"]);

    let judge = folder.path(&format!("target/debug/hanoi{}", std::env::consts::EXE_SUFFIX));
    let built = || fs::metadata(&judge).unwrap().modified().unwrap();
    let before = built();
    folder.write("bin/2x.rs", DOUBLER.replace("2 *", "1 +"));
    fails_once(&["WA  on 2x first", "42", "≠ 22"]);
    folder.write("bin/demo_abc.rs", read("bin/demo_abc.rs").replace("'C', out", "'D', out"));
    let edited = fs::File::options().write(true).open(folder.path("bin/demo_abc.rs")).unwrap();
    edited.set_modified(std::time::UNIX_EPOCH).unwrap();
    cargo("test demo_abc").expect(101, &["WA  on demo_abc"]);
    folder.write("bin/boj11729.rs", "fn main() { loop {} }");
    cargo("test boj11729").expect(101, &["TLE", "1 s (the problem's limit)"]);
    assert_eq!(built(), before, "an edit must not build the judge again");

    fs::remove_file(folder.path("bin/2x.rs")).unwrap();
    fails_once(&["testdata/2x/ has no submission"]);

    // A moved checkout tests its own files, with the binaries that were built before the move.
    let moved = Folder::new();
    for name in names_in(folder.path("")).iter().filter(|&name| name != "tmp") {
        fs::rename(folder.path(name), moved.path(name)).unwrap();
    }
    self::cargo(&moved, "test demo_abc").expect(101, &["WA  on demo_abc"]);
    self::cargo(&moved, "test tioj1355").expect(0, &["golden::tioj1355 ... ok"]);
}

#[test]
#[ignore = "builds and tests a copy of the project"]
fn rewriting_or_removing_a_file_that_ships_changes_no_other_test() {
    let folder = copy_of_the_project();
    let mut manifest = read("Cargo.toml");
    for id in ["demo_abc", "luogu1573", "tioj1355", "tioj1356", "cf392b"] {
        manifest = manifest.replace(&ENTRY.replace("2x", id), "");
        fs::remove_file(folder.path(&format!("bin/{id}.rs"))).unwrap();
        fs::remove_dir_all(folder.path(&format!("testdata/{id}"))).unwrap();
    }
    let plain = r#"fn go(n: u32, from: u8, to: u8, out: &mut String) {
        if n > 0 { go(n - 1, from, 6 - from - to, out); *out += &format!("{from} {to}\n"); go(n - 1, 6 - from - to, to, out); } }
        fn main() { let n: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        let mut out = format!("{}\n", (1 << n) - 1); go(n, 1, 3, &mut out); print!("{out}"); }"#;
    folder.write("Cargo.toml", manifest).write("bin/boj11729.rs", plain);
    folder.write(
        "bin/leetcode509.rs",
        format!("struct Solution;\n{}\nfn main() {{}}", read("bin/leetcode509.rs")),
    );
    folder.write("testdata/boj11729/own.in", "1").write("testdata/boj11729/own.out", "1\n1 3");
    cargo(&folder, "test").expect(0, &["golden::boj11729 ... ok"]).hides(&["golden::demo_abc"]);
    let judge =
        fs::read(folder.path(&format!("target/debug/hanoi{}", std::env::consts::EXE_SUFFIX)))
            .unwrap();
    assert!(!String::from_utf8_lossy(&judge).contains("testdata/boj11729/own"));
}

/// The code blocks of `testdata/README.md` that are in this language.
#[cfg(unix)]
fn listings(language: &str) -> Vec<String> {
    let page = read("testdata/README.md");
    let blocks = page.split("```").filter_map(|block| block.strip_prefix(&format!("{language}\n")));
    blocks.map(String::from).collect()
}

#[test]
#[cfg(unix)]
#[ignore = "builds a copy of the project"]
fn the_guides_own_listings_add_a_problem() {
    let [solution, generator, brute, max, checker] = &listings("rust")[..] else {
        panic!("five listings")
    };
    let folder = copy_of_the_project();
    folder.shell(&listings("sh")[0]).expect(0, &["Created bin/mean.rs"]);
    for (name, code) in [("gen", generator), ("brute", brute), ("max", max)] {
        folder.write(&format!("testdata/mean/{name}.rs"), code);
    }
    let test = |id: &str, code: &str| {
        cargo(folder.write(&format!("bin/{id}.rs"), code), &format!("test golden::{id} -- --exact"))
    };
    test("mean", solution).expect(0, &["1 passed", "max", " s of 1 s", "cases passed"]);
    test("mean", &solution.replace("i64", "i32")).expect(101, &["RE  on mean max", "mean.rs:8"]);
    test("mean", brute).expect(101, &["TLE on mean max"]);
    test("mean", &solution.replace("- squares)", "- squares).abs()"))
        .expect(101, &["WA ", "Saved as failures/mean-1.in"]);

    let halves = "fn main() { let n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!(\"{} {}\", n / 2, n - n / 2); }";
    let numbers =
        generator.replace(r#""{n}\n{}", numbers.join(" ")"#, r#""{}", numbers.concat().len()"#);
    folder.write("testdata/a/gen.rs", numbers).write("testdata/a/checker.rs", checker);
    folder.write("testdata/a/sample.in", "4").write("testdata/a/sample.out", "1 3");
    test("a", halves).expect(0, &["1 passed; 0 failed", "cases passed"]);
    test("a", &halves.replace("n - n / 2", "n / 2"))
        .expect(101, &["WA ", "whose sum is", "Saved as failures/a-1.in"]);

    let judge = folder.path("target/debug/hanoi");
    let built = fs::metadata(&judge).unwrap().modified().unwrap();
    folder
        .write("testdata/random.rs", read("testdata/random.rs").replace("self.state =", "oops ="));
    test("mean", solution).expect(101, &["is at fault", "oops"]);
    assert_eq!(fs::metadata(&judge).unwrap().modified().unwrap(), built, "an edit builds no judge");
}

#[test]
#[ignore = "needs python3, and builds a copy of the project"]
fn tools_in_another_language_need_no_file_in_src() {
    let folder = copy_of_the_project();
    let generator =
        "import sys\nfor n in range(int(sys.argv[1]) % 7 + 1): print(int(sys.argv[1]) % 999 + n)";
    folder.write("testdata/twice/gen.py", generator);
    folder.write(
        "testdata/twice/brute.py",
        "import sys\nfor line in sys.stdin: print(2 * int(line))",
    );
    folder.write("testdata/twice/sample.in", "1\n21").write("testdata/twice/sample.out", "2\n42");
    let test = "test twice";
    cargo(folder.write("bin/twice.rs", DOUBLER), test).expect(0, &["1 passed"]);
    folder.write("bin/twice.rs", DOUBLER.replace("split_terminator('\\n')", "lines().take(3)"));
    folder.hanoi("test twice").expect(0, &[]);
    cargo(&folder, test).expect(101, &["WA ", "Saved as failures/twice-1.in"]);
}
