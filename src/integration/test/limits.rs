//! The limits of time, memory and disk.

use super::scripts::{judge_script, RIGHT};
#[cfg(target_os = "linux")]
use crate::support::Run;
use crate::support::{Folder, Ran, PATIENT};

#[test]
#[ignore = "waits for seconds"]
fn sleeping_and_spinning_exceed_the_time_limit() {
    // A sleeper is given three seconds, which the other runs use.
    let sleeper = std::thread::spawn(|| {
        judge_script("exec >&- 2>&-; sleep 600", "--case sample --time-limit 1")
    });
    // The shell prints these itself, so a slow start of another program cannot come first.
    let spin = |lines: &str| {
        let script = format!("printf '{lines}'; while :; do :; done");
        judge_script(&script, "--case one-disk --time-limit 1")
    };
    spin(r"1\n").expect(1, &[" TLE ", "right so far: 1 of 2 lines"]).lacks(&["Unbuffered"]);
    spin(r"1\n1 3\n").expect(1, &[" TLE ", "did not end"]).lacks(&["Unbuffered"]);
    spin(r"9\n").expect(1, &[" TLE "]).lacks(&["right so far"]);
    sleeper.join().unwrap().expect(1, &[" TLE ", "asleep", "1 s (set by --time-limit)"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for a time limit"]
fn output_that_was_still_coming_suggests_buffering() {
    let folder = Folder::new();
    folder.write("answer", folder.feed(&mut folder.call("answer boj11729"), "20").stdout);
    // The shell reads byte by byte too, so the output cannot be complete even if the judge is held up.
    folder.script("mine", r#"while read -r line; do echo "$line"; done < answer"#);
    folder
        .hanoi("test boj11729 mine --case n-20 --time-limit 1")
        .expect(1, &[" TLE ", "Unbuffered output"]);
    let buffered = "awk '{ print; for (i = 0; i < 200; i++); }' answer";
    folder
        .script("mine", buffered)
        .hanoi("test boj11729 mine --case n-20 --time-limit 1")
        .expect(1, &[" TLE ", "right so far"])
        .lacks(&["Unbuffered"]);
}

#[test]
#[ignore = "waits for seconds"]
fn time_during_which_the_judge_was_stopped_does_not_count() {
    // As after Ctrl-Z and `fg`, with the solution still running.
    let folder = Folder::new();
    let stop = "until [ -s judge ]; do sleep 0.01; done
        kill -STOP $(cat judge); sleep 6; kill -CONT $(cat judge)";
    folder.script("mine", &format!("{stop}; sleep 0.05; {RIGHT}"));
    let judge = folder.call("test boj11729 mine --case sample --time-limit 2").spawn().unwrap();
    folder.write("judge", judge.id().to_string());
    Ran::from(judge.wait_with_output().unwrap()).expect(0, &[]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "keeps a processor busy for seconds"]
fn waiting_for_a_busy_processor_does_not_count() {
    // At the lowest priority, beside a busy loop, this little work takes seconds.
    let folder = Folder::new();
    let work = "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done";
    folder.script("mine", &format!("{work}; {RIGHT}"));
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let cpu = allowed.split([',', '-', '\n']).next().unwrap();
    let spin = ["-c", cpu, "timeout", "4", "sh", "-c", "while :; do :; done"];
    let mut busy = folder.command("taskset").args(spin).spawn().unwrap();
    let call = "test boj11729 --case sample --time-limit 0.5 --";
    let ran = folder.hanoi(&format!("{call} taskset -c {cpu} nice -n 19 ./mine"));
    busy.wait().unwrap();
    ran.expect(0, &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_may_grow_to_the_memory_limit_whatever_the_shell_says() {
    let folder = Folder::new();
    folder.script("mine", &format!("[ $(ulimit -s) = 262144 ] && {RIGHT}"));
    for call in ["test boj11729 mine --case sample", "stress boj11729 mine --cases 1"] {
        let line = format!(r#"ulimit -S -s 1024; "$HANOI" {call} {PATIENT}"#);
        folder.command("sh").args(["-c", &line]).run().expect(0, &[]);
    }
}

#[test]
fn time_is_processor_time() {
    let call = format!("--case sample --json {PATIENT}");
    let ran = judge_script(&format!("sleep 0.6; {RIGHT}"), &call).expect(0, &[]);
    assert!(ran.field("time_ms").parse::<u32>().unwrap() < 600, "{}", ran.stdout);
}

#[test]
fn endless_allocation_is_stopped_even_behind_a_wrapper() {
    let hog = r#"awk 'BEGIN { s = sprintf("%1000s", ""); for (i = 0; i < 2000000; i++) a[i] = s i }'; exit"#;
    let ran = judge_script(hog, &format!("--case sample --memory-limit 32 --json {PATIENT}"))
        .expect(1, &[]);
    assert_eq!(ran.field("verdict"), "MLE");
    assert!(ran.field("memory_kb").parse::<u32>().unwrap() < 1_000_000, "it ran to its end");
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_solution() {
    // The answer alone is twice the limit, and the solution only copies it.
    let folder = Folder::new();
    for n in (1..=20).chain([22]) {
        let answer = folder.feed(&mut folder.call("answer boj11729"), n.to_string()).stdout;
        folder.write(&format!("answers/{n}"), answer);
    }
    folder.write("cases/big.in", "22").script("mine", "read n; exec cat answers/$n");
    folder
        .hanoi(&format!("test boj11729 mine --dir cases --memory-limit 8 {PATIENT}"))
        .expect(0, &[]);
    folder.hanoi(&format!("stress boj11729 mine --memory-limit 6 {PATIENT}")).expect(0, &[]);
}

#[test]
fn a_full_disk_is_no_verdict() {
    let folder = Folder::new();
    for call in ["test tioj1356", "stress tioj1356"] {
        folder
            .with_little_room(&format!(r#"{call} {PATIENT} -- "$HANOI" answer tioj1356"#))
            .expect(2, &["the disk of the temporary folder", "no room"]);
    }
    assert!(!folder.path("failures").exists());
    folder.write("a.c", "").script("cc", "echo a.c: No space left on device >&2; exit 1");
    folder.hanoi("test tioj1356 a.c --compiler ./cc").expect(2, &["no room"]);
    folder.script("cc", "echo ld terminated with signal 7 >&2; exit 1");
    folder.with_little_room("test tioj1356 a.c --compiler ./cc").expect(2, &["no room"]);
}
