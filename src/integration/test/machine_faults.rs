//! A fault of the machine, of an old tool or of a source's surroundings is never its verdict.

use crate::support::{judge_source, Folder, Ran, Run, PATIENT};

const FIB: &str = "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";
const ONE_DISK: &str = "test boj11729 --case one-disk --time-limit=30";
const C: &str = "#include <stdio.h>\nint main(void) { puts(\"1\\n1 3\"); }";
const JAVA: &str =
    "class Main { public static void main(String[] a) { System.out.println(\"1\\n1 3\"); } }";
const NODE: &str = "require('fs').writeSync(1, '1\\n1 3\\n')";
const GO: &str = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"1\\n1 3\") }";

fn after_ulimit(folder: &Folder, call: &str) -> Ran {
    folder.command("sh").args(["-c", &format!(r#"ulimit -v 2000000; "$HANOI" {call}"#)]).run()
}

#[test]
#[ignore = "needs GCC 9, JDK 8 and Python 3.8, in OLDEST_GXX, OLDEST_JAVAC and OLDEST_PYTHON"]
fn the_oldest_toolchains_judge_a_right_and_a_wrong_solution() {
    let cpp =
        "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << (2 << n) - 2; }";
    let java = "class Main { public static void main(String[] a) {
        System.out.println((2 << new java.util.Scanner(System.in).nextInt()) - 2); } }";
    let python = "class Solution:\n  @cache\n  def fib(self, n): return n if n < 2 else self.fib(n - 1) + self.fib(n - 2)";
    let solutions = [
        ("OLDEST_GXX", "a.cpp", cpp, format!("struct Solution {{ {FIB} }};")),
        ("OLDEST_JAVAC", "a.java", java, format!("class Solution {{ {FIB} }}")),
        ("OLDEST_PYTHON", "a.py", "print((2 << int(input())) - 2)", python.into()),
    ];
    for (variable, name, program, function) in solutions {
        let tool = std::env::var(variable).expect(variable);
        let call = |call: &str, code: &str| {
            Folder::new()
                .write(name, code)
                .call(call)
                .args([name, PATIENT, "--compiler", &tool])
                .run()
        };
        call("stress luogu1096 --max-n 20", program).expect(0, &[]);
        call("stress luogu1096 --max-n 20", &program.replace("- 2", "- 1")).expect(1, &["WA"]);
        call("test leetcode509", &function).expect(0, &[]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_sanitizer_that_builds_but_cannot_run_is_found_out() {
    let folder = Folder::new();
    folder.write("fib.c", FIB).write("a.c", C);
    for start in ["for (;;);", "pause();", "_exit(1);"] {
        let stuck = format!(
            "#include <unistd.h>\n__attribute__((constructor)) void start(void) {{ {start} }}"
        );
        let add_it =
            r#"case "$*" in *sanitize*) exec gcc "$@" "${0%/*}/stuck.c"; esac; exec gcc "$@""#;
        folder.write("stuck.c", stuck).script("cc", add_it);
        folder
            .hanoi(&format!("test leetcode509 fib.c --compiler ./cc {PATIENT}"))
            .expect(0, &["ran without it"]);
        folder
            .hanoi(&format!("{ONE_DISK} a.c --compiler ./cc --sanitize"))
            .expect(2, &["Leave out --sanitize"]);
    }
    after_ulimit(&folder, &format!("test leetcode509 fib.c {PATIENT}"))
        .expect(0, &["ran without it"]);
    after_ulimit(&folder, &format!("{ONE_DISK} a.c --sanitize")).expect(2, &["ulimit -v"]);
}

#[test]
#[ignore = "needs Node, Go and Java"]
fn a_limit_on_address_space_blames_no_solution() {
    let folder = Folder::new();
    for (name, code) in [("a.js", NODE), ("a.go", GO)] {
        after_ulimit(folder.write(name, code), &format!("{ONE_DISK} {name}")).expect(0, &[]);
    }
    after_ulimit(folder.write("a.java", JAVA), &format!("{ONE_DISK} a.java"))
        .expect(2, &["is at fault", "ulimit -v"]);
}

#[test]
#[ignore = "needs Node"]
fn a_package_file_a_link_and_capitals_change_nothing() {
    let folder = Folder::new();
    let module = "import fs from 'fs'; fs.writeSync(1, '1\\n1 3\\n')";
    for kind in ["module", "commonjs"] {
        folder.write("package.json", format!(r#"{{"type": "{kind}"}}"#));
        for (name, code) in
            [("a/a.js", NODE), ("UP.JS", NODE), ("a/m.js", module), ("UP.MJS", module)]
        {
            folder.write(name, code).hanoi(&format!("{ONE_DISK} {name}")).expect(0, &[]);
        }
    }

    // As on macOS, the link's path is the end of the real one.
    let real = format!("private{}", folder.path("link").display());
    folder.write(&format!("{real}/e.js"), "null.top");
    std::os::unix::fs::symlink(folder.path(&real), folder.path("link")).unwrap();
    let ran = folder
        .call(ONE_DISK)
        .arg(folder.path("link/e.js"))
        .env("TMPDIR", folder.path("link"))
        .run();
    ran.expect(1, &["\n    e.js:1"]).hides(&["private"]);
}

#[test]
#[ignore = "needs python3 and Node"]
fn a_function_has_the_names_that_leetcode_imports() {
    let names = "string.digits, ascii_letters, re.sub, random.seed, randint, statistics.mean, io.StringIO, \
        bisect_left, deepcopy, json.dumps, datetime.date, deque, inf, pow(2, 3, 5)";
    let python = format!(
        "class Solution:\n  def fib(self, n):\n    {names}\n    return reduce(mul, [1, n - 1])"
    );
    judge_source("test leetcode509 --case sample-3", "a.py", python).expect(0, &[]);
    judge_source("test leetcode509 --case zero", "a.js", "const fib = n => _.sum([n]);")
        .expect(1, &["lodash"]);
}

#[test]
fn a_temporary_folder_in_which_nothing_may_run_is_named() {
    let folder = Folder::new();
    // Mounting a folder with noexec needs rights. Files that may not run give the same error.
    let rustc = r#"PATH=${PATH#*:}; rustc "$@" && for word; do [ "$last" = -o ] && chmod -x "$word"; last=$word; done; true"#;
    folder.script("proxy/rustc", rustc).write("a.rs", "fn main() {}");
    let path = format!("{}:{}", folder.path("proxy").display(), std::env::var("PATH").unwrap());
    for call in ["test a.rs --input 1", "stress --gen a.rs -- cat"] {
        let mut call = folder.call(call);
        let ran = call.env("PATH", &path).env("XDG_CACHE_HOME", folder.path("a.rs")).run();
        ran.expect(2, &["temporary folder", "noexec", "Set TMPDIR"]).lacks(&["is at fault"]);
    }
}
