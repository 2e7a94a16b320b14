//! What the files of `bin/` that have a reference must do, beyond passing their cases.

#[cfg(target_os = "linux")]
use super::binaries::expect_a_full_disk_error;
use super::binaries::{binary, expect_refusal, run};
use crate::support::{names_in, problem_ids, project, read, wait_until, Folder, Ran, Run, PATIENT};
use std::io::Write;
use std::process::Stdio;

const DIVIDER: &str = "// ---- The solution ends here.";

/// Whether a stress run tries inputs that the golden test has not.
#[derive(PartialEq)]
enum Inputs {
    Few,
    Many,
}

macro_rules! house_rules {
    ($($id:ident: $inputs:ident,)*) => {
        const IDS: &[&str] = &[$(stringify!($id)),*];
        $(#[test] fn $id() { check(stringify!($id), Inputs::$inputs) })*
    };
}

house_rules! {
    boj11729: Few,
    boj1914: Few,
    boj23250: Many,
    cf392b: Many,
    demo_abc: Few,
    demo_stacks: Few,
    hackerrank_gena: Many,
    kattis_thathanoi: Many,
    leetcode509: Few,
    luogu1096: Few,
    luogu1242: Many,
    luogu1573: Many,
    luogu1760: Many,
    luogu4285: Many,
    sgu202: Many,
    tioj1355: Few,
    tioj1356: Few,
    zoj2954: Many,
}

#[test]
fn every_problem_with_a_reference_has_cases_and_a_wrong_solution_and_is_listed_here() {
    for id in problem_ids() {
        assert!(project(&format!("testdata/{id}/wrong")).is_dir(), "add testdata/{id}/wrong/");
        let has_its_own_file = project(&format!("bin/{id}.rs")).exists();
        assert_eq!(IDS.contains(&&*id), has_its_own_file, "{id}");
    }
}

fn check(id: &str, inputs: Inputs) {
    let folder = Folder::new();
    let mut test = folder.call(&format!("test {id} --exact {PATIENT}"));
    test.current_dir(project("")).arg(binary(id)).run().expect(0, &[]).has_no_notes();
    if inputs == Inputs::Many {
        let mut stress =
            folder.call(&format!("stress {id} --seed 1 --cases 200 --exact {PATIENT}"));
        stress.arg(binary(id)).run().expect(0, &[]).has_no_notes();
    }
    let (input, output) = sample(id);
    any_layout_gives_the_same_output(id, &input, &output);
    answers_before_the_input_ends(id, &input, &output);
    bad_input_gets_one_line_with_the_cause_and_the_range(id);
    #[cfg(target_os = "linux")]
    expect_a_full_disk_error(id, &input);
    can_be_pasted(id);
}

fn sample(id: &str) -> (String, String) {
    let folder = format!("testdata/{id}");
    let names = names_in(project(&folder));
    let mut stems = names.iter().filter_map(|file| file.strip_suffix(".in"));
    let stem = stems.find(|stem| stem.starts_with("sample")).expect("`hanoi info` needs a sample");
    (read(&format!("{folder}/{stem}.in")), read(&format!("{folder}/{stem}.out")))
}

fn any_layout_gives_the_same_output(name: &str, input: &str, output: &str) {
    let layouts = [
        input.replace('\n', "\r\n"),
        format!("\u{feff}{input}"),
        format!("\u{feff}\r\n \n\t{}\n\n", input.replace(' ', "  \t").replace('\n', " \n\n ")),
        input.trim_end().to_string(),
        input.replace('\n', " "),
    ];
    for layout in layouts {
        assert_eq!(run(name, &layout).expect(0, &[]).stdout, output, "on the input {layout:?}");
    }
}

fn answers_before_the_input_ends(name: &str, input: &str, output: &str) {
    let folder = Folder::new();
    let mut child = folder.command(&binary(name)).stdin(Stdio::piped()).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(input.as_bytes()).unwrap();
    wait_until(&format!("{name} answers without waiting for the input to end"), || {
        child.try_wait().unwrap().is_some()
    });
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).stdout, output);
}

fn bad_input_gets_one_line_with_the_cause_and_the_range(name: &str) {
    let inputs: [(&[u8], &str); 7] = [
        (b"", "the end of the input"),
        (b"\xEF\xBB\xBF \r\n", "the end of the input"),
        (b"three\n", "\"three\""),
        (b"-3\n", "\"-3\""),
        (b"3.5\n", "\"3.5\""),
        (b"\x1b[2J\xff\n", "\\u{1b}[2J"),
        (&[b'9'; 100_000], "9999"),
    ];
    for (input, cause) in inputs {
        assert_eq!(expect_refusal(name, input, &["must be a whole number from ", cause]), "");
    }
}

fn can_be_pasted(name: &str) {
    let source = read(&format!("bin/{name}.rs"));
    for word in ["unsafe", "std::os", "thread", "hanoi::", "include!"] {
        assert!(!source.contains(word), "bin/{name}.rs uses {word}");
    }
    for heading in ["\n// Input:  ", "\n// Output: ", "\n// Idea: ", "\n// Cost: "] {
        assert!(source.contains(heading), "the header of bin/{name}.rs lacks {heading:?}");
    }
    // On LeetCode there is no input to read.
    if name == "leetcode509" {
        return;
    }
    // Comparing with most files, not with all, keeps one changed file from failing the others.
    let own = common_lines(name);
    let alike = IDS.iter().filter(|other| common_lines(other) == own).count();
    assert!(
        own.is_some() && 2 * alike > IDS.len(),
        "bin/{name}.rs must end in the same lines as the others, from {DIVIDER:?} on"
    );
}

fn common_lines(name: &str) -> Option<String> {
    Some(read(&format!("bin/{name}.rs")).split_once(DIVIDER)?.1.to_string())
}
