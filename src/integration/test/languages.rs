//! Building solutions from source.

use crate::support::{judge_source, Folder, Run, PATIENT};

const ABC: &str = "test demo_abc --case one-disk --exact";
const FIBONACCI: &str = "test leetcode509 --case sample-3";
const ONE_DISK: &str = "test boj11729 --case one-disk";

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn rust_is_built_afresh_each_time() {
    let folder = Folder::new();
    for (disk, status) in [(1, 0), (2, 1)] {
        let code = format!("\u{feff}#[cfg(ONLINE_JUDGE)]\r\nfn main() {{ println!(\"원판 {disk}을 A에서 C로 이동 \"); }}");
        folder
            .write("내 풀이.v2.rs", code)
            .call(ABC)
            .args([PATIENT, "내 풀이.v2.rs"])
            .run()
            .expect(status, &[]);
    }
}

#[test]
fn a_compile_error_has_the_compilers_words() {
    judge_source(ABC, "mine.rs", "fn main() { oops }")
        .expect(1, &[" CE", "cannot find value `oops`", "mine.rs:1"]);
}

#[test]
fn a_missing_compiler_is_named() {
    for (name, compiler) in [
        ("a.rs", "rustc"),
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.py", "python"),
        ("a.java", "javac"),
        ("a.kt", "kotlinc"),
        ("a.js", "node"),
        ("a.go", "go"),
    ] {
        let folder = Folder::new();
        folder
            .write(name, "")
            .call(ABC)
            .arg(name)
            .env("PATH", "/nowhere")
            .run()
            .expect(2, &[&format!("cannot run {compiler}")]);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_are_built_and_judged() {
    let code = r#"#include <math.h>
        #include <stdio.h>
        int main(void) {
        #ifndef ONLINE_JUDGE
            freopen("input.txt", "r", stdin);
        #endif
            int n = 0;
            if (scanf("%d", &n) == 1) printf("원판 %.0f을 A에서 C로 이동 \n", pow(n, n));
        }"#;
    for name in ["it's 내.c", "it's 내.cpp"] {
        judge_source(ABC, name, code).expect(0, &[]);
        judge_source(ABC, name, "int main() { oops; }").expect(1, &[" CE", "oops"]);
    }
    judge_source(
        FIBONACCI,
        "a.cpp",
        "class Solution { public: int fib(int n) { return vector<int>(n).size() - 1; } };",
    )
    .expect(0, &[]);
    judge_source(
        ABC,
        "a.cpp",
        "#include <vector>\nint main() { for (;;) new std::vector<char>(1 << 20, 1); }",
    )
    .expect(1, &[" MLE "]);
}

#[test]
#[ignore = "needs python3"]
fn python_is_checked_and_judged() {
    judge_source(ABC, "내 풀이.py", "\u{feff}print(f'원판 {input()}을 A에서 C로 이동 ')\r\n")
        .expect(0, &[]);
    judge_source(ABC, "a.py", "def oops(:").expect(1, &[" CE", "SyntaxError"]);
    judge_source(ABC, "a.py", "1 / 0").expect(1, &[" RE ", "ZeroDivisionError"]);
    let method = "class Solution:\n  @cache\n  def fib(self, n: int) -> Optional[int]:\n    return pow(n, 1, 9) - 1\n";
    judge_source(FIBONACCI, "a.py", method).expect(0, &[]);
    judge_source(FIBONACCI, "a.py", format!("from functools import *\nfrom typing import *\n{method}print(Solution().fib(int(input())))")).expect(0, &[]);
}

#[test]
#[ignore = "needs python3"]
fn python_gets_more_memory_unless_a_limit_is_given() {
    let greedy = "kept = b'x' * (300 << 20)\nprint(3)";
    judge_source(FIBONACCI, "a.py", greedy).expect(0, &[]);
    judge_source(&format!("{FIBONACCI} --memory-limit 256"), "a.py", greedy).expect(1, &[" MLE "]);
}

#[test]
#[ignore = "needs Java"]
fn java_is_built_and_judged() {
    let program = |head: &str, body: &str| {
        format!("{head} {{ public static void main(String[] a) {{ {body} }} }}")
    };
    let print = r#"System.out.println("원판 1을 A에서 C로 이동 ");"#;
    for head in ["class Main", "\u{feff}package boj.hanoi;\r\nclass Helper {}\npublic class 하노이"]
    {
        judge_source(ABC, "my solution.java", program(head, print)).expect(0, &[]);
    }
    judge_source(ABC, "a.java", program("class A", "oops();")).expect(1, &[" CE", "oops"]);
    judge_source(ABC, "a.java", "class A {}").expect(1, &[" CE", "main method"]);
    let hog =
        "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[1 << 16]);";
    judge_source(ABC, "a.java", program("class A", hog)).expect(1, &[" MLE "]);
    let method = "package a; public class Solution { public int fib(int n) { return List.of(n - 1).get(0); } }";
    judge_source(FIBONACCI, "a.java", method).expect(0, &[]);
    // Scanner's garbage must not count: the answer is wrong, but within the memory limit.
    let scan = "var in = new java.util.Scanner(System.in); while (in.hasNextInt()) in.nextInt();";
    judge_source("test zoj2954 --case largest", "a.java", program("class A", scan))
        .expect(1, &[" WA "]);
}

#[test]
#[ignore = "needs Node"]
fn javascript_is_checked_and_judged() {
    let right = "const n = require('fs').readFileSync('/dev/stdin', 'utf8').trim();
        console.log(`원판 ${n}을 A에서 C로 이동 `);";
    judge_source(ABC, "내 풀이.js", right).expect(0, &[]);
    judge_source(ABC, "a.js", right.replace('C', "B")).expect(1, &[" WA "]).lacks(&["never read"]);
    judge_source(ABC, "a.js", "let = = 1").expect(1, &[" CE", "SyntaxError"]);
    judge_source(ABC, "a.js", "null.top")
        .expect(1, &[" RE ", "TypeError"])
        .hides(&["node:internal"]);
    judge_source(ABC, "a.js", "const all = []; for (;;) all.push([all.length]);")
        .expect(1, &[" MLE "]);
}

#[test]
#[ignore = "needs Go"]
fn go_is_built_and_judged() {
    let program = |body: &str| {
        format!("package main\nimport \"fmt\"\nvar debug []int\nfunc main() {{ {body} }}")
    };
    judge_source(ABC, "내_test.go", program(r#"fmt.Println("원판 1을 A에서 C로 이동 ")"#))
        .expect(0, &[]);
    judge_source(ABC, "a.go", program("fmt.Println(oops)")).expect(1, &[" CE", "a.go:4", "oops"]);
    judge_source(ABC, "a.go", program("fmt.Println(debug[1])"))
        .expect(1, &[" RE ", "index out of range"])
        .lacks(&["sanitizer"]);
}

#[test]
#[ignore = "needs Kotlin"]
fn kotlin_is_built_and_judged() {
    let right = "package 연습\nfun main() { println(\"원판 ${readln()}을 A에서 C로 이동 \") }";
    judge_source(ABC, "내 풀이.kt", right).expect(0, &[]);
    judge_source(ABC, "a.kt", "fun main() { oops() }").expect(1, &[" CE", "a.kt:1", "oops"]);
}

#[test]
#[ignore = "needs JDK 25, as javac or in JAVAC_25"]
fn java_without_a_class() {
    let javac = std::env::var("JAVAC_25").unwrap_or("javac".into());
    let folder = Folder::new();
    folder.write("a.java", r#"void main() { IO.println("1\n1 3"); }"#);
    folder.call(ONE_DISK).args(["a.java", PATIENT, "--compiler", &javac]).run().expect(0, &[]);
}

#[test]
#[ignore = "needs clang++ with libc++, pypy3 and python2"]
fn another_compiler_or_interpreter() {
    // That library has no <bits/stdc++.h>.
    let code = "#include <bits/stdc++.h>\n#ifdef _LIBCPP_VERSION
        int main() { std::cout << \"1\\n1 \" << GOAL << std::endl; }\n#endif";
    let clang = "--compiler clang++ --flag -stdlib=libc++ --flag=-DGOAL=3";
    judge_source(&format!("{ONE_DISK} {clang}"), "a.cpp", code).expect(0, &[]);
    let code = "import __pypy__\nprint('1\\n1 3')";
    judge_source(&format!("{ONE_DISK} --compiler pypy3"), "a.py", code).expect(0, &[]);
    for old in ["print raw_input()\nprint 1, 3", "print(raw_input())\nprint('1 3')"] {
        judge_source(ONE_DISK, "a.py", old).expect(1, &["--compiler python2"]);
        judge_source(&format!("{ONE_DISK} --compiler python2"), "a.py", old).expect(0, &[]);
    }
    let method = "class Solution(object):\n  def fib(self, n):\n    print n\n    return n - 1\n";
    judge_source(&format!("{FIBONACCI} --compiler python2"), "a.py", method).expect(0, &[]);
}

#[test]
#[ignore = "needs rustc and gcc"]
fn flags_are_for_the_solution_only_and_are_repeated() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { let async = 1; println!(\"{}\", async); }");
    folder.write("b.c", "#include <stdio.h>\nint main(void) { puts(\"1\\n1 3\"); }");
    let options = "--compiler rustc --flag --edition=2015 --flag --cfg=mine --sanitize";
    let ran = folder
        .hanoi(&format!("stress boj11729 a.rs --against b.c {PATIENT} {options}"))
        .expect(1, &["WA  on"]);
    assert_eq!(ran.repeats().iter().filter(|repeat| repeat.ends_with(options)).count(), 2);
    folder
        .hanoi("test boj11729 b.c --flag --no-such-flag")
        .expect(2, &["--flag is at fault", "no-such-flag"]);
}

#[test]
#[cfg(unix)]
fn a_broken_toolchain_is_not_the_solutions_fault() {
    for (name, tool) in
        [("a.rs", "rustc"), ("a.java", "javac"), ("a.py", "python3"), ("a.cpp", "g++")]
    {
        let folder = Folder::new();
        folder.write(name, "").script(&format!("bin/{tool}"), "echo none is installed >&2; exit 1");
        let ran = folder.call(ONE_DISK).arg(name).env("PATH", folder.path("bin")).run();
        ran.expect(2, &["toolchain is at fault", "none is installed"]);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_judges_habits_are_noted_only_after_a_pass() {
    let java = r#"public class Hanoi {
        public static void main(String[] a) { System.out.println("1\n1 3"); } }"#;
    judge_source(ONE_DISK, "a.java", java).expect(0, &["note: BOJ runs the class Main"]);
    judge_source("stress boj11729 --cases 1", "a.java", java).expect(0, &["note: BOJ runs"]);
    judge_source("test boj11729 --case sample", "a.java", java).expect(1, &[]).has_no_notes();
}

#[test]
#[ignore = "needs python3"]
fn every_run_of_a_source_starts_in_a_clean_folder() {
    let code = "import os\nassert not os.listdir()\nos.mkdir('kept')\nopen('kept/a', 'w')\n\
        print(2 ** (int(input()) + 1) - 2)";
    for call in ["test luogu1096", "stress luogu1096 --cases 20"] {
        judge_source(call, "a.py", code).expect(0, &[]).has_no_notes();
    }
}

#[test]
#[ignore = "needs gcc, g++ and ar"]
fn an_archive_among_the_flags_is_linked() {
    let folder = Folder::new();
    folder.write("helper.c", "const char *answer = \"1\\n1 3\";");
    folder.command("gcc").args(["-c", "helper.c"]).run().expect(0, &[]);
    folder.command("ar").args(["rc", "libhelper.a", "helper.o"]).run().expect(0, &[]);
    for name in ["a.c", "a.cpp"] {
        folder.write(
            name,
            "#include <stdio.h>\nextern const char *answer; int main() { puts(answer); }",
        );
        let call = || folder.call(&format!("{ONE_DISK} {name} {PATIENT} --flag"));
        call().arg(folder.path("libhelper.a")).run().expect(0, &[]);
        call().arg("libhelper.a").run().expect(2, &["must be absolute"]);
    }
}
