//! What `hanoi` makes of the files that ship.

#[cfg(unix)]
use crate::support::PATIENT;
use crate::support::{has_reference, names_in, problem_ids, project, read, Folder, Ran, Run};
use std::fs;

fn in_the_project(call: &str) -> Ran {
    Folder::new().call(call).current_dir(project("")).run()
}

#[test]
fn the_list_of_what_ships_names_every_golden_case_of_every_reference() {
    let mut expected = String::new();
    for id in names_in(project("testdata")).iter().filter(|id| has_reference(id)) {
        let names = names_in(project(&format!("testdata/{id}")));
        let mut cases = Vec::from_iter(names.iter().filter_map(|name| name.strip_suffix(".in")));
        cases.sort();
        expected += &format!("{id}: {}\n", cases.join(" "));
    }
    assert_eq!(read("src/problems/shipped.txt"), expected);
}

#[test]
fn show_prints_the_file_and_nothing_else_in_any_letter_case() {
    let ran = Folder::new().call("show CSES2165").current_dir(project("")).run().expect(0, &[]);
    assert_eq!(
        (ran.stdout, ran.stderr),
        (fs::read_to_string(project("bin/boj11729.rs")).unwrap(), String::new())
    );
}

#[test]
fn info_tells_the_task_and_not_the_solution() {
    let parts =
        ["cses.fi", "Input:", "Output:", "1 s", "512 MB", "n 1..16", "  2\n", "  3\n  1 2\n"];
    in_the_project("info cses2165").expect(0, &parts);
    let kth_move = "  time: 1 s (our own choice, as no limit was found)
  memory: 128 MB (our own choice, as no limit was found)
  n 1..60 (your own inputs may have 1..63)
  k 1..2^n - 1\n";
    in_the_project("info hackerrank_gena")
        .expect(0, &["time: 3 s (the problem's limit, unconfirmed)", "512 MB"]);
    in_the_project("info kattis_thathanoi").expect(0, &["time: 1 s (our own choice", "1024 MB"]);
    in_the_project("info boj23250").expect(0, &[kth_move, "unconfirmed"]);
    for id in problem_ids() {
        in_the_project(&format!("info {id}")).expect(0, &["Sample output"]).hides(&["Idea", "fn "]);
    }
}

/// `n-1..3` stands for `n-01`, `n-02` and `n-03`.
fn spelled_out(name: &str) -> Vec<String> {
    let Some((first, last)) = name.split_once("..") else { return vec![name.into()] };
    (first[2..].parse::<u32>().unwrap()..=last.parse().unwrap())
        .map(|n| format!("n-{n:02}"))
        .collect()
}

#[test]
fn every_case_keeps_its_name() {
    for line in include_str!("case_names.txt").lines() {
        let (id, names) = line.split_once(": ").unwrap();
        let ran = in_the_project(&format!("test {id} --case none")).expect(2, &[]);
        let listed: Vec<&str> = ran.stderr.split([',', ' ', '\n']).collect();
        for name in names.split(' ').flat_map(spelled_out) {
            assert!(listed.contains(&&*name), "{id} has lost its case {name}");
        }
    }
}

#[test]
#[cfg(unix)]
fn outside_a_checkout_the_carried_copy_serves() {
    let folder = Folder::new();
    let outside = |call: &str| folder.call(call).current_dir("/").run();
    outside("info boj11729").expect(0, &["BOJ 11729", "Sample output"]);
    outside(&format!("test demo_abc --case sample {PATIENT}")).expect(0, &["built into hanoi"]);
}
