//! What happens between the first failure and its report. The tests count runs, and not seconds.

use super::doubling::{in_rust, tools};

#[test]
fn of_equally_long_inputs_the_least_is_reported() {
    let folder = tools();
    folder
        .script("gen", "echo $((9 - $1 % 9))")
        .script("mine", "read n; echo $((n > 3 ? 0 : 2 * n))");
    let ran = folder.hanoi("stress mine --gen gen --against brute --json").gives("WA");
    assert_eq!(ran.field("input"), "4\n");
}

#[test]
#[ignore = "waits for time limits"]
fn a_hang_is_waited_for_once() {
    let folder = tools();
    folder
        .script("mine", "echo >> runs; while :; do :; done")
        .script("long", "seq 100 $((199 + $1 % 9))");
    folder.write("t/1.in", "1").write("t/2.in", "2");
    for call in [
        "stress mine --gen gen --jobs 1",
        "stress mine --gen long --jobs 1",
        "stress boj11729 mine --jobs 1",
        "test mine --dir t",
    ] {
        folder.write("runs", "").hanoi(&format!("{call} --time-limit 3.1")).expect(1, &["TLE"]);
        assert_eq!(folder.read("runs"), "\n", "{call}");
    }
    // The note after a long input advises this limit.
    let ran = folder.hanoi("stress mine --gen long --seed 1 --time-limit 0.5 --json").gives("TLE");
    assert_eq!(ran.field("input").lines().count(), 100);
}

#[test]
fn a_later_input_that_hangs_does_not_hold_up_the_report() {
    let folder = tools();
    let hangs = "echo $$ > hanging; exec sleep 600";
    let waits_for_it = "until [ -s hanging ]; do sleep 0.1; done; exit 3";
    folder.script("mine", &format!("read n; [ $n = 1 ] || {{ {hangs}; }}; {waits_for_it}"));
    let ran = folder.hanoi("stress mine --gen gen --seed 1 --jobs 2 --time-limit 900 --json");
    assert_eq!(ran.gives("RE").field("input"), "1\n");
}

#[test]
fn an_output_that_varies_in_rust_points_to_its_hash_tables() {
    let folder = tools();
    let one_of_four =
        "std::collections::HashSet::from([0, 1, 2, 3]).into_iter().next().unwrap() / 3";
    folder.write("a.rs", in_rust(&format!("println!(\"{{}}\", 2 * n + {one_of_four});")));
    let ran = folder.hanoi("stress a.rs --gen gen --against brute");
    ran.expect(1, &["failed only", "HashMap or a HashSet"]).lacks(&["before it has a value"]);
}
