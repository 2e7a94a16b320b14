//! The options of comparison, and `options.txt`.

use crate::support::{read, Folder, Ran, Run};

/// Each row is: answer | output | options | verdict.
const COMPARISONS: &str = "\
1.5 | 1.5000009 | --tolerance 1e-6 | AC
0.1 | 0.100001 | --tolerance 1e-6 | AC
0.1 | 0.1000011 | --tolerance 1e-6 | WA
1000000000 | 1.000000999e9 | --tolerance 1e-6 | AC
0 / 2 | -0.0000001 2.0 | --tolerance 1e-6 | AC
9007199254740993 | 9007199254740992 | --tolerance 0 | WA
1 | nan | --tolerance 0.9 | WA
1e308 | inf | --tolerance 0.9 | WA
inf | 1e999 | --tolerance 0.9 | WA
1000000.0 | 1000000.9 | --tolerance 1e-6 | AC
1000000.0 | 1000000.9 | --abs-tolerance 1e-6 | WA
Yes / 1000000.0 | yes 1000000.000001 | --abs-tolerance 1e-6 --ignore-case | AC
nan x | nan x | --tolerance 1e-6 | AC
Yes 1 | yes 1.0 | --tolerance 1e-6 | WA
Yes 1 | yes 1.0 | --tolerance 1e-6 --ignore-case | AC
1 2 | 1 2 3 | --tolerance 1e-6 | WA
ДА Yes | да YES | --ignore-case | AC
a b | A / B | --ignore-case | PE
a b | A / B | --ignore-case --ignore-spaces | AC
a b / c |  / a   b c | --ignore-spaces | AC
a b | ab | --ignore-spaces | WA
1.0 | 1 | --ignore-spaces --ignore-case | WA";

/// A checkout with the problem `own`, whose one case has this answer.
fn own(answer: &str) -> Folder {
    let folder = Folder::new();
    folder.write("Cargo.toml", read("Cargo.toml")).write("testdata/own/a.in", "1");
    folder.write("testdata/own/a.out", answer).script("mine", "cat output");
    folder
}

fn compare(answer: &str, output: &str, options: &str) -> Ran {
    own(answer).write("output", output).hanoi(&format!("test own mine {options}"))
}

#[test]
fn the_three_options_of_comparison_combine() {
    for row in COMPARISONS.lines() {
        let row = row.replace(" / ", "\n");
        let [answer, output, options, verdict] = Vec::from_iter(row.split(" | "))[..] else {
            panic!("{row}")
        };
        let ran = compare(answer, &format!("{output}\n"), &format!("{options} --json"));
        assert_eq!(ran.field("verdict"), verdict, "{row}");
        ran.has_no_notes();
    }
}

#[test]
fn a_failure_of_one_kind_names_its_option() {
    compare("0.333333", "0.3333333333", "").expect(1, &["passes with --tolerance 1e-6."]);
    compare("Yes", "YES", "").expect(1, &["passes with --ignore-case."]);
    compare("1 2", "1\n2", "").expect(1, &["passes with --ignore-spaces."]);
    compare("Yes 0.5", "yes 0.50", "").expect(1, &["with --tolerance 1e-6 --ignore-case."]);
    for (answer, output, options) in
        [("10000000", "10000001", ""), ("0.5", "0.6", ""), ("a", "A", "--exact")]
    {
        compare(answer, output, options).expect(1, &[]).lacks(&["passes with"]);
    }
}

#[test]
fn the_difference_is_shown_at_the_first_word_that_really_differs() {
    let shown = "\
  expected                  0.25 0.125
  got                            0.2 7
                                 ^";
    compare("0.5\n0.25 0.125\n7", "0.50 0.250\n\n0.2 7", "--tolerance 1e-6")
        .expect(1, &["line 3: found \"0.2\", where the answer has \"0.125\"", shown]);
    compare("a b", "a", "--ignore-spaces").expect(1, &["found nothing", "(the end)"]);
}

#[test]
fn a_loose_comparison_is_refused_where_something_else_decides() {
    let folder = own("1");
    folder.script("checker", "true");
    for (call, fault) in [
        ("test own mine --tolerance -1", "--tolerance must be a number from 0"),
        ("test own mine --tolerance nan", "--tolerance must be"),
        ("test own mine --ignore-case --exact", "--ignore-case cannot be combined with --exact"),
        ("test own mine --ignore-spaces --checker checker", "combined with a checker"),
        ("test own mine --abs-tolerance 0 --exact", "--abs-tolerance cannot be combined"),
        ("test own mine --abs-tolerance 0 --tolerance 0", "cannot be combined with --tolerance"),
        ("stress boj11729 mine --tolerance 0", "combined with a built-in reference"),
    ] {
        folder.hanoi(call).expect(2, &[fault]);
    }
}

#[test]
fn a_tolerance_from_one_up_is_refused_with_what_it_likely_means() {
    for (options, advice) in [
        ("--tolerance 1e6", "give --tolerance 1e-6."),
        ("--tolerance 6", "For 6 decimals, give --tolerance 1e-6."),
        ("--abs-tolerance 5000", "give --abs-tolerance 5e-3."),
        ("--tolerance 1", "give --tolerance 1e-1."),
        ("--abs-tolerance 2.5", "\"2.5\". A larger error needs a checker"),
    ] {
        compare("1", "1", options).expect(2, &["from 0 to below 1", advice]);
    }
}

