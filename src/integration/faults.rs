//! What solutions and users do that local judges get wrong.

use crate::support::*;

const RIGHT: &str = r#""$HANOI" answer boj11729"#;

/// Judges a shell script on one case of boj11729.
fn judge_script(script: &str, options: &str) -> Ran {
    Folder::new().script("mine", script).hanoi(&format!("test boj11729 mine {options}"))
}

fn judge_sample(script: &str) -> Ran {
    judge_script(script, &format!("--case sample {PATIENT}"))
}

#[test]
fn loose_line_ends_pass_with_one_note_unless_exact() {
    let changes = [
        r#"| awk '{ printf "%s\r\n", $0 }'"#,
        "| sed 's/$/ /'",
        "; echo; echo",
        r#"| { printf %s "$(cat)"; }"#,
    ];
    for change in changes {
        let folder = Folder::new();
        folder
            .write("cases/1.in", "1")
            .write("cases/2.in", "2")
            .script("mine", &format!("{RIGHT} {change}"));
        let call = format!("test cses2165 mine --dir cases {PATIENT}");
        assert_eq!(
            folder
                .hanoi(&call)
                .expect(0, &["strict judge may say PE"])
                .stdout
                .matches("note:")
                .count(),
            1
        );
        folder
            .hanoi(&format!("stress cses2165 mine --cases 1 {PATIENT}"))
            .expect(0, &["strict judge may say PE"]);
        folder.hanoi(&format!("{call} --exact")).expect(1, &[" PE "]);
    }
}

#[test]
fn what_a_judge_is_known_to_forgive_earns_no_note() {
    let remark = |id: &str, output: &str| {
        let ran = Folder::new()
            .write("in", "1")
            .write("out", output)
            .hanoi(&format!("check {id} in out"));
        ran.expect(0, &[]).stderr.contains("strict judge")
    };
    assert!(!remark("boj11729", "1\n1 3") && !remark("boj11729", "1 \n1 3 \n"));
    assert!(remark("boj11729", "1\n1 3\n\n") && remark("cses2165", "1\n1 3"));
    assert!(!remark("luogu1096", "2\r\n\r\n"));
}

#[test]
fn right_words_in_the_wrong_layout_are_a_presentation_error() {
    judge_sample(&format!("echo; {RIGHT}")).expect(1, &[" PE ", "line 1", "blank line"]);
    judge_sample(&format!("{RIGHT} | tr '\\n' ' '")).expect(1, &[" PE ", "line 1"]);
    judge_sample(&format!("{RIGHT} | sed '4s/ /  /'")).expect(1, &[" PE ", "line 4"]);
}

#[test]
fn strange_bytes_get_a_short_and_harmless_preview() {
    let ran = judge_sample(r"printf '\377\033[2J\n'; printf '\033]0;title\007' >&2")
        .expect(1, &[" WA ", r"\xff\x1b[2J", r"\x1b]0;title"]);
    assert!(!ran.stdout.contains(['\x1b', '\x07']));
    let ran = judge_sample("yes 원판 | head -n 100000 | tr -d '\\n'").expect(1, &[" WA ", "원판…"]);
    assert!(ran.stdout.len() < 2000 && !ran.stdout.contains("\\x"));
}

#[test]
fn a_byte_order_mark_counts_in_a_programs_output_and_not_in_a_saved_file() {
    judge_sample(&format!(r"printf '\357\273\277'; {RIGHT}"))
        .expect(1, &[" WA ", "byte-order mark"]);
    let folder = Folder::new();
    folder.write("in", "1").write("out", "\u{feff}1\n1 3\n");
    folder.hanoi("check boj11729 in out").expect(0, &[]);
}

#[test]
fn large_streams_cause_no_deadlock_and_no_false_verdict() {
    judge_script(RIGHT, &format!("--case n-20 {PATIENT}")).expect(0, &[]);
    let flood = r#"yes "$(printf %0999d 0)" | head -c 60000000 >&2"#;
    judge_sample(&format!("{flood}; {RIGHT}")).expect(0, &[]);
    judge_sample(&format!("{flood}; echo last words >&2; exit 1"))
        .expect(1, &[" RE ", "last words"]);
    Folder::new()
        .script("deaf", "echo 0")
        .hanoi(&format!("test zoj2954 deaf --case largest {PATIENT}"))
        .expect(1, &[" WA ", "game 1"]);
}

