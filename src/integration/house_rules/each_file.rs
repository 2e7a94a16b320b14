//! What is particular to one submission: the ends of what it takes, and what it refuses.

#[cfg(target_os = "linux")]
use super::binaries::expect_a_full_disk_error;
use super::binaries::{binary, expect_refusal, run};
use crate::support::{Folder, Ran, Run, PATIENT};
use std::fs::File;
use std::io::{BufRead, BufReader};

/// The input line of a peg that holds this many disks.
fn tower(disks: usize) -> String {
    (1..=disks).rev().fold(disks.to_string(), |line, disk| format!("{line} {disk}"))
}

fn expect_the_references_answer(name: &str, input: &str) {
    let folder = Folder::new();
    let mut call = folder.call(&format!("test {name} --exact {PATIENT} --input"));
    call.args([input, &binary(name)]).run().expect(0, &[]).has_no_notes();
}

/// For a program that reads only n. `large` is past its statement, and `most` is all that it takes.
fn takes_up_to(name: &str, large: u64, most: u64) {
    expect_the_references_answer(name, "0");
    expect_the_references_answer(name, &large.to_string());
    expect_refusal(name, (most + 1).to_string(), &[&format!("from 0 to {most},")]);
    #[cfg(target_os = "linux")]
    expect_a_full_disk_error(name, &most.to_string());

    // A reader that leaves early ends the program quietly.
    let folder = Folder::new();
    let input = File::open(folder.write("n", most.to_string()).path("n")).unwrap();
    let mut child = folder.command(&binary(name)).stdin(input).spawn().unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().is_some(),
        "{name} must print an answer for n = {most}"
    );
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).expect(0, &[]).stderr, "");
}

#[track_caller]
fn refuses(name: &str, input: &str, cause: &str) {
    assert_eq!(expect_refusal(name, input, &[cause]), "");
}

#[test]
fn tioj1355_takes_more_than_its_statement() {
    takes_up_to("tioj1355", 17, 24);
}

#[test]
fn tioj1356_takes_more_than_its_statement() {
    takes_up_to("tioj1356", 11, 15);
}

#[test]
fn boj11729_takes_more_than_its_statement() {
    takes_up_to("boj11729", 21, 26);
}

#[test]
fn demo_stacks_takes_more_than_its_statement() {
    takes_up_to("demo_stacks", 12, 20);
}

#[test]
fn demo_abc_takes_more_than_its_statement() {
    takes_up_to("demo_abc", 12, 20);
}

#[test]
fn luogu1760_takes_more_than_its_statement() {
    takes_up_to("luogu1760", 48_000, 48_000);
}

#[test]
fn boj1914_takes_more_than_its_statement() {
    takes_up_to("boj1914", 127, 127);
}

#[test]
fn luogu1096_takes_more_than_its_statement() {
    takes_up_to("luogu1096", 1000, 10_000);
}

#[test]
fn luogu1573_takes_more_than_its_statement() {
    takes_up_to("luogu1573", 4_000_000_000, 4_000_000_000);
}

#[test]
fn boj23250_at_the_ends_of_what_it_takes() {
    expect_the_references_answer("boj23250", "63 9223372036854775807");
    refuses("boj23250", "3 8", "k must be a whole number from 1 to 7, found \"8\"");
    refuses("boj23250", "3 0", "from 1 to 7");
    refuses("boj23250", "3", "the end of the input");
}

#[test]
fn leetcode509_is_right_over_all_that_it_takes() {
    takes_up_to("leetcode509", 46, 46);
    let mut current = 0u64;
    let mut next = 1;
    for n in 0..=46 {
        assert_eq!(run("leetcode509", n.to_string()).stdout, format!("{current}\n"), "F({n})");
        (current, next) = (next, current + next);
    }
}

#[test]
fn cf392b_at_the_ends_of_what_it_takes() {
    expect_the_references_answer("cf392b", &format!("{}64", "1000000000 ".repeat(9)));
    expect_the_references_answer("cf392b", "0 0 5 0 0 0 7 9 0 0");
    refuses("cf392b", "0 1 1 1 0 1 1 1 0 65", "from 0 to 64");
}

#[test]
fn kattis_thathanoi_at_the_ends_of_what_it_takes() {
    expect_the_references_answer("kattis_thathanoi", &format!("{} 0 0", tower(64)));
    refuses("kattis_thathanoi", "2 1 1 0 0", "2 is missing");
}

#[test]
fn luogu1242_at_the_ends_of_what_it_takes() {
    expect_the_references_answer("luogu1242", &format!("63  1 63 0 {0}  0 1 63 {0}", tower(62)));
    refuses("luogu1242", "2  2 1 2 0 0  2 2 1 0 0", "disk 2 is repeated or on a smaller one");
    refuses("luogu1242", "2  1 2 0 0  2 2 1 0 0", "disk 1 of 1 to 2 is on no peg");
    refuses("luogu1242", &format!("40 {0} 0 0 0 0 {0}", tower(40)), "from 0 to 16777216 moves");

    // Disk 25 goes straight and the others follow it, in exactly the most moves that it prints.
    let folder = Folder::new();
    folder.write("input", format!("25  1 25 {} 0  0 0 {}", tower(24), tower(25)));
    let input = File::open(folder.path("input")).unwrap();
    let mut child = folder.command(&binary("luogu1242")).stdin(input).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().map(Result::unwrap);
    Ran::from(child.wait_with_output().unwrap()).expect(0, &[]);
    assert_eq!(first.as_deref(), Some("move 25 from A to C"));
}

#[test]
fn luogu4285_at_the_ends_of_what_it_takes() {
    expect_the_references_answer("luogu4285", "40 AB BA CA BC CB AC");
    refuses("luogu4285", "3 AB AB", "one of AC BA BC CA CB");
}

#[test]
fn sgu202_at_the_ends_of_what_it_takes() {
    expect_the_references_answer("sgu202", "99 4");
    expect_the_references_answer("sgu202", "99 99");
    refuses("sgu202", "5 3", "m must be a whole number from 4 to 99");
}

#[test]
fn hackerrank_gena_at_the_ends_of_what_it_takes() {
    // The Frame-Stewart number for twelve disks: 1 + 2 * 2 + 3 * 4 + 4 * 8 + 2 * 16.
    assert_eq!(
        run("hackerrank_gena", format!("12{}", " 3".repeat(12))).stdout,
        "81\n",
        "twelve disks on peg 3"
    );
    refuses("hackerrank_gena", "2 1 5", "from 1 to 4");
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
    let folder = Folder::new();
    let moves = folder.feed(&mut folder.call("answer boj11729"), "16").stdout;
    let answers = run("zoj2954", format!("100\n{}", format!("16 {moves}").repeat(100))).stdout;
    assert!(answers == "65535\n".repeat(100), "expected 100 wins at move 65535, got {answers:.40}");
}

#[test]
fn zoj2954_is_right_wherever_the_buffer_cuts_a_line() {
    const BUFFER: usize = 1 << 16;
    // A win with a move after it, which the next game must not see.
    let game = "1 3\n1 2\n2 3\n3 1\n";
    for line_end in ["\n", "\r\n", " ", " \n\n"] {
        let game = game.replace('\n', line_end);
        let mut input = format!("{}\n", game.len());
        for cut in 0..game.len() {
            input += &" ".repeat(BUFFER - (input.len() + cut) % BUFFER);
            input += &game;
        }
        assert_eq!(run("zoj2954", input).stdout, "2\n".repeat(game.len()), "{line_end:?}");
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
