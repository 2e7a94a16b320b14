//! Stress must give each program in `testdata/ID/wrong/` the verdict on its first line.

use crate::support::*;
use std::fs;

/// Returns the shrunk input.
fn catch(id: &str, name: &str, options: &str) -> String {
    let path = project(&format!("testdata/{id}/wrong/{name}"));
    let source = fs::read_to_string(&path).unwrap();
    let declared = source.lines().next().unwrap().split_once("verdict: ").expect(name).1;
    let (verdict, own_options) = declared.split_once(' ').unwrap_or((declared, ""));
    let folder = Folder::new();
    let ran = folder
        .call(&format!("stress {id} --json {PATIENT} {own_options} {options}"))
        .arg(&path)
        .run();
    assert_eq!((ran.status, &*ran.field("verdict")), (1, verdict), "{id}/{name}: {}", ran.stdout);
    ran.field("input")
}

fn catch_all(wanted: impl Fn(&str) -> bool) {
    let mut caught = 0;
    for id in problem_ids() {
        for name in
            names_in(project(&format!("testdata/{id}/wrong"))).iter().filter(|name| wanted(name))
        {
            catch(&id, name, "--seed 1");
            caught += 1;
        }
    }
    assert!(caught > 0);
}

#[test]
fn those_in_rust_get_their_verdict() {
    catch_all(|name| name.ends_with(".rs"));
}

#[test]
#[ignore = "needs g++ and python3"]
fn those_in_other_languages_get_their_verdict() {
    catch_all(|name| !name.ends_with(".rs"));
}

/// A short run starts from large inputs, which leaves the work to shrinking.
const RUNS: [&str; 2] = ["--seed 1", "--seed 2 --cases 8"];

#[test]
fn the_referees_mistakes_shrink_to_two_games_and_four_moves() {
    for name in ["unread_moves.rs", "top_of_empty_stack.rs", "empty_to_empty.rs"] {
        for options in RUNS {
            let input = catch("zoj2954", name, options);
            let games: usize = input.lines().next().unwrap().parse().unwrap();
            assert!(games <= 2 && input.lines().count() - 1 - games <= 4, "{name}:\n{input}");
        }
    }
}

#[test]
fn the_greedy_journey_shrinks_to_three_disks() {
    for options in RUNS {
        let input = catch("luogu1242", "greedy.rs", options);
        assert!(input.starts_with("3\n"), "{input}");
    }
}
