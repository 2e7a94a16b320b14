//! Building solutions from source.

use crate::support::*;

const ABC: &str = "test demo_abc --case one-disk --exact";
const FIBONACCI: &str = "test leetcode509 --case sample-3";

/// Judges a source file under the plainest locale, and checks that its folder stays clean.
fn judge(call: &str, name: &str, code: &str) -> Ran {
    let folder = Folder::new();
    let ran = folder.write(name, code).call(call).args([PATIENT, name]).env("LC_ALL", "C").run();
    assert_eq!(names_in(folder.path("")).len(), 2, "the source and tmp");
    ran
}

#[test]
#[ignore = "needs rustc"]
fn rust_is_built_afresh_each_time() {
    let folder = Folder::new();
    for (disk, status) in [(1, 0), (2, 1)] {
        let code = format!("\u{feff}#[cfg(ONLINE_JUDGE)]\r\nfn main() {{ println!(\"원판 {disk}을 A에서 C로 이동 \"); }}");
        folder
            .write("내 풀이.v2.rs", code)
            .call(ABC)
            .arg("내 풀이.v2.rs")
            .run()
            .expect(status, &[]);
    }
}

#[test]
#[ignore = "needs rustc"]
fn a_compile_error_has_the_compilers_words() {
    judge(ABC, "mine.rs", "fn main() { oops }")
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
#[ignore = "needs rustc"]
fn rust_may_be_in_leetcodes_form() {
    let method =
        "use std::io;\nimpl Solution { pub fn fib(n: i32) -> i32 { n - 1 } }\n// fn main() {}";
    judge(FIBONACCI, "mine.rs", method).expect(0, &[]);
    judge(FIBONACCI, "mine.rs", &method.replace("n - 1", "n")).expect(1, &[" WA "]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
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
        judge(ABC, name, code).expect(0, &[]);
        judge(ABC, name, "int main() { oops; }").expect(1, &[" CE", "oops"]);
    }
    judge(
        FIBONACCI,
        "a.cpp",
        "class Solution { public: int fib(int n) { return vector<int>(n).size() - 1; } };",
    )
    .expect(0, &[]);
    judge(
        ABC,
        "a.cpp",
        "#include <vector>\nint main() { for (;;) new std::vector<char>(1 << 20, 1); }",
    )
    .expect(1, &[" MLE "]);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    judge(ABC, "내 풀이.py", "\u{feff}print(f'원판 {input()}을 A에서 C로 이동 ')\r\n")
        .expect(0, &[]);
    judge(ABC, "a.py", "def oops(:").expect(1, &[" CE", "SyntaxError"]);
    judge(ABC, "a.py", "1 / 0").expect(1, &[" RE ", "ZeroDivisionError"]);
    let method = "class Solution:\n  @cache\n  def fib(self, n: int) -> Optional[int]:\n    return pow(n, 1, 9) - 1\n";
    judge(FIBONACCI, "a.py", method).expect(0, &[]);
    judge(FIBONACCI, "a.py", &format!("from functools import *\nfrom typing import *\n{method}print(Solution().fib(int(input())))")).expect(0, &[]);
}

#[test]
#[ignore = "needs python3"]
fn python_gets_more_memory_unless_a_limit_is_given() {
    let greedy = "kept = b'x' * (300 << 20)\nprint(3)";
    judge(FIBONACCI, "a.py", greedy).expect(0, &[]);
    judge(&format!("{FIBONACCI} --memory-limit 256"), "a.py", greedy).expect(1, &[" MLE "]);
}

#[test]
#[ignore = "needs Java"]
fn java() {
    let program = |head: &str, body: &str| {
        format!("{head} {{ public static void main(String[] a) {{ {body} }} }}")
    };
    let print = r#"System.out.println("원판 1을 A에서 C로 이동 ");"#;
    for head in ["class Main", "\u{feff}package boj.hanoi;\r\nclass Helper {}\npublic class 하노이"]
    {
        judge(ABC, "my solution.java", &program(head, print)).expect(0, &[]);
    }
    judge(ABC, "a.java", &program("class A", "oops();")).expect(1, &[" CE", "oops"]);
    judge(ABC, "a.java", "class A {}").expect(1, &[" CE", "main method"]);
    let hog =
        "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[1 << 16]);";
    judge(ABC, "a.java", &program("class A", hog)).expect(1, &[" MLE "]);
    let method = "package a; public class Solution { public int fib(int n) { return List.of(n - 1).get(0); } }";
    judge(FIBONACCI, "a.java", method).expect(0, &[]);
    // Scanner's garbage must not count: the answer is wrong, but within the memory limit.
    let scan = "var in = new java.util.Scanner(System.in); while (in.hasNextInt()) in.nextInt();";
    judge("test zoj2954 --case largest", "a.java", &program("class A", scan)).expect(1, &[" WA "]);
}
