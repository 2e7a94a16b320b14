//! Programs that fail in the ways of their language, and what is said about the cause.

use crate::support::judge_source;
#[cfg(unix)]
use crate::support::{Folder, Run, PATIENT};

const ONE_DISK: &str = "test tioj1355 --case one-disk";
const MOVE: &str = "#1 : move the dish from #1 to #3";

/// The body is on line 4.
fn c_program(body: &str) -> String {
    let start = "int main(void) { int n; scanf(\"%d\", &n);";
    format!("#include <stdio.h>\n#include <stdlib.h>\n{start}\n{body} }}")
}

#[test]
#[ignore = "needs every language but Kotlin"]
fn a_recursion_may_be_a_million_calls_deep_but_not_endless() {
    let c = "#include <stdio.h>
        int f(int n) { volatile int a[4] = {0}; if (n) a[1] = f(n - STEP); return a[0]; }
        int main() { printf(\"%d\\n\", 3 + f(1000000)); }";
    let rust = "fn f(n: u32) -> u32 { if n == 0 { 3 } else { std::hint::black_box(f(n - STEP)) } }
        fn main() { println!(\"{}\", f(1000000)); }";
    let java = "class A { static int f(int n) { return n == 0 ? 3 : f(n - STEP); }
        public static void main(String[] a) { System.out.println(f(1000000)); } }";
    let javascript = "const f = n => n ? f(n - STEP) : 3; console.log(f(1000000));";
    let go = "package main; import \"fmt\"
        func f(n int) int { if n == 0 { return 3 }; return f(n - STEP) }
        func main() { fmt.Println(f(1000000)) }";
    let programs = [
        ("a.c", c, "stack overflow"),
        ("a.rs", rust, "stack overflow"),
        ("a.java", java, "StackOverflowError"),
        ("a.js", javascript, "RangeError"),
        ("a.go", go, "stack overflow"),
    ];
    for (name, code, exception) in programs {
        let call = "test hackerrank_gena --case sample";
        judge_source(call, name, code.replace("STEP", "1")).expect(0, &[]);
        let ran = judge_source("test hackerrank_gena --fail-fast", name, code.replace("STEP", "0"));
        let ran = ran.expect(1, &[" RE ", exception, "recursion that never ends"]);
        assert!(ran.stdout.lines().count() <= 40, "{}", ran.stdout);
    }
    judge_source(ONE_DISK, "a.py", "def f(): f()\nf()")
        .expect(1, &["RecursionError", "never ends", "1,000 calls"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_large_peak_is_no_evidence_of_a_full_stack() {
    for megabytes in [58, 61, 62] {
        let fill = format!(
            "static volatile char all[{megabytes} << 20];
            for (int i = 0; i < sizeof all; i += 4096) all[i] = n;"
        );
        judge_source(ONE_DISK, "a.c", c_program(&format!("{fill} *(volatile int *) 8 = 1;")))
            .expect(1, &[" RE ", "SIGSEGV"])
            .lacks(&["recursion", "stack"]);
    }
    // This stack is full before the judge has seen it grow.
    let endless =
        "int f(int n) { volatile int a[9] = {0}; a[1] = f(n); return a[0]; } int main() { f(1); }";
    judge_source(&format!("{ONE_DISK} --memory-limit 8"), "a.c", endless)
        .expect(1, &[" RE ", "stack overflow", "never ends"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn warnings_come_with_a_failure_and_not_with_a_pass() {
    let code =
        format!("#include <cstdio>\nint show() {{ puts(\"{MOVE}\"); }}\nint main() {{ CALL; }}");
    judge_source(ONE_DISK, "a.cpp", code.replace("CALL", "show()"))
        .expect(1, &["a.cpp:2", "no return statement"]);
    judge_source(ONE_DISK, "a.cpp", code.replace("CALL", &format!("puts(\"{MOVE}\")")))
        .expect(0, &[])
        .hides(&["warning"]);
}

#[test]
#[ignore = "needs gcc, rustc and python3"]
fn a_sanitizers_finding_is_an_error_with_its_line() {
    let sanitized = format!("{ONE_DISK} --sanitize");
    let right = format!("puts(\"{MOVE}\");");
    let bugs = [
        ("volatile int big = 2147483647; big += n;", "signed integer overflow"),
        ("volatile char *p = malloc(4); free((void *) p); p[n] = 1;", "heap-use-after-free"),
    ];
    for (bug, finding) in bugs {
        let code = c_program(&format!("{bug} {right}"));
        judge_source(ONE_DISK, "a.c", &code).expect(0, &[]);
        judge_source(&sanitized, "a.c", &code)
            .expect(1, &[" RE ", finding, "a.c:4"])
            .hides(&["legend"]);
    }
    // Neither a leak nor the sanitizer's own memory counts against a program.
    let leaky = c_program(&format!("*(volatile char *) malloc(9) = 1; {right}"));
    judge_source(&format!("{sanitized} --memory-limit 4"), "a.c", leaky).expect(0, &[]);
    let rust =
        format!("fn main() {{\n _ = std::hint::black_box(255u8) + 1; println!(\"{MOVE}\"); }}");
    judge_source(ONE_DISK, "a.rs", &rust).expect(0, &[]);
    judge_source(&sanitized, "a.rs", &rust).expect(1, &[" RE ", "a.rs:2", "overflow"]);
    judge_source(&sanitized, "a.py", format!("print('{MOVE}')"))
        .expect(0, &["Python has no sanitizer"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_compiler_without_sanitizers_is_named_and_an_executable_with_one_is_heard() {
    let folder = Folder::new();
    folder.write(
        "a.c",
        c_program(&format!("volatile int big = 2147483647; big += n; puts(\"{MOVE}\");")),
    );
    folder.script(
        "cc",
        r#"case "$*" in *sanitize*) echo no libasan >&2; exit 1; esac; exec gcc "$@""#,
    );
    folder
        .hanoi(&format!("{ONE_DISK} a.c --sanitize --compiler ./cc {PATIENT}"))
        .expect(0, &["cannot build with a sanitizer"]);
    folder.command("gcc").args(["-fsanitize=undefined", "a.c"]).run().expect(0, &[]);
    folder
        .hanoi(&format!("{ONE_DISK} a.out {PATIENT}"))
        .expect(1, &[" RE ", "signed integer overflow", "a.c:4"]);
    folder
        .hanoi(&format!("{ONE_DISK} {PATIENT} -- env -i ./a.out"))
        .expect(1, &[" RE ", "signed integer overflow", "exit status: 0"]);
    folder.script("talks", &format!("echo 'case 3: runtime error: none' >&2; echo '{MOVE}'"));
    folder.hanoi(&format!("{ONE_DISK} talks {PATIENT}")).expect(0, &[]);
    for call in [ONE_DISK, "stress boj11729 --max-n 1"] {
        folder
            .hanoi(&format!("{call} a.c --flag -fsanitize=undefined {PATIENT}"))
            .expect(1, &["RE", "signed integer overflow", "a.c:4"]);
    }
    let own_words = format!("fputs(\"a.c:1:2: runtime error: no\", stderr); puts(\"{MOVE}\");");
    folder.write("a.c", c_program(&own_words));
    folder.hanoi(&format!("{ONE_DISK} a.c --flag -fsanitize=undefined {PATIENT}")).expect(0, &[]);
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_program_that_uses_files_is_told_so() {
    let hint = ["uses the file", "stdin and stdout"];
    judge_source(ONE_DISK, "a.c", c_program(r#"freopen("hanoi.out", "w", stdout); puts("1");"#))
        .expect(1, &hint);
    judge_source(ONE_DISK, "a.py", "open('input.txt')").expect(1, &hint);
    judge_source(
        ONE_DISK,
        "a.c",
        c_program(r#"if (!n) freopen("in.txt", "r", stdin); puts("1");"#),
    )
    .expect(1, &[])
    .lacks(&hint);
}

#[test]
#[ignore = "needs python3, and clang++ with libc++"]
fn an_exception_is_named_wherever_it_is_thrown() {
    let in_thread = "import threading\nthreading.Thread(target=lambda: [][0]).start()";
    judge_source(ONE_DISK, "a.py", in_thread).expect(1, &["stderr shows IndexError"]);
    judge_source(ONE_DISK, "a.py", "next(iter([]))").expect(1, &["StopIteration (exit status: 1)"]);
    let clang = format!("{ONE_DISK} --compiler clang++ --flag -stdlib=libc++");
    judge_source(&clang, "a.cpp", "int main() { throw 1; }").expect(1, &["of type int (signal"]);
}

#[test]
#[ignore = "needs Java"]
fn a_full_heap_in_another_thread_is_over_the_memory_limit() {
    let code = "class A { static long[] all; public static void main(String[] a) {
        new Thread(() -> all = new long[1 << 28]).start(); } }";
    judge_source(ONE_DISK, "a.java", code).expect(1, &[" MLE ", "192 MB (our own choice"]);
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_source_that_is_not_utf8_is_called_that() {
    judge_source(ONE_DISK, "a.py", b"# \xc7\xcf\xb3\xeb\nprint(1)")
        .expect(1, &[" CE", "not UTF-8 text"]);
    let declared =
        [b"# coding: cp949\n# \xc7\xcf\n", format!("print('{MOVE}')").as_bytes()].concat();
    judge_source(ONE_DISK, "a.py", declared).expect(0, &[]);
    for name in ["a.c", "a.py"] {
        judge_source(ONE_DISK, name, b"\xff\xfei\0n\0t\0").expect(1, &[" CE", "not UTF-8 text"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_best_evidence_of_all_cases_is_shown() {
    let overflows = c_program("int sum = 0, step = 1; for (int run = 1; n > 0; n -= run++) {
        sum = (sum + (int) ((unsigned) (n < run ? n : run) * step)) % 1000007; step = 2 * step % 1000007; }
        printf(\"%d\\n\", sum);");
    judge_source("test luogu1573", "a.c", overflows).expect(1, &["did a product overflow?"]);

    let narrow = c_program("long long wide; scanf(\"%lld\", &wide); int k = wide, a = 1, b = 3;
        for (; n > 0; n--) { long long half = 1LL << (n - 1); if (k == half) printf(\"%d %d\\n\", a, b);
        if (k == half) break; if (k < half) b = 6 - a - b; else k -= half, a = 6 - a - b; }");
    judge_source("test boj23250", "a.c", narrow)
        .expect(1, &["there is no output", "failing k is 2^31 or more"]);

    let unset =
        c_program("int sum; for (int i = 0; i < n; i++) sum += rand(); printf(\"%d\\n\", sum);");
    judge_source("test luogu1096 --fail-fast", "a.c", unset)
        .expect(1, &["warned", "uninitialized"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_slow_case_is_not_shrunk_to_the_edge_of_the_limit() {
    // It takes n milliseconds of processor time.
    let slow = c_program(
        "while (clock() < n * (CLOCKS_PER_SEC / 1000)); char line[99];
        sprintf(line, \"echo %d | \\\"$HANOI\\\" answer luogu1096\", n); return system(line);",
    );
    let folder = Folder::new();
    folder.write("a.c", format!("#include <time.h>\n{slow}"));
    let ran = folder.hanoi("stress luogu1096 a.c --time-limit 0.06 --json").expect(1, &["TLE"]);
    assert!(ran.field("input").trim().parse::<u32>().unwrap() > 90, "{}", ran.stdout);
    ran.lacks(&["did not end", "no value", "rerun"]);
}

#[test]
#[cfg(unix)]
fn sanitize_turns_on_assertions_and_shows_the_callers_in_rust() {
    let rust = "fn inner(n: usize) -> usize {\n debug_assert!(n > 5); n }
        fn outer(n: usize) -> usize { inner(n) + 1 }
        fn main() { println!(\"{}\", outer(std::env::args().count())); }";
    judge_source("test luogu1096 --input 1", "a.rs", rust).expect(0, &[]);
    judge_source("test luogu1096 --input 1 --sanitize", "a.rs", rust)
        .expect(1, &["assertion failed", "in outer at a.rs:3", "in main at a.rs:4"])
        .hides(&["library/", "BACKTRACE"]);
}
