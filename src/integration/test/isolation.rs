//! A source is built and run alone, as on a judge.

use crate::support::{judge_source, Folder, Run, PATIENT};

const ONE: &str = "test luogu1096 --input 1 --time-limit=30";

#[test]
#[ignore = "needs every language"]
fn a_neighbour_is_not_seen_and_the_hint_names_it() {
    let java = "class A { public static void main(String[] a) { Util.go(); } }";
    let pairs = [
        ("a.rs", "mod util; fn main() {}", "util.rs", "", "-g"),
        ("a.c", "#include \"util.h\"\nint main() {}", "util.h", "", "-I."),
        ("a.cpp", "#include \"lib/util.h\"\nint main() {}", "lib/util.h", "", "-g"),
        ("a.py", "import util", "util.py", "", "-u"),
        ("a.js", "require('./util')", "util.js", "", "--no-warnings"),
        ("a.mjs", "import './util.mjs'", "util.mjs", "", "--no-warnings"),
        ("a.java", java, "Util.java", "class Util { static void go() {} }", "-g"),
        (
            "a.go",
            "package main\nfunc main() { help() }",
            "util.go",
            "package main\nfunc help() {}",
            "-trimpath",
        ),
        ("a.kt", "fun main() { help() }", "util.kt", "fun help() {}", "-nowarn"),
    ];
    for (name, code, neighbour, its_code, flag) in pairs {
        let folder = Folder::new();
        let mut call = folder.write(name, code).call(&format!("{ONE} {name} --flag {flag}"));
        for variable in ["PYTHONPATH", "NODE_PATH", "CLASSPATH", "CPATH"] {
            call.env(variable, folder.path(""));
        }
        call.run().expect(1, &[]).lacks(&["is not there"]);
        folder.write(neighbour, its_code);
        let hint = format!(
            "one file, as on a judge, so {} is not there",
            neighbour.split('/').next().unwrap()
        );
        call.run().expect(1, &[&hint, "in place"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_shell_does_not_give_the_folder_away() {
    let folder = Folder::new();
    folder.write("a.py", "import os\nprint(open(os.environ['PWD'] + '/answer').read())");
    let mut call = folder.write("answer", "2").call(&format!("{ONE} a.py"));
    call.env("PWD", folder.path("")).run().expect(1, &["KeyError"]);
}

#[test]
#[ignore = "needs python3 and rustc"]
fn a_file_beside_the_source_changes_nothing() {
    let folder = Folder::new();
    folder
        .write("heapq.py", "import heapq\nprint(heapq.nlargest(1, [2])[0])")
        .write("a.py", folder.read("heapq.py"));
    for name in ["a.py", "heapq.py"] {
        folder.hanoi(&format!("{ONE} {name}")).expect(0, &[]);
    }
    folder
        .write("own/rust-toolchain", "no-such-one")
        .write("own/a.rs", "fn main() { println!(\"2\"); }");
    let mut call = folder.call(&format!("{ONE} a.rs --flag -g"));
    call.current_dir(folder.path("own")).env_remove("RUSTUP_TOOLCHAIN").run().expect(0, &[]);
}

#[test]
#[ignore = "needs python3, Node, Java and Go"]
fn variables_that_tune_a_runtime_do_not_reach_it() {
    let java =
        "class A { public static void main(String[] a) { assert false; System.out.println(2); } }";
    let go = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(2) }";
    let programs = [
        ("FORCE_COLOR", "1", "a.js", "console.log(2)"),
        ("NODE_OPTIONS", "--no-such-option", "a.js", "console.log(2)"),
        ("PYTHONWARNINGS", "error", "a.py", "import warnings\nwarnings.warn('')\nprint(2)"),
        ("PYTHONOPTIMIZE", "1", "a.py", "assert not print(2)"),
        ("PYTHONINTMAXSTRDIGITS", "640", "a.py", "print(str(2 * 10 ** 700)[0])"),
        ("JAVA_TOOL_OPTIONS", "-ea", "a.java", java),
        ("GOFLAGS", "-no-such-flag", "a.go", go),
    ];
    for (variable, value, name, code) in programs {
        Folder::new()
            .write(name, code)
            .call(&format!("{ONE} {name}"))
            .env(variable, value)
            .run()
            .expect(0, &[]);
    }
}

#[test]
#[ignore = "needs Node and Java"]
fn no_text_is_searched_for_imports_and_no_line_is_cut() {
    let main = "public static void main(String[] a)";
    let programs = [
        ("a.js", "const fs = await import('node:fs'); fs.writeSync(1, '2')".to_string()),
        ("a.js", "export const two = 2; console.log(two)".into()),
        ("a.js", "const from = [`import x`]; require('fs').writeSync(1, from.join('.') && '2')".into()),
        ("a.java", format!("package p.q; import static p.q.A.In.TWO;
            public class A {{ static class In {{ static int TWO = 2; }} {main} {{ System.out.println(TWO); }} }}")),
        ("a.java", format!("class Brute {{ {main} {{}} }} class Main {{ {main} {{ System.out.println(2); }} }}")),
    ];
    for (name, code) in programs {
        judge_source("test luogu1096 --input 1", name, code).expect(0, &[]);
    }
}

#[test]
#[ignore = "needs gcc, rustc, python3 and Java"]
fn online_judge_is_defined_only_where_the_site_does() {
    let java = "class Main { public static void main(String[] a) {
        if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(4); } }";
    let programs = [
        ("a.c", "#include <stdio.h>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"4\");\n#endif\n}"),
        ("a.rs", "#[cfg(ONLINE_JUDGE)] fn main() { println!(\"4\"); }"),
        ("a.py", "import os\nos.environ['ONLINE_JUDGE']\nprint(4)"),
        ("a.java", java),
    ];
    for (name, code) in programs {
        let folder = Folder::new();
        folder
            .write(name, code)
            .hanoi(&format!("test cf392b --case sample-1 {name} {PATIENT}"))
            .expect(1, &["≠ 4"]);
        let mut call =
            folder.call(&format!("test kattis_thathanoi --case sample-1 {name} {PATIENT}"));
        call.env("ONLINE_JUDGE", "1").run().expect(1, &["relies on ONLINE_JUDGE. Kattis does not"]);
    }
}

#[test]
#[ignore = "needs g++, rustc and Go"]
fn a_compile_error_names_the_standard_and_the_users_file() {
    let call = "test luogu1096 --input 1";
    let old = "#include <iostream>\nchar s[9]; int main() { std::cin >> (s + 1); std::cout << 2; }";
    judge_source(call, "a.cpp", old).expect(1, &["built with -std=gnu++2a", "--flag -std=gnu++17"]);
    let microsoft = "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }";
    let utf16 = Vec::from_iter("\u{feff}int main() {}".encode_utf16().flat_map(u16::to_le_bytes));
    for name in ["a.c", "a.cpp"] {
        judge_source(call, name, microsoft).expect(1, &["scanf_s"]).lacks(&["built with"]);
        judge_source(call, name, &utf16).expect(1, &["UTF-16"]).lacks(&["built with"]);
    }
    judge_source(&format!("{call} --flag -std=gnu++17"), "a.cpp", old).expect(0, &[]);
    judge_source(call, "a.rs", "use proconio::input; fn main() {}")
        .expect(1, &["Only std"])
        .lacks(&["built with"]);
    judge_source("test leetcode509", "a.rs", "impl Solution { fn fib(gen: i32) -> i32 { gen } }")
        .expect(1, &["built with --edition=2024", "--flag --edition=2021"]);
    judge_source(call, "a.go", "package main\nfunc main() { oops }")
        .expect(1, &["\n  a.go:2"])
        .hides(&["hanoi-"]);
}

#[test]
#[ignore = "needs rustc and python3"]
fn boj_defines_online_judge_for_neither_rust_nor_python() {
    let programs = [
        ("a.rs", "fn main() { assert!(cfg!(ONLINE_JUDGE)); println!(\"1\\n1 3\"); }"),
        ("a.py", "import os\nos.environ['ONLINE_JUDGE']\nprint('1\\n1 3')"),
    ];
    for (name, code) in programs {
        judge_source("test cses2165 --input 1", name, code).expect(0, &[]);
        judge_source("test boj11729 --input 1", name, code).expect(1, &["BOJ does not define it"]);
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn advice_on_a_failed_build_can_be_followed() {
    let folder = Folder::new();
    for header in ["<atcoder/all>", "\"../fastio.h\"", "<conio.h>"] {
        let call = folder
            .write("own/a.cpp", format!("#include {header}"))
            .hanoi(&format!("{ONE} own/a.cpp"));
        call.expect(
            1,
            &[&format!("header {} is missing", &header[1..header.len() - 1]), "--flag -I"],
        )
        .hides(&["-std"]);
    }
    folder.write("lib/conio.h", "#include <stdio.h>\nint main() { puts(\"2\"); }");
    let include = format!("-I{}", folder.path("lib").display());
    folder.call(&format!("{ONE} own/a.cpp --flag")).arg(include).run().expect(0, &[]);

    folder.write("typo.cpp", "oops").write("old.py", "print 1");
    for tool in ["own/a.cpp", "typo.cpp", "old.py"] {
        let ran = folder.hanoi_on_reference(&format!("stress luogu1096 --gen {tool}"), "luogu1096");
        ran.expect(2, &["does not compile"]).lacks(&["--flag", "--compiler"]);
    }
    let mut call = folder.call("stress luogu1096 --gen");
    call.args(["old.py 5", "--", "true"]).run().expect(2, &["gets only its seed"]);
}
