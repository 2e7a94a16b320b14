//! A checker that checks nothing is reported, and every working checker can be used.

use super::doubling::{is_refused, tools, STRESS};
use crate::support::{names_in, read, Folder, Run};

const CALLS: [&str; 2] = [STRESS, "test mine --dir tests"];

fn with_a_case() -> Folder {
    let folder = tools();
    folder.write("tests/1.in", "1").write("tests/1.out", "2");
    folder
}

#[test]
fn a_checker_that_checks_nothing_or_only_says_its_verdict_is_refused() {
    let checkers = [
        ("true", "not even an empty output"),
        (r#"cmp -s "$2" "$3"; exit 0"#, "not even an empty output"),
        (r#"cmp -s "$2" "$3" && echo AC || echo WA"#, "It said: WA"),
        (r#"[ -s "$2" ] || kill -SEGV $$; cmp -s "$2" "$3" && echo 1.0 || echo 0.0"#, "1.0 0.0"),
        (r#"cmp -s "$2" "$3" || echo wrong answer >&2"#, "wrong answer"),
    ];
    let folder = with_a_case();
    for (script, fault) in checkers {
        folder.script("checker", script);
        for call in CALLS {
            is_refused(&folder, &format!("{call} --checker checker"), &[fault, "exit 1"]);
        }
    }
    // This solution is probed too, although it prints nothing.
    folder.script("mine", "true").script("checker", "true");
    is_refused(&folder, &format!("{STRESS} --checker checker"), &["never rejected"]);
}

#[test]
fn a_working_checker_is_used_however_much_it_allows() {
    let checkers = [
        r#"cmp -s "$2" "$3""#,
        r#"cmp -s "$2" "$3" || exit 2; echo ok"#,
        // Any number but n, any word, and any multiple of n.
        r#"read n < "$1"; read got < "$2" && [ $got != $((n + 2000)) ]"#,
        r#"[ -s "$2" ]"#,
        r#"read n < "$1"; read got < "$2" || kill -SEGV $$; [ $n -lt 2 ] || [ $((got % n)) = 0 ]"#,
        // These reject no probe: they crash or hang on the empty output.
        r#"[ -s "$2" ] || kill -SEGV $$"#,
        r#"until [ -s "$2" ]; do :; done"#,
    ];
    let folder = with_a_case();
    for script in checkers {
        folder.script("checker", script);
        for call in CALLS {
            folder.hanoi(&format!("{call} --checker checker --json")).gives("AC");
        }
    }
    // The answer is only a value for the checker, and no output itself.
    folder.script("checker", r#"[ "$(cat "$2")" = "is $(cat "$3")" ]"#);
    folder.script("mine", "read n; echo is $((2 * n))");
    folder.hanoi(&format!("{STRESS} --checker checker --json")).gives("AC").has_no_notes();
}

#[test]
fn a_status_without_a_verdict_is_explained_with_the_rule() {
    let folder = with_a_case();
    for (script, fault) in [
        ("exit 3", "testlib says"),
        ("exit 7", "partial points"),
        ("exit 42", "Kattis accepts"),
        ("exit 43", "Kattis rejects"),
        ("exit 101", "may be wrong"),
        ("kill -ABRT $$", "SIGABRT"),
    ] {
        for call in CALLS {
            let call = format!("{call} --checker checker");
            is_refused(
                folder.script("checker", script),
                &call,
                &["checker checker", fault, "1 for a wrong one"],
            )
            .lacks(&["not the solution"]);
        }
    }
}

#[test]
fn cases_with_an_empty_answer_are_counted_apart() {
    let folder = tools();
    let each_word = r#"for word in $(cat "$3"); do grep -qx $word "$2" || exit 1; done"#;
    folder
        .write("Cargo.toml", read("Cargo.toml"))
        .write("bin/two.rs", "fn main() { println!(\"2\") }");
    folder.write("testdata/two/1.in", "1").write("testdata/two/1.out", "2");
    folder.script("testdata/two/checker.sh", each_word).script("testdata/two/gen.sh", "echo $1");
    is_refused(&folder, "--golden two", &["ANSWER was empty", "add a brute force"]);
    folder.script("testdata/two/brute.sh", "[ $(cat) = 3 ] || echo 2");
    folder.script("rightly_silent", "[ $(cat) = 3 ] || echo 2");
    folder.hanoi("stress two rightly_silent --cases 20 --json").gives("AC");
}

#[test]
fn an_empty_answer_file_is_an_answer() {
    let folder = with_a_case();
    folder.write("tests/1.out", "").script("checker", r#"cmp -s "$2" "$3""#);
    folder.hanoi("test mine --dir tests --checker checker").expect(1, &["The answer is empty"]);
    folder
        .script("mine", "true")
        .hanoi("test mine --dir tests --checker checker --json")
        .gives("AC");
}

#[test]
#[ignore = "looks for a shorter failure several times"]
fn where_the_checker_rejects_the_answer_neither_is_blamed_alone() {
    let kattis = "echo 'validator: validate.h:9: Assertion `0'\\'' failed.' >&2; kill -ABRT $$";
    for (checker, solution) in
        [("echo count from 1; exit 1", "n + n"), (kattis, "n + n"), (kattis, "n + 1")]
    {
        let folder = with_a_case();
        folder.write("tests/1.in", "3").write("tests/1.out", "6").script("checker", checker);
        folder.script("mine", &format!("read n; echo $(({solution}))"));
        folder.script("gen", "echo $(($1 % 90 + 10))");
        for call in CALLS {
            folder
                .hanoi(&format!("{call} --checker checker"))
                .expect(2, &["the answer or the checker is wrong", "INPUT, OUTPUT and ANSWER"])
                .lacks(&["is at fault"]);
        }
        assert_eq!(names_in(folder.path("failures")), ["mine-1.in"]);
    }
}

#[test]
#[ignore = "needs g++, python3, Java and Node"]
fn a_failed_assertion_is_a_rejection_and_any_other_crash_is_not() {
    let rust =
        "fn main() { let file = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap();
        \t/* 확인 */ if true { CHECK } }";
    let cpp =
        "#include <cassert>\n#include <fstream>\nint main(int, char **file) { int got = 0, right;
        std::ifstream(file[2]) >> got; std::ifstream(file[3]) >> right; CHECK; }";
    let python = "import sys\ngot, right = (open(name).read() for name in sys.argv[2:])\nCHECK";
    let java = "import java.nio.file.*; class C { public static void main(String[] a) throws Exception {
        Object got = Files.readAllLines(Paths.get(a[1])), right = Files.readAllLines(Paths.get(a[2])); CHECK; } }";
    let node = "const [got, right] = process.argv.slice(3).map(it => require('fs').readFileSync(it, 'utf8')); CHECK";
    let rows = [
        // The checker, an assertion with its message, and another crash.
        (
            "c.rs",
            rust,
            "assert!(file(2) == file(3),\n\"not twice n\");",
            "file(2).len().checked_sub(3).unwrap();",
        ),
        (
            "c.rs",
            rust,
            "assert_eq!(file(2), file(3), \"not twice n\");",
            "assert!(true); _ = (1..9).step_by(file(2).len() - 2);",
        ),
        ("c.cpp", cpp, "assert(got == right && \"not twice n\")", "if (got != right) throw 1"),
        ("c.py", python, "assert got == right, 'not twice n'", "got[2]"),
        (
            "C.java",
            java,
            "assert got.equals(right) : \"not twice n\"",
            "if (!got.equals(right)) a[9].trim()",
        ),
        (
            "c.js",
            node,
            "require('assert')(got == right, 'not twice n')",
            "if (got != right) null.top",
        ),
    ];
    for (name, code, assertion, crash) in rows {
        let folder = tools();
        let call = format!("{STRESS} --checker {name} --json");
        folder
            .script("gen", "echo $(($1 % 90 + 10))")
            .write(name, code.replace("CHECK", assertion));
        folder.hanoi(&call).gives("AC");
        folder.script("mine", "read n; echo $((n == 12 ? 7 : 2 * n))");
        let ran = folder.hanoi(&call).gives("WA").expect(1, &["not twice n"]);
        assert_eq!(folder.read(&ran.field("saved")), "12\n");
        folder.write(name, code.replace("CHECK", crash)).hanoi(&call).expect(2, &["is at fault"]);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_probe_cannot_fill_the_memory() {
    let folder = tools();
    // Without a count to read, this takes 1.5 GB, and then leaves a mark.
    let code =
        "#include <fstream>\n#include <vector>\nint main(int, char **file) { int k = 400000000;
        std::ifstream(file[2]) >> k; std::vector<int> all(k, 1);
        if (k > 9999) std::ofstream(getenv(\"LOG\")) << all[k / 2]; }";
    let mut call = folder.write("c.cpp", code).call(&format!("{STRESS} --checker c.cpp --json"));
    call.env("LOG", folder.path("log")).run().gives("AC");
    assert!(!folder.path("log").exists());
}

#[test]
fn a_checker_that_says_wrong_but_exits_with_0_is_refused_even_if_it_rejects_other_outputs() {
    let folder = with_a_case();
    for verdict in ["echo WA", "echo 'Wrong answer: 5' >&2", "echo '[FAIL] line 1'", "echo NO"] {
        let script = format!(r#"[ -s "$2" ] || exit 1; cmp -s "$2" "$3" && echo OK || {verdict}"#);
        folder.script("checker", &script);
        for solution in ["read n; echo $((2 * n))", "echo 5"] {
            for call in CALLS {
                let call = format!("{call} --checker checker");
                is_refused(
                    folder.script("mine", solution),
                    &call,
                    &["exits with code 0", "exit 1"],
                );
            }
        }
    }
    folder.write("tests/1.out", "NO").script("mine", "echo NO");
    for message in ["ok answer is NO", "NO", "no errors", "0"] {
        folder.script("checker", &format!(r#"cmp -s "$2" "$3" && echo {message}"#));
        folder.hanoi("test mine --dir tests --checker checker --json").gives("AC");
    }
}

/// Words that resemble the reports of a crash in some language.
const HARMLESS_WORDS: [&str; 7] = [
    r"wrong\n    at line 1",
    r"x\ngoroutine leak",
    "Exception in thread 2 of the schedule",
    "the thread 'a' panicked at dawn",
    "Assertion failed: a < b",
    "AssertionError is the word that was expected",
    "12:30:45: runtime error: none",
];

#[test]
fn a_tools_exit_code_decides_whatever_words_it_prints() {
    let folder = with_a_case();
    for words in HARMLESS_WORDS {
        let log = format!(r#"printf "{words}\n" >&2"#);
        for (code, verdict) in [(1, "WA"), (2, "PE")] {
            folder.script("checker", &format!(r#"cmp -s "$2" "$3" && exit; {log}; exit {code}"#));
            folder.hanoi("test --dir tests --checker checker --json -- echo 5").gives(verdict);
        }
        folder.script("brute", &format!("{log}; read n; echo $((n + n))"));
        folder.hanoi(&format!("{STRESS} --json")).gives("AC");
        folder.hanoi("test brute --input 1 --json").gives("RAN");
    }
}

#[test]
#[ignore = "needs Node and g++"]
fn a_sources_exit_code_decides_whatever_words_it_prints() {
    let folder = with_a_case();
    for message in [r"'wrong\n    at line 1'", "new Error('wrong')"] {
        let same = "const [got, right] = process.argv.slice(3).map(it => '' + require('fs').readFileSync(it));";
        folder.write(
            "c.js",
            format!("{same} if (got != right) {{ console.error({message}); process.exit(1) }}"),
        );
        folder.hanoi("test --dir tests --checker c.js --json -- echo 5").gives("WA");
    }
    folder.write("a.cpp", "#include <cstdio>\nint main() { fputs(\"std::bad_alloc\", stderr); }");
    folder.hanoi("test a.cpp --dir tests --json").gives("WA");
}