#[test]
fn endless_output_is_cut_off() {
    judge_sample("exec yes").expect(1, &[" OLE "]);
    let folder = Folder::new();
    folder.script("mine", r#"exec yes > "$OUTPUT_PATH""#);
    folder
        .hanoi(&format!("test hackerrank_gena mine --case sample {PATIENT}"))
        .expect(1, &[" OLE "]);
}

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
    // With much work for each line, the output cannot be complete even if the judge is held up.
    let work = "i=0; while [ $i -lt 20 ]; do i=$((i + 1)); done";
    folder
        .script("mine", &format!(r#"while read -r line; do echo "$line"; {work}; done < answer"#));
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
fn an_empty_tmpdir_and_a_script_without_its_first_line_work_everywhere() {
    let folder = Folder::new();
    folder.script("mine", RIGHT);
    // Unlike the other C libraries, musl does not hand such a script to the shell.
    if !cfg!(target_env = "musl") {
        folder.write("mine", RIGHT);
    }
    for call in ["test boj11729 mine --case sample", "stress boj11729 mine --cases 1"] {
        folder.call(call).arg(PATIENT).env("TMPDIR", "").run().expect(0, &[]);
    }
}

#[test]
fn stderr_keeps_its_start_its_end_and_its_exception() {
    let noise = "seq 1 50; echo KeyError: 4; seq 51 99; yes 'at f\nat g' | head -n 2000; echo last";
    judge_sample(&format!("{{ echo opening; {noise}; }} >&2; exit 1"))
        .expect(1, &["opening", "KeyError: 4", "the 2 lines above, 999 more times", "last"]);
}

#[test]
fn time_is_processor_time() {
    let call = format!("--case sample --json {PATIENT}");
    let ran = judge_script(&format!("sleep 0.6; {RIGHT}"), &call).expect(0, &[]);
    assert!(ran.field("time_ms").parse::<u32>().unwrap() < 600, "{}", ran.stdout);
}

#[test]
fn a_crash_names_its_signal_or_status() {
    judge_sample(r"printf '7\n1 3\n1'; kill -SEGV $$")
        .expect(1, &[" RE ", "SIGSEGV", "right so far: 2 of 8 lines", "Buffered output is lost"])
        .lacks(&["format"]);
    judge_sample(&format!("{RIGHT}; echo oops >&2; exit 3"))
        .expect(1, &[" RE ", "status: 3", "oops", "answer was complete"]);
    judge_sample("echo 1; echo a hint >&2").expect(1, &[" WA ", "a hint"]);
}

#[test]
fn children_end_with_their_case() {
    let folder = Folder::new();
    folder.script("mine", &format!("sleep 600 & echo $! > child; {RIGHT}"));
    folder.hanoi(&format!("test boj11729 mine --case sample {PATIENT}")).expect(0, &[]);
    folder.expect_ended("child");
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    for (command, progress) in
        [("test", "interrupted after 0 cases"), ("stress --jobs 1 --seed 5", "after 0 of 20 cases")]
    {
        let folder = Folder::new();
        folder.script("mine", "sleep 600 & echo $! > child; wait");
        let child = folder.call(&format!("{command} boj11729 mine {PATIENT}")).spawn().unwrap();
        folder.interrupt(child, "child").expect(130, &[progress]);
        folder.expect_ended("child");
    }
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
fn a_wrong_program_is_rejected_and_the_other_cases_still_run() {
    let folder = Folder::new();
    let spoil = "if [ $n = 3 ]; then sed '3s/#2$/#1/'; else cat; fi";
    folder.script("wrong", &format!(r#"read n; echo $n | "$HANOI" answer tioj1355 | {spoil}"#));
    let ran = folder.hanoi(&format!("test tioj1355 wrong --exact {PATIENT}")).expect(
        1,
        &[
            "WA    2 cases",
            "sample, n-03",
            "line 6: move 6 takes from the empty peg 2",
            "3  #3 : move the dish from #3 to #2 ≠ #3 : move the dish from #3 to #1",
            "AC   11 cases",
        ],
    );
    assert_eq!(ran.stdout.matches("expected  ").count(), 1, "only one is shown in full");
}

#[test]
fn the_environment_is_a_judges() {
    let folder = Folder::new();
    folder.script(
        "mine",
        &format!(r#"[ -z "$PYTHONUNBUFFERED" ] && [ -n "$ONLINE_JUDGE" ] && {RIGHT}"#),
    );
    folder
        .call(&format!("test boj11729 mine --case sample {PATIENT}"))
        .env("PYTHONUNBUFFERED", "1")
        .run()
        .expect(0, &[]);
}

#[test]
fn paths_and_arguments_never_meet_a_shell() {
    let folder = Folder::new();
    let name = "내 풀이 '$(touch hacked)' \"1\";";
    folder.script(name, &format!(r#"[ "${{1-*; x}}" = '*; x' ] && {RIGHT}"#));
    let call = format!("test boj11729 --case sample {PATIENT}");
    folder.call(&call).arg(name).run().expect(0, &[]);
    folder.call(&call).args(["--", "sh", name, "*; x"]).run().expect(0, &[]);
    assert!(!folder.path("hacked").exists());
}

#[test]
fn the_output_file_counts_where_the_site_has_one() {
    for (script, status) in [
        (r#"echo 3 > "$OUTPUT_PATH"; echo debug"#, 0),
        ("echo 3", 0),
        (r#"echo 4 > "$OUTPUT_PATH"; echo 3"#, 1),
    ] {
        Folder::new()
            .script("mine", script)
            .hanoi(&format!("test hackerrank_gena mine --case sample {PATIENT}"))
            .expect(status, &[]);
    }
}
