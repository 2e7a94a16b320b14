//! The binaries on input as people give it, and on output that fails.

use crate::support::*;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// The programs that read only n: the largest that each takes, and a size past its statement.
const TAKES: [(&str, usize, usize); 7] = [
    ("tioj1355", 24, 17),
    ("tioj1356", 15, 11),
    ("boj11729", 26, 21),
    ("leetcode509", 46, 46),
    ("demo_stacks", 20, 12),
    ("demo_abc", 20, 12),
    ("luogu1760", 48_000, 48_000),
];

fn run(name: &str, input: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    folder.feed(&mut folder.command(&binary(name)), input)
}

fn sample(name: &str) -> (String, String) {
    let folder = project(&format!("testdata/{name}"));
    let first = names_in(&folder).into_iter().find(|file| file.starts_with("sample")).unwrap();
    let read =
        |extension| fs::read_to_string(folder.join(&first).with_extension(extension)).unwrap();
    (read("in"), read("out"))
}

/// The input line of a peg that holds this many disks.
fn tower(disks: usize) -> String {
    (1..=disks).rev().fold(disks.to_string(), |line, disk| format!("{line} {disk}"))
}

#[track_caller]
fn expect_refusal(name: &str, input: impl AsRef<[u8]>, parts: &[&str]) -> String {
    let ran = run(name, input).expect(1, parts);
    assert_eq!(ran.stderr.lines().count(), 1, "{name}: {}", ran.stderr);
    ran.stdout
}

fn expect_the_references_answer(name: &str, input: &str) {
    let folder = Folder::new();
    let answer = folder.feed(&mut folder.call(&format!("answer {name}")), input).expect(0, &[]);
    assert!(run(name, input).expect(0, &[]).stdout == answer.stdout, "{name}: {input}");
}

#[test]
fn the_layout_of_the_input_does_not_matter() {
    for name in submission_names() {
        let (input, output) = sample(&name);
        let layouts = [
            input.replace('\n', "\r\n"),
            format!("\u{feff}{input}"),
            format!("\u{feff}\r\n \n\t{}\n\n", input.replace(' ', "  \t").replace('\n', " \n\n ")),
            input.trim_end().to_string(),
            input.replace('\n', " "),
        ];
        for layout in layouts {
            assert_eq!(run(&name, &layout).expect(0, &[]).stdout, output, "{name}: {layout:?}");
        }
    }
}

