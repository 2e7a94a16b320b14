//! Tools that do no work are named, and those that only look so are not.

use crate::support::{read, Folder, Ran, Run};

const STRESS: &str = "stress mine --gen gen --against brute --seed 1 --cases 20";

/// The task is to double a number.
fn tools() -> Folder {
    let folder = Folder::new();
    folder.script("gen", "echo $(($1 % 1000))").script("brute", "read n; echo $((n + n))");
    folder.script("mine", "read n; echo $((2 * n))");
    folder
}

#[track_caller]
fn is_refused(folder: &Folder, call: &str, parts: &[&str]) -> Ran {
    let ran = folder.hanoi(call).expect(2, parts);
    assert!(!folder.path("failures").exists());
    ran
}

#[test]
fn seeds_are_scattered_and_the_same_for_the_same_run() {
    let folder = tools();
    folder.script("gen", "echo $1 | tee -a seeds");
    for _ in 0..2 {
        folder.hanoi(&format!("{STRESS} --jobs 1")).expect(0, &["20 cases passed"]);
    }
    let seeds = Vec::from_iter(folder.read("seeds").lines().map(|it| it.parse::<i32>().unwrap()));
    assert_eq!(seeds[..20], seeds[20..]);
    assert!(seeds.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1000), "{seeds:?}");
}

#[test]
fn a_brute_force_runs_alone_and_changes_no_file() {
    let folder = tools();
    folder.write("task.inp", "7").write("task.out", "mine");
    folder
        .script("brute", "[ -e task.inp ] && exec < task.inp > task.out; read n; echo $((n + n))");
    folder.hanoi(STRESS).expect(0, &["20 cases passed"]);
    assert_eq!(folder.read("task.out"), "mine");
}

#[test]
#[ignore = "tries a thousand inputs"]
fn a_brute_force_must_print_for_some_input() {
    let folder = tools();
    folder.script("brute", "read n; echo $((n + n)) > task.out");
    is_refused(
        &folder,
        STRESS,
        &["brute force brute", "printed nothing", "task.out", "echo $answer"],
    );
    is_refused(folder.script("mine", "true"), STRESS, &["brute force brute", "task.out"]);

    folder.write("Cargo.toml", read("Cargo.toml")).script("testdata/two/brute.sh", "true");
    folder.write("testdata/two/1.in", "1").write("testdata/two/1.out", "2");
    is_refused(&folder, "test two mine --input 3", &["brute.sh", "printed nothing"]);

    let rarely = "read n; [ $((n % 50)) = 0 ] && echo yes; true";
    folder.script("brute", rarely).script("mine", rarely);
    folder.hanoi(&STRESS.replace("20", "1")).expect(0, &["1 case passed"]);
    folder.script("mine", "echo yes").hanoi(STRESS).expect(1, &["WA"]);
}

#[test]
fn a_generator_must_not_ignore_its_seed_for_long() {
    let folder = tools();
    for script in ["echo 5", "date +%s"] {
        is_refused(
            folder.script("gen", script),
            STRESS,
            &["generator gen", "ignores its seed", "RANDOM=$1"],
        );
    }
    folder.script("gen", "echo 5 > in$((1 + 1)).txt");
    is_refused(&folder, STRESS, &["printed nothing", "in2.txt"]);
    // Process numbers stand in for a fine clock, which only GNU's `date` has.
    for script in
        ["echo $(($1 % 30 / 29))", "echo $$", "echo $(($(echo $$ | cksum | cut -c 3) % 2))"]
    {
        folder.script("gen", script).hanoi(STRESS).expect(0, &["passed"]);
    }
}

#[test]
#[ignore = "looks for a shorter failure for seconds"]
fn a_failure_that_a_poor_generator_finds_counts_and_only_its_file_is_offered() {
    let folder = tools();
    for script in ["date +%s", "echo $$"] {
        let ran = folder.script("gen", script).script("mine", "echo 0").hanoi(STRESS);
        ran.expect(1, &["WA", "Repeat the case"]).lacks(&["Repeat the run", "generator's seed"]);
    }
}