#[test]
fn either_tolerance_of_the_call_replaces_that_of_the_file() {
    let folder = own("1000000.0");
    folder.write("output", "1000000.9").write("testdata/own/options.txt", "--abs-tolerance 1e-6");
    folder.hanoi("test own mine").expect(1, &["WA"]);
    folder.hanoi("test own mine --tolerance 1e-6").expect(0, &[]);
    folder.write("testdata/own/options.txt", "--tolerance 1e-6");
    folder.hanoi("test own mine --abs-tolerance 1e-6").expect(1, &["WA"]);
}

#[test]
fn the_file_may_continue_a_line_and_name_the_home_folder() {
    let folder = own("a b");
    folder.write("bin/own.rs", r#"fn main() { if cfg!(x = "a b") { println!("a b") } }"#);
    let home = std::env::var("HOME").unwrap();
    folder.script("compiler", &format!("HOME='{home}' exec rustc \"$@\""));
    let options = "--compiler ~/compiler \\\r\n  --flag \"--cfg=x=\\\"a b\\\"\"";
    folder.write("testdata/own/options.txt", options);
    folder.call("test own").env("HOME", folder.path("")).run().expect(0, &["1 of 1"]);
}

#[test]
fn the_file_holds_options_and_the_call_wins() {
    let folder = own("0.5");
    let options = "\u{feff}# From the statement\r\n\r\n--time-limit 7 --memory-limit\r\n99 # MB\r--tolerance=0.1 --flag '-C x'";
    folder.write("testdata/own/options.txt", options).write("output", "0.55");
    folder.hanoi("test own mine").expect(0, &["of 7 s", "of 99 MB"]).has_no_notes();
    folder.hanoi("test own mine --time-limit 8").expect(0, &["of 8 s", "of 99 MB"]);
    folder.hanoi("test own mine --tolerance 0.01").expect(1, &["WA"]);
    folder.hanoi("test own mine --exact").expect(1, &["WA"]);
    folder.script("testdata/own/gen.sh", "echo $1").script("testdata/own/brute.sh", "echo 0.5");
    folder.hanoi("stress own mine --cases 3").expect(0, &["3 cases passed"]);

    let rust = "fn main() { if cfg!(mine) { println!(\"0.5\") } }";
    folder.write("bin/own.rs", rust).write("other.rs", rust);
    folder.write("testdata/own/options.txt", "--flag \"--cfg=mine\" --time-limit 9");
    folder
        .hanoi("--golden own")
        .expect(0, &["Slowest: a,", "of 9 s", "100 generated cases passed"]);
    folder.hanoi("test own other.rs").expect(1, &["WA"]);
}

#[test]
fn the_file_is_found_in_any_letter_case() {
    let folder = own("1");
    folder.write("testdata/own/Options.TXT", "--time-limit 7").write("output", "1\n");
    folder.hanoi("test own mine").expect(0, &["of 7 s"]).has_no_notes();
}

#[test]
fn a_bad_option_is_named_with_its_file_and_line() {
    for (line, fault) in [
        ("--seed 1", "there is no option --seed"),
        ("--time-limit 1s", "--time-limit must be a number"),
        ("--time-limit", "--time-limit must be followed by SECONDS"),
        ("time-limit 1", "\"time-limit\" is not an option"),
        ("--memory-limit 9", "--memory-limit is given twice"),
        ("--flag 'a b", "the quote ' is not closed"),
        ("--exact --ignore-case", "--ignore-case cannot be combined"),
    ] {
        let folder = own("1");
        folder.write("bin/own.rs", "");
        folder.write("testdata/own/options.txt", format!("--memory-limit 99\n# --x\n{line}\n\n"));
        for call in ["test own mine", "stress own mine", "--golden own"] {
            folder.hanoi(call).expect(2, &[&format!("own/options.txt, line 3: {fault}")]);
        }
    }
}

#[test]
fn the_defaults_give_way_to_the_problems_file_as_that_does_to_the_command_line() {
    let folder = own("0.5");
    folder.write("output", "0.55\n");
    folder.write("testdata/options.txt", "--time-limit 7 --memory-limit 99 --tolerance 0.1");
    folder.hanoi("test own mine").expect(0, &["of 7 s", "of 99 MB"]);
    folder.write("testdata/own/options.txt", "--time-limit 8");
    folder.hanoi("test own mine").expect(0, &["of 8 s", "of 99 MB"]);
    folder.hanoi("test own mine --memory-limit 98").expect(0, &["of 8 s", "of 98 MB"]);
    for options in ["--exact", "--abs-tolerance 0.01"] {
        folder.write("testdata/own/options.txt", options).hanoi("test own mine").expect(1, &["WA"]);
    }
    folder.write("testdata/own/options.txt", "").script("testdata/own/checker.sh", "exit 2");
    folder.write("output", "1").hanoi("test own mine --input 1").expect(1, &["PE"]);

    folder.write("testdata/options.txt", "\n--time-limit x");
    folder.hanoi("test own mine").expect(2, &["testdata/options.txt, line 2"]);
    folder.write("testdata/boj11729/a.in", "1").write("testdata/boj11729/a.out", "1\n1 3");
    folder.hanoi_on_reference("test boj11729 --case a", "boj11729").expect(0, &[]);
}