#[test]
fn the_answer_comes_without_the_end_of_the_input() {
    for name in submission_names() {
        let (folder, (input, output)) = (Folder::new(), sample(&name));
        let mut child = folder.command(&binary(&name)).stdin(Stdio::piped()).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        keyboard.write_all(input.as_bytes()).unwrap();
        wait_until(&format!("{name} answers"), || child.try_wait().unwrap().is_some());
        assert_eq!(Ran::from(child.wait_with_output().unwrap()).stdout, output, "{name}");
    }
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_the_range() {
    let inputs: [(&[u8], &str); 7] = [
        (b"", "the end of the input"),
        (b"\xEF\xBB\xBF \r\n", "the end of the input"),
        (b"three\n", "\"three\""),
        (b"-3\n", "\"-3\""),
        (b"3.5\n", "\"3.5\""),
        (b"\x1b[2J\xff\n", "\\u{1b}[2J"),
        (&[b'9'; 100_000], "9999"),
    ];
    for name in submission_names() {
        for (input, cause) in inputs {
            assert_eq!(expect_refusal(&name, input, &["must be a whole number from ", cause]), "");
        }
    }
}

#[test]
fn sizes_past_the_statement_are_taken_up_to_a_limit() {
    for (name, most, large) in TAKES {
        expect_the_references_answer(name, "0");
        expect_the_references_answer(name, &large.to_string());
        expect_refusal(name, (most + 1).to_string(), &[&format!("from 0 to {most},")]);
    }
}

#[test]
fn the_wider_family_is_exact_at_the_end_of_what_it_takes() {
    let inputs = [
        ("cf392b", format!("{}64", "1000000000 ".repeat(9))),
        ("cf392b", "0 0 5 0 0 0 7 9 0 0".to_string()),
        ("kattis_thathanoi", format!("{} 0 0", tower(64))),
        ("luogu1242", format!("63  1 63 0 {0}  0 1 63 {0}", tower(62))),
        ("luogu4285", "40 AB BA CA BC CB AC".to_string()),
        ("sgu202", "99 4".to_string()),
        ("sgu202", "99 99".to_string()),
        ("hackerrank_gena", format!("12{}", " 3".repeat(12))),
    ];
    for (name, input) in inputs {
        expect_the_references_answer(name, &input);
    }
}

#[test]
fn leetcode509_is_right_over_all_that_it_takes() {
    let (mut current, mut next) = (0u64, 1);
    for n in 0..=46 {
        assert_eq!(run("leetcode509", n.to_string()).stdout, format!("{current}\n"));
        (current, next) = (next, current + next);
    }
}

#[test]
fn zoj2954_takes_more_than_its_statement() {
    let games = [
        ("0", ""),
        ("1\n3 0\n", "0\n"),
        ("1\n16 2\n1 2\n1 2\n", "-2\n"),
        ("4\n2 1\n1 1\n2 1\n1 0\n2 1\n0 1\n2 2\n1 2\n1 4\n", "-1\n-1\n-1\n-2\n"),
        ("1\n2 1\n1 99999999999999999999999\n", "-1\n"),
        ("1\n1 2\n1 3\n7 7\n", "1\n"),
    ];
    for (input, output) in games {
        assert_eq!(run("zoj2954", input).expect(0, &[]).stdout, output, "{input}");
    }
    let moves = run("boj11729", "16").stdout;
    assert_eq!(
        run("zoj2954", format!("100\n{}", format!("16 {moves}").repeat(100))).stdout,
        "65535\n".repeat(100)
    );
}

#[allow(dead_code)]
mod zoj2954 {
    include!("../../bin/zoj2954.rs");

    pub fn run(input: &str, buffer: usize) -> String {
        let mut out = Vec::new();
        solve(&mut io::BufReader::with_capacity(buffer, input.as_bytes()), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }
}

#[test]
fn zoj2954_is_right_wherever_the_buffer_cuts_a_line() {
    let folder = Folder::new();
    for seed in 0..100 {
        let input = folder.hanoi(&format!("gen zoj2954 --seed {seed}")).stdout;
        let answer = folder.feed(&mut folder.call("answer zoj2954"), &input).expect(0, &[]).stdout;
        for line_end in ["\n", "\r\n", " ", " \n\n"] {
            assert_eq!(
                zoj2954::run(&input.replace('\n', line_end), 1 + seed % 50),
                answer,
                "seed {seed}, {line_end:?}"
            );
        }
    }
}

#[test]
fn zoj2954_answers_the_complete_games_and_names_the_broken_one() {
    for (second_game, cause) in [
        ("17 1\n1 3\n", "from 1 to 16"),
        ("1 2\n1 3\n", "end of the input"),
        ("1 2\n1 3\n1 -2\n", "\"-2\""),
    ] {
        assert_eq!(
            expect_refusal("zoj2954", format!("2\n1 1\n1 3\n{second_game}"), &["game 2", cause]),
            "1\n"
        );
    }
}

#[test]
fn impossible_positions_and_rankings_are_refused() {
    let inputs = [
        ("kattis_thathanoi", "2 1 1 0 0", "2 is missing"),
        ("luogu1242", "2  2 1 2 0 0  2 2 1 0 0", "disk 2 is repeated or on a smaller one"),
        ("luogu1242", "2  1 2 0 0  2 2 1 0 0", "disk 1 of 1 to 2 is on no peg"),
        ("luogu1242", &format!("40 {0} 0 0 0 0 {0}", tower(40)), "from 0 to 16777216 moves"),
        ("luogu4285", "3 AB AB", "one of AC BA BC CA CB"),
        ("sgu202", "5 3", "m must be a whole number from 4 to 99"),
        ("hackerrank_gena", "2 1 5", "from 1 to 4"),
        ("cf392b", "0 1 1 1 0 1 1 1 0 65", "from 0 to 64"),
    ];
    for (name, input, cause) in inputs {
        assert_eq!(expect_refusal(name, input, &[cause]), "");
    }
}

#[test]
fn a_reader_that_leaves_early_ends_the_program_quietly() {
    for (name, most, _) in TAKES {
        let folder = Folder::new();
        let input = File::open(folder.write("n", most.to_string()).path("n")).unwrap();
        let mut child = folder.command(&binary(name)).stdin(input).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some(), "{name}");
        assert_eq!(Ran::from(child.wait_with_output().unwrap()).expect(0, &[]).stderr, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let samples = submission_names().into_iter().map(|name| (sample(&name).0, name));
    for (input, name) in
        samples.chain(TAKES.map(|(name, most, _)| (most.to_string(), name.to_string())))
    {
        let (folder, full) =
            (Folder::new(), File::options().write(true).open("/dev/full").unwrap());
        folder
            .feed(folder.command(&binary(&name)).stdout(full), input)
            .expect(1, &["No space left"]);
    }
}
