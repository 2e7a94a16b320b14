//! The user's own generator, brute force and checker.

use crate::support::{names_in, read, Folder};

const STRESS: &str = "stress mine --gen gen --against brute --seed 1 --cases 8";

/// The task is to count the words of a line, of which the seed makes 1 to 9.
fn tools() -> Folder {
    let folder = Folder::new();
    folder.script("gen", "echo $(seq $(($1 % 9 + 1)) | sed s/$/.$1/)");
    folder.script("brute", "wc -w").script("mine", "read line; set -- $line; echo $#");
    folder
}

#[test]
fn a_brute_force_may_be_slower_than_the_limit() {
    let folder = Folder::new();
    folder.script("gen", "echo $1").script("mine", "echo 1");
    folder.script("brute", "i=0; while [ $i -lt 500000 ]; do i=$((i + 1)); done; echo 1");
    folder
        .hanoi("stress mine --gen gen --against brute --cases 1 --time-limit 0.1")
        .expect(0, &["AC "]);
}

#[test]
fn stress_needs_no_brute_force() {
    let folder = Folder::new();
    folder.script("gen", "echo $(($1 % 90 + 10))").script("mine", "read n; echo 1 $((n - 1))");
    folder.script("checker", r#"read a b < "$2"; [ ! -s "$3" ] && [ $((a + b)) = $(cat "$1") ]"#);
    let call = "stress mine --gen gen --cases 20";
    folder.hanoi(call).expect(0, &["RAN", "No output was compared", "Slowest case: 0."]);
    folder.hanoi(&format!("{call} --json")).gives("RAN");
    folder.hanoi(&format!("{call} --checker checker")).expect(0, &["AC "]);
    folder
        .write("tests/1.in", "5")
        .hanoi("test mine --dir tests --checker checker")
        .expect(0, &["AC "]);

    folder.script("mine", "echo 1 1");
    for call in [call, "test mine --dir tests", "test mine --dir failures"] {
        folder
            .hanoi(&format!("{call} --checker checker"))
            .expect(1, &["WA", "the checker's ANSWER"]);
    }
    folder
        .script("mine", "exit 3")
        .hanoi(&format!("{call} --out crashes"))
        .expect(1, &["RE ", "write its answer to crashes/mine-1.out"]);
    assert_eq!(names_in(folder.path("crashes")), ["mine-1.in"]);
}

#[test]
fn a_right_solution_passes_without_an_id() {
    let folder = tools();
    folder.hanoi(STRESS).expect(0, &["8 cases passed"]).has_no_notes();
    folder.hanoi("stress --gen gen --against brute --cases 2 -- wc -w").expect(0, &["2 cases"]);
    folder.hanoi("stress mine --against brute").expect(2, &["--gen"]).lacks(&["Did you mean"]);
    folder.hanoi(&format!("{STRESS} --max-n 3")).expect(2, &["--max-n"]);
}

#[test]
#[ignore = "looks for a shorter failure several times"]
fn a_failure_comes_back_short_and_its_commands_repeat_it() {
    let folder = tools();
    folder.script("mine", "read line; set -- $line; echo $(($# > 3 ? 3 : $#))");
    let ran =
        folder.hanoi(STRESS).expect(1, &["WA  on mine", "shortest failure found", "golden case"]);
    assert_eq!(folder.read("failures/mine-1.out"), "4\n");
    assert_eq!(ran.repeats().len(), 2);
    for command in ran.repeats() {
        folder.shell(command).expect(1, &["WA", "mine-1"]);
    }
    let first = |jobs| folder.hanoi(&format!("{STRESS} --json --jobs {jobs}")).field("cases_run");
    assert_eq!(first(1), first(5));
}

#[test]
fn the_tool_at_fault_is_named_with_the_seed_and_the_cause() {
    let faults = [
        ("gen", "echo broken >&2; exit 4", "broken"),
        ("gen", "true", "printed nothing"),
        ("gen", "exec yes", "printed more than 64 MB"),
        ("gen", r"printf '\377'", "not UTF-8"),
        ("brute", "kill -SEGV $$", "SIGSEGV"),
        ("checker", "echo bad answer; exit 3", "bad answer"),
        ("checker", "echo 'Traceback (most recent call last):' >&2; exit 1", "Traceback"),
    ];
    for (tool, script, cause) in faults {
        let folder = tools();
        folder.script("checker", "true").script(tool, script);
        let blame = format!("{tool} is at fault");
        let ran = folder.hanoi(&format!("{STRESS} --checker checker"));
        ran.expect(2, &[&blame, "seed 1, for which the generator gets ", cause]);
        assert!(!folder.path("failures").exists());
    }
}

#[test]
#[ignore = "needs gcc, and waits for seconds"]
fn a_tool_that_hangs_or_does_not_build_is_named() {
    let folder = tools();
    folder.write("typo.c", "int main() { oops; }");
    folder
        .hanoi(&format!("{STRESS} --checker typo.c"))
        .expect(2, &["checker typo.c is at fault", "oops"]);
    folder
        .script("gen", "while :; do :; done")
        .hanoi(STRESS)
        .expect(2, &["gen is at fault", "TLE"]);
}

#[test]
fn copies_of_one_input_are_one_case() {
    let folder = tools();
    folder.script("gen", "echo a $(($1 % 2))");
    folder.hanoi(STRESS).expect(0, &[" 2 cases passed", "not counting 6 repeats"]).has_no_notes();
    assert_eq!(folder.hanoi(&format!("{STRESS} --json")).field("cases_run"), "2");
}

#[test]
fn with_a_built_in_id_the_reference_answers_and_holds_the_generator_to_the_statement() {
    let folder = Folder::new();
    let stress = |script, solution| {
        folder
            .script("gen", script)
            .hanoi_on_reference("stress tioj1355 --gen gen --cases 40 --seed 1", solution)
    };
    stress("echo $(($1 % 3 + 5))", "tioj1355").expect(0, &["3 cases passed"]);
    stress("echo $(($1 % 3 + 5))", "tioj1356").expect(1, &["Input: 1\n"]);
    stress("echo x", "tioj1355").expect(2, &["generator gen is at fault", "found \"x\""]);
    stress("echo 11", "tioj1355").expect(2, &["generator gen is at fault", "beyond the statement"]);
}

#[test]
fn a_checker_has_testlibs_arguments_and_statuses() {
    let folder = tools();
    folder.write("tests/1.in", "a b").write("tests/1.ans", "two");
    let verdicts = [
        (r#"[ "$(cat "$1" "$2" "$3" | xargs)" = "a b 2 two" ]"#, 0, &["AC "][..]),
        ("echo not a word >&2; exit 1", 1, &["WA ", "the checker says: not a word"]),
        ("echo no digits; exit 2", 1, &["PE ", "no digits"]),
        ("exit 7", 2, &["checker checker is at fault", "status: 7"]),
    ];
    for (script, status, words) in verdicts {
        folder
            .script("checker", script)
            .hanoi("test mine --dir tests --checker checker")
            .expect(status, words);
    }
}

#[test]
fn the_files_of_an_id_stand_for_the_options() {
    let folder = tools();
    folder
        .write("Cargo.toml", read("Cargo.toml"))
        .write("testdata/words/gen.in", "a")
        .write("testdata/words/gen.out", "1");
    folder.hanoi("stress words mine").expect(2, &["gen.* and brute.* in testdata/words/"]);
    folder.script("testdata/words/gen.sh", "echo $1 a").script("testdata/words/brute.sh", "wc -w");
    folder.hanoi("stress words mine --cases 5").expect(0, &["5 cases passed"]);
    folder.hanoi("test words mine --input a").expect(0, &["AC "]);
    folder
        .script("testdata/words/checker.sh", r#"cmp -s "$2" "$3""#)
        .hanoi("test words -- echo 2")
        .expect(1, &["WA "]);
    folder
        .script("testdata/words/gen.bash", "")
        .hanoi("stress words mine")
        .expect(2, &["keep one"]);
}

#[test]
#[ignore = "needs g++, python3, Java, Go and Node"]
fn a_tool_may_import_the_files_beside_it() {
    let generators = [
        ("gen.cpp", "#include \"lib.h\"\nint main(int, char **seed) { say(seed[1]); }"),
        ("gen.py", "import lib, sys\nprint(lib.WORD, sys.argv[1])"),
        ("gen.java", "class Gen { public static void main(String[] seed) { Lib.say(seed[0]); } }"),
        ("gen.go", "package main\nimport \"os\"\nfunc main() { say(os.Args[1]) }"),
        ("gen.js", "console.log(require('./lib.js'), process.argv[2])"),
    ];
    let folder = tools();
    folder.write("t/lib.h", "#include <cstdio>\nvoid say(char *word) { puts(word); }");
    folder.write("t/lib.py", "WORD = 'b'").write("t/lib.js", "module.exports = 'a'");
    folder.write(
        "t/Lib.java",
        "class Lib { static void say(String word) { System.out.println(word); } }",
    );
    folder.write(
        "t/lib.go",
        "package main\nimport \"fmt\"\nfunc say(word string) { fmt.Println(word) }",
    );
    folder.write("t/other.go", "package main\nfunc main() {}");
    for (name, code) in generators {
        folder.write(&format!("t/{name}"), code);
        folder
            .hanoi(&format!("stress mine --gen t/{name} --against brute --cases 60"))
            .expect(0, &["60 cases passed"]);
    }
}

#[test]
fn a_saved_name_is_free_among_the_golden_cases_too() {
    let folder = Folder::new();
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
    folder.hanoi("--golden two").expect(0, &["No stress test", "no generator"]);
    folder
        .script("testdata/two/Gen.sh", "echo $1")
        .hanoi("--golden two")
        .expect(2, &["BRUTE.sh is at fault"]);
}
