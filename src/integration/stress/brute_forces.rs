//! Brute forces that do no work are named, and those that only look so are not.

use super::doubling::{in_rust, is_refused, tools, STRESS};
use crate::support::{read, Run};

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
fn a_solution_is_not_compared_with_its_own_file() {
    let folder = tools();
    for call in
        ["stress mine --gen gen --against ./mine", "stress --gen gen --against mine -- sh mine"]
    {
        is_refused(&folder, call, &["the solution's own file"]);
    }
}

#[test]
fn an_overflow_in_rust_is_named_with_its_line() {
    let folder = tools();
    let rust = |value: &str| in_rust(&format!("println!(\"{{}}\", {value});"));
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
#[ignore = "tries a thousand inputs"]
fn a_brute_force_must_print_for_some_input_before_a_solution_fails_against_it() {
    let folder = tools();
    folder.script("brute", "read n; echo $((n + n)) > task.out");
    is_refused(
        &folder,
        STRESS,
        &["brute force brute", "printed nothing", "task.out", "echo $answer"],
    );

    folder.write("Cargo.toml", read("Cargo.toml")).script("testdata/two/brute.sh", "true");
    folder.write("testdata/two/1.in", "1").write("testdata/two/1.out", "2");
    is_refused(&folder, "test two mine --input 3", &["brute.sh", "printed nothing"]);

    folder.script("brute", "read n; [ $((n % 50)) = 0 ] && echo yes; true");
    folder.script("mine", "echo yes").hanoi(&format!("{STRESS} --json")).gives("WA");
}

#[test]
fn a_run_of_empty_answers_compares_nothing() {
    let folder = tools();
    let rarely = "read n; [ $n = 1001 ] && echo yes; true";
    folder.script("brute", rarely).script("mine", rarely);
    folder.hanoi(STRESS).expect(0, &["Every answer of the brute force was empty"]);
    folder.hanoi(&format!("{STRESS} --json")).gives("RAN");
    folder
        .script("gen", "echo $(($1 % 999 + 1000))")
        .hanoi(&format!("{STRESS} --json"))
        .gives("AC");

    folder.write("Cargo.toml", read("Cargo.toml")).script("testdata/rare/brute.sh", rarely);
    folder.write("some/1.in", "1").hanoi("test rare mine --dir some --json").gives("RAN");
    folder.write("some/2.in", "1001").hanoi("test rare mine --dir some --json").gives("AC");
    folder.write("own/1.in", "1").write("own/1.out", "");
    folder.hanoi("test rare mine --dir own --json").gives("AC");
}

#[test]
fn one_input_gives_the_brute_force_no_other() {
    let folder = tools();
    let log = r#"read n; echo $n >> "$LOG"; echo $((n + n))"#;
    folder.write("Cargo.toml", read("Cargo.toml")).script("testdata/two/brute.sh", log);
    folder.write("testdata/two/1.in", "999").write("testdata/two/1.out", "1998");
    let test = |call| folder.call(call).env("LOG", folder.path("log")).run();
    test("test two mine --input 4 --json").gives("AC");
    assert_eq!(folder.read("log"), "4\n");
    test("test two testdata/two/brute.sh --input 7 --json").gives("RAN");
}

#[test]
fn a_brute_force_that_means_to_wrap_is_told_how() {
    let folder = tools();
    let call = "stress mine --gen gen --against b.rs --cases 9";
    folder.write("b.rs", in_rust("let x = 2 * n as u32 + 1; println!(\"{}\", x + !0);"));
    is_refused(&folder, call, &["overflow checks on", "a.wrapping_add(b)"]);
    folder.write("b.rs", folder.read("b.rs").replace("x + !0", "x.wrapping_add(!0)"));
    folder.hanoi(call).expect(0, &["passed"]);
}

#[test]
fn an_output_that_is_identical_to_the_brute_forces_is_accepted_whatever_its_line_ends() {
    let folder = tools();
    folder.script("checker", r#"cmp -s "$2" "$3""#);
    for format in ["%s", r"%s\r\n", r"%s \n\n"] {
        let script = format!("read n; printf '{format}' $((2 * n))");
        folder.script("mine", &script).script("brute", &script);
        for options in ["", "--exact", "--checker checker"] {
            folder.hanoi(&format!("{STRESS} {options}")).expect(0, &["AC "]).has_no_notes();
        }
    }
    folder.script("brute", "read n; printf $((2 * n))").script("mine", "read n; echo $((2 * n))");
    folder.hanoi(&format!("{STRESS} --exact")).expect(0, &["AC "]).has_no_notes();
}
