//! The golden harness: one test for each ID, which stops at the first thing that is wrong.

use crate::support::*;
use std::io::Write;
use std::process::Stdio;

test_each_id!(check);

const DIVIDER: &str = "// ---- From here on, every file has the same lines";

fn check(id: &str) {
    if !has_reference(id) {
        expect_a_binary(id);
        return judge(id, id, "test");
    }
    let name = submission_of(id);
    expect_a_binary(&name);
    judge(id, &name, &format!("test --fail-fast --exact {PATIENT}"));
    // With one number of at most 200 values as the input, `test` has already tried them all.
    if !has_few_inputs(id) {
        judge(id, &name, &format!("stress --seed 1 --cases 200 --exact {PATIENT}"));
    }
    let (input, output) = sample(id);
    any_layout_gives_the_same_output(&name, &input, &output);
    // Where more of the same may follow, only the end of the input tells that it does not.
    let is_open_ended = is_valid(id, &input.repeat(2));
    if !is_open_ended {
        answers_before_the_input_ends(&name, &input, &output);
    }
    bad_input_gets_one_line_with_the_cause_and_the_range(&name, is_open_ended);
    #[cfg(target_os = "linux")]
    expect_a_full_disk_error(&name, &input);
    can_be_pasted(&name);
    if !project(&format!("testdata/{id}/wrong")).is_dir() {
        fail(&format!("{id} has a reference, so put a wrong solution in testdata/{id}/wrong/"));
    }
}

/// An old binary may still lie in `target/`, so the manifest is what counts.
fn expect_a_binary(name: &str) {
    if !project(&format!("bin/{name}.rs")).is_file() {
        fail(&format!("testdata/{name}/ has no submission: write bin/{name}.rs, or remove it"));
    }
    if manifest_path(name).is_none() {
        fail(&format!(
            "bin/{name}.rs has no [[bin]] entry, so it was not run. Add this to Cargo.toml:\n\n\
             [[bin]]\nname = \"{name}\"\npath = \"bin/{name}.rs\"\ntest = false"
        ));
    }
}

/// The file that `Cargo.toml` makes this binary from.
fn manifest_path(name: &str) -> Option<String> {
    let manifest = read("Cargo.toml");
    let lines = manifest.lines().map(|line| line.split('#').next().unwrap_or_default());
    let plain = Vec::from_iter(lines).join("\n").replace([' ', '\t'], "").replace('\'', "\"");
    let is_it = |entry: &&str| entry.contains(&format!("\nname=\"{name}\""));
    let entry = plain.split("\n[").filter(|entry| entry.starts_with("[bin]]")).find(is_it)?;
    Some(entry.split_once("\npath=\"")?.1.split('"').next()?.to_string())
}

fn has_few_inputs(id: &str) -> bool {
    let list = Folder::new().hanoi("list").stdout;
    let line = list.lines().find(|line| line.starts_with(&format!("{id} ")));
    let most = line.and_then(|line| line.split_once(" MB ")?.1.split_once("..")?.1.parse().ok());
    let has_one_number = sample(id).0.split_whitespace().count() == 1;
    has_one_number && most.is_some_and(|most: u32| most <= 200)
}

fn is_valid(id: &str, input: &str) -> bool {
    let folder = Folder::new();
    folder.feed(&mut folder.call(&format!("answer {id}")), input).status == 0
}

fn sample(id: &str) -> (String, String) {
    let folder = format!("testdata/{id}");
    let names = names_in(project(&folder));
    let mut stems = names.iter().filter_map(|file| file.strip_suffix(".in"));
    let Some(stem) = stems.find(|stem| stem.starts_with("sample")) else {
        fail(&format!("{id} has a reference, so it needs {folder}/sample.in for `hanoi info`"));
    };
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

fn bad_input_gets_one_line_with_the_cause_and_the_range(name: &str, may_be_empty: bool) {
    let inputs: [(&[u8], &str); 7] = [
        (b"", "the end of the input"),
        (b"\xEF\xBB\xBF \r\n", "the end of the input"),
        (b"three\n", "\"three\""),
        (b"-3\n", "\"-3\""),
        (b"3.5\n", "\"3.5\""),
        (b"\x1b[2J\xff\n", "\\u{1b}[2J"),
        (&[b'9'; 100_000], "9999"),
    ];
    for &(input, cause) in &inputs[if may_be_empty { 2 } else { 0 }..] {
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
    // Comparing with most files, not with all, keeps one changed file from failing the others.
    let own = common_lines(name);
    let mut all = problem_ids();
    all.retain(|id| manifest_path(id).is_some());
    let alike = all.iter().filter(|other| common_lines(other) == own).count();
    assert!(
        own.is_some() && 2 * alike > all.len(),
        "bin/{name}.rs must end in the same lines as the others, from {DIVIDER:?} on"
    );
}

fn common_lines(name: &str) -> Option<String> {
    // The wrapper of a function includes them.
    let included = r#"include!(concat!(env!("OUT_DIR"), "/ending.rs"));"#.to_string() + "\n";
    let ending = include_str!(concat!(env!("OUT_DIR"), "/ending.rs"));
    let source = read(&manifest_path(name)?).replace(&included, ending);
    Some(source.split_once(DIVIDER)?.1.to_string())
}

#[test]
fn every_problem_with_a_reference_gets_a_test() {
    for id in problem_ids() {
        let is_there = |path: String| project(&path).exists();
        let has_a_test = is_there(format!("testdata/{id}")) || is_there(format!("bin/{id}.rs"));
        assert!(has_a_test, "{id} has no cases: put sample.in and sample.out in testdata/{id}/");
    }
}

/// The same from the text that is pasted, compiled alone as on a judge.
mod pasted {
    use crate::support::*;

    test_each_id!(
        #[ignore = "compiles the file again"]
        check
    );

    fn check(id: &str) {
        let folder = Folder::new();
        if has_reference(id) {
            folder.hanoi(&format!("test {id} --exact {PATIENT}")).expect(0, &["built into hanoi"]);
        } else {
            folder.call("test").arg(id).arg(project(&format!("bin/{id}.rs"))).run().expect(0, &[]);
        }
    }
}