#[test]
fn a_checker_must_reject_junk_and_accept_the_answer() {
    let folder = tools();
    folder.write("tests/1.in", "1").write("tests/1.out", "2");
    let checkers = [
        (r#"cmp -s "$2" "$3" && echo AC || echo WA"#, "accepts junk"),
        ("echo usage: checker IN OUT >&2; exit 1", "equals the answer"),
        ("exit 3", "testlib says"),
        ("exit 7", "partial points"),
        ("exit 42", "Kattis accepts"),
        ("exit 43", "Kattis rejects"),
        ("exit 101", "may well be wrong"),
    ];
    for (script, fault) in checkers {
        for call in [STRESS, "test mine --dir tests"] {
            let call = format!("{call} --checker checker");
            is_refused(
                folder.script("checker", script),
                &call,
                &["checker checker", fault, "1 for wrong"],
            )
            .lacks(&["not the solution"]);
        }
    }
    // The answer is only a value for the checker, and no output itself.
    folder.script("checker", r#"[ "$(cat "$2")" = "is $(cat "$3")" ]"#);
    folder.script("mine", "read n; echo is $((2 * n))");
    folder
        .hanoi(&format!("{STRESS} --checker checker"))
        .expect(0, &["20 cases passed"])
        .has_no_notes();
}

#[test]
fn a_solution_is_not_compared_with_its_own_file() {
    let folder = tools();
    for call in
        ["stress mine --gen gen --against ./mine", "stress --gen gen --against mine -- sh mine"]
    {
        is_refused(&folder, call, &["the solution's own file"]);
    }
}

#[test]
fn a_saved_name_is_free_among_the_golden_cases_too() {
    let folder = tools();
    folder.write("Cargo.toml", read("Cargo.toml")).write("testdata/tioj1355/tioj1355-1.in", "1\n");
    folder.hanoi_on_reference("stress tioj1355", "tioj1356").expect(1, &["failures/tioj1355-2.in"]);
}

#[test]
fn cargo_test_finds_tools_in_any_letter_case_and_says_what_is_missing() {
    let folder = Folder::new();
    folder
        .write("Cargo.toml", read("Cargo.toml"))
        .write("bin/two.rs", "fn main() { println!(\"2\"); }");
    folder.write("testdata/two/1.in", "1").write("testdata/two/1.out", "2");
    folder.script("testdata/two/BRUTE.sh", "echo 2; exit 9").write("testdata/two/generator.py", "");
    folder.hanoi("--golden two").expect(0, &["was stressed", "no generator"]);
    folder
        .script("testdata/two/Gen.sh", "echo $1")
        .hanoi("--golden two")
        .expect(2, &["BRUTE.sh is at fault"]);
}

#[test]
#[ignore = "needs rustc"]
fn an_overflow_in_rust_is_named_with_its_line() {
    let folder = tools();
    let rust = |body: &str| {
        let read =
            "let n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
        format!("fn main() {{ {read}\nprintln!(\"{{}}\", {body}); }}")
    };
    folder.script("gen", "echo $(($1 / 2 + 1073741824))");
    for body in ["n + n", "[n, n].iter().sum::<i32>()"] {
        folder.write("a.rs", rust(body)).write("b.rs", rust(body));
        is_refused(
            &folder,
            "stress a.rs --gen gen --against b.rs",
            &["brute force b.rs", "panic at b.rs:2", "overflow"],
        );
    }
    let hint = ["WA", "overflow checks on", "panic at a.rs:2"];
    folder.hanoi("stress a.rs --gen gen --against brute").expect(1, &hint);
    folder.hanoi("test a.rs --dir failures").expect(1, &hint);
    folder
        .write("a.rs", rust("n"))
        .hanoi("test a.rs --dir failures")
        .expect(1, &[])
        .lacks(&["overflow"]);
}

#[test]
#[ignore = "needs g++ and python3"]
fn the_habits_of_real_tools_are_caught() {
    let folder = tools();
    let cpp = |body: &str| {
        format!("#include <iostream>\n#include <random>\nint main(int, char **seed) {{ {body} }}")
    };
    let draw = "std::default_random_engine engine(atoi(seed[1])); std::cout << std::uniform_int_distribution<>(1, 8)(engine);";
    folder.write("gen.cpp", cpp(draw));
    let call = "stress mine --gen gen.cpp --against brute --cases 200 --seed 1";
    folder.hanoi(call).expect(0, &["8 cases passed"]);

    // A linker that cannot link statically must do too.
    folder.script("bin/g++", r#"case "$*" in *-static*) echo cannot find -lc >&2; exit 1; esac; PATH=${PATH#*:} exec g++ "$@""#);
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    folder.call(call).env("PATH", path).run().expect(0, &["8 cases passed"]);

    folder.write(
        "b.cpp",
        cpp(r#"freopen("task.inp", "r", stdin); int n = 0; std::cin >> n; std::cout << 2 * n;"#),
    );
    is_refused(&folder, "stress mine --gen gen --against b.cpp", &["never read", "task.inp"]);
    folder.write(
        "gen.py",
        "import random, time\nrandom.seed(int(time.time()))\nprint(random.randint(1, 999))",
    );
    is_refused(
        &folder,
        "stress mine --gen gen.py --against brute",
        &["random.seed(int(sys.argv[1]))"],
    );
    let crash = "threading.Thread(target=lambda: 1 / (int(sys.argv[1]) % 97)).start()";
    folder
        .write("gen.py", format!("import sys, threading\nprint(int(sys.argv[1]) % 999)\n{crash}"));
    is_refused(
        &folder,
        "stress mine --gen gen.py --against brute --seed 1",
        &["ZeroDivisionError"],
    );
}
