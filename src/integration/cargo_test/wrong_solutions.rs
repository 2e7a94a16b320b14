//! Each program in `testdata/ID/wrong/` must get the verdict that its first line names.

use crate::support::{has_reference, names_in, project, Folder, Ran, Run, PATIENT};
use std::fs;

/// A short run starts from large inputs, which leaves the work to shrinking.
const RUNS: [&str; 2] = ["stress --seed 1", "stress --seed 2 --cases 8"];

fn catch(id: &str, name: &str, command: &str) -> Ran {
    let path = project(&format!("testdata/{id}/wrong/{name}"));
    let source = fs::read_to_string(&path).unwrap();
    let declared = source.lines().next().unwrap().split_once("verdict: ");
    let (_, declared) =
        declared.unwrap_or_else(|| panic!("{path:?} must start with `// verdict: WA`"));
    let (verdict, own_options) = declared.split_once(' ').unwrap_or((declared, ""));
    let folder = Folder::new();
    let mut call = folder.call(&format!("{command} {id} --json {PATIENT} {own_options}"));
    if command.starts_with("test") {
        call.current_dir(project(""));
    }
    let ran = call.arg(&path).run();
    assert_eq!((ran.status, &*ran.field("verdict")), (1, verdict), "{id}/{name}: {}", ran.stdout);
    if command.starts_with("stress") {
        assert_eq!(folder.read(&ran.field("saved")), ran.field("input"));
    }
    ran
}

#[test]
#[ignore = "compiles the wrong solutions"]
fn each_gets_its_verdict_from_test_and_from_stress() {
    for id in names_in(project("testdata")) {
        let folder = project(&format!("testdata/{id}/wrong"));
        for name in if folder.is_dir() { names_in(folder) } else { Vec::new() } {
            if has_reference(&id) {
                catch(&id, &name, "stress --seed 1");
            }
            catch(&id, &name, "test --fail-fast");
        }
    }
}

#[test]
#[ignore = "compiles wrong solutions"]
fn the_referees_mistakes_shrink_to_two_games_and_four_moves() {
    for name in ["unread_moves.rs", "top_of_empty_stack.rs", "empty_to_empty.rs"] {
        for command in RUNS {
            let input = catch("zoj2954", name, command).field("input");
            let games: usize = input.lines().next().unwrap().parse().unwrap();
            assert!(games <= 2 && input.lines().count() - 1 - games <= 4, "{name}:\n{input}");
        }
    }
}

#[test]
#[ignore = "compiles wrong solutions"]
fn the_greedy_journey_shrinks_to_three_disks() {
    for command in RUNS {
        let input = catch("luogu1242", "greedy.rs", command).field("input");
        assert!(input.starts_with("3\n"), "{input}");
    }
}

#[test]
#[ignore = "compiles a wrong solution"]
fn a_bug_that_needs_a_long_win_comes_back_with_the_shortest_that_shows_it() {
    let input = catch("zoj2954", "gives_up_on_long_wins.rs", "stress --seed 3").field("input");
    assert!(input.starts_with("1\n") && input.lines().count() <= 2 + 127, "{input}");
}
