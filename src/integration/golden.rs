//! The golden harness: one test for each problem, which stops at the first thing that is wrong.

use crate::support::*;
use std::fs;
use std::io::Write;
use std::process::Stdio;

test_each_problem!(check);

const DIVIDER: &str = "// ---- From here on, every file has the same lines";

fn check(id: &str) {
    let name = submission_of(id);
    judge(id, &name, "test --fail-fast");
    // With one number of at most 100 values as the input, `test` has already tried them all.
    if !has_few_inputs(id) {
        judge(id, &name, "stress --seed 1 --cases 200");
    }
    let (input, output) = sample(id);
    any_layout_gives_the_same_output(&name, &input, &output);
    answers_before_the_input_ends(&name, &input, &output);
    bad_input_gets_one_line_with_the_cause_and_the_range(&name);
    #[cfg(target_os = "linux")]
    expect_a_full_disk_error(&name, &input);
    can_be_pasted(&name);
}

fn has_few_inputs(id: &str) -> bool {
    let list = Folder::new().hanoi("list").stdout;
    let line = list.lines().find(|line| line.starts_with(&format!("{id} "))).unwrap();
    let (_, bounds) = line.split_once(" MB ").unwrap();
    let most = bounds.split_once("..").unwrap().1.parse::<u32>();
    sample(id).0.split_whitespace().count() == 1 && most.is_ok_and(|most| most <= 100)
}

fn judge(id: &str, name: &str, command: &str) {
    let folder = Folder::new();
    let ran = folder.call(command).args([id, &binary(name), "--exact", PATIENT]).run();
    let printed = format!("{}{}", ran.stdout, ran.stderr);
    // A note would mean another right answer, and ours must be the expected one.
    if ran.status == 0 && !printed.contains("note:") {
        return;
    }
    println!("bin/{name}.rs fails `hanoi {command} {id}`:");
    for line in printed.lines().filter(|line| !line.starts_with(&format!("{id}  "))) {
        println!("{line}");
    }
    // Unlike `panic!`, this adds no backtrace of the harness to the explanation.
    std::panic::resume_unwind(Box::new(()));
}

fn sample(id: &str) -> (String, String) {
    let folder = project(&format!("testdata/{id}"));
    let first = names_in(&folder).into_iter().find(|file| file.starts_with("sample")).unwrap();
    let read = |kind| fs::read_to_string(folder.join(&first).with_extension(kind)).unwrap();
    (read("in"), read("out"))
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
    wait_until(&format!("{name} answers"), || child.try_wait().unwrap().is_some());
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
    // Comparing with most files, not with all, keeps one changed file from failing the others.
    let own = common_lines(name);
    let all = submission_names();
    let alike = all.iter().filter(|other| common_lines(other) == own).count();
    assert!(own.is_some() && 2 * alike > all.len(), "{name} differs below the divider");
}

/// The lines below the divider, in the file that `Cargo.toml` makes the binary from.
fn common_lines(name: &str) -> Option<String> {
    let manifest = read("Cargo.toml");
    let (_, entry) = manifest.split_once(&format!("name = \"{name}\"\npath = \""))?;
    let source = read(entry.split('"').next()?);
    Some(source.split_once(DIVIDER)?.1.to_string())
}

/// The same from the text that `hanoi show` prints, compiled alone as on a judge.
mod pasted {
    use crate::support::*;

    test_each_problem!(
        #[ignore = "compiles the file again"]
        check
    );

    fn check(id: &str) {
        let call = format!("test {id} --exact {PATIENT}");
        Folder::new().hanoi(&call).expect(0, &["built into hanoi"]);
    }
}
