//! How a solution is started and ended.

use super::scripts::{judge_sample, RIGHT};
#[cfg(target_os = "linux")]
use crate::support::names_in;
use crate::support::{Folder, Run, PATIENT};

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
#[cfg(target_os = "linux")]
fn a_crash_dumps_no_core_even_into_a_pipe() {
    let folder = Folder::new();
    // A shell reports the dump of its child, wherever the system sends it.
    folder.script("mine", "sh -c 'kill -SEGV $$'; grep 'core file' /proc/self/limits | tr -s ' '");
    let limit = folder.command("sh").args(["-c", "ulimit -Hc"]).run().stdout;
    let soft = if limit.trim() == "0" { "size " } else { "size 1 1" };
    let call = r#"ulimit -Sc $(ulimit -Hc); "$HANOI" test luogu1096 mine --input 1"#;
    let ran = folder.command("sh").args(["-c", call]).run();
    ran.expect(1, &["Segmentation fault", soft]).hides(&["core dumped"]);
    assert_eq!(names_in(folder.path("")), ["mine", "tmp"]);
}
