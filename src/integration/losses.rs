//! No file is lost or left cut, and a full disk is nobody's verdict.

use crate::support::*;
use std::fs;

/// `ulimit -f` makes writes fail as a full disk does, and needs no rights.
fn with_little_room(folder: &Folder, call: &str) -> Ran {
    folder.command("sh").args(["-c", &format!(r#"ulimit -f 400; "$HANOI" {call}"#)]).run()
}

#[test]
fn a_report_replaces_none_of_the_users_files() {
    let folder = Folder::new();
    // The second input happens to be the answer to the first.
    folder.write("1.in", "1").write("1.out", "2").write("2.in", "2").write("2.out", "6");
    folder.write("mine.c", "code").write("diary", "words");
    std::os::unix::fs::symlink("1.in", folder.path("link")).unwrap();
    fs::hard_link(folder.path("1.in"), folder.path("twin")).unwrap();
    let calls = [
        "luogu1096 1.in 1.out 2.in 2.out",
        "boj11729 1.in 1.out 2.in 2.out",
        "luogu1096 1.in 1.out 1.out mine.c",
        "nosuch a b c diary",
        "luogu1096 1.in missing 1.out diary",
        "luogu1096 1.in 1.out 1.out link",
        "luogu1096 1.in 1.out 1.out twin",
    ];
    for call in calls {
        folder.hanoi(&format!("check {call}")).expect(3, &[]);
        let contents = ["1.in", "2.out", "mine.c", "diary"].map(|name| folder.read(name));
        assert_eq!(contents, ["1", "6", "code", "words"], "{call}");
    }
    folder.hanoi("check luogu1096 1.in 2.out 1.out report.out").expect(1, &[]);
    folder.hanoi("check luogu1096 1.in 1.out 1.out report.out").expect(0, &[]);
    assert_eq!(folder.read("report.out"), "AC\n");
}

#[test]
fn cases_leaves_only_whole_files_and_two_calls_may_meet() {
    let folder = Folder::new();
    with_little_room(&folder, "cases tioj1356 t").expect(2, &["cannot write t/n-"]);
    let calls = [(); 3].map(|()| folder.call("cases tioj1356 t").spawn().unwrap());
    for call in calls {
        Ran::from(call.wait_with_output().unwrap()).expect(0, &["13 cases"]);
    }
    assert_eq!(names_in(folder.path("t")).len(), 26);
    assert_eq!(folder.read("t/n-10.out").len(), 2_173_670);
}

#[test]
fn a_full_disk_is_no_verdict() {
    let folder = Folder::new();
    for call in ["test tioj1356", "stress tioj1356"] {
        with_little_room(&folder, &format!(r#"{call} {PATIENT} -- "$HANOI" answer tioj1356"#))
            .expect(2, &["the disk of the temporary folder", "no room"]);
    }
    assert!(!folder.path("failures").exists());
    folder.write("a.c", "").script("cc", "echo a.c: No space left on device >&2; exit 1");
    folder.hanoi("test tioj1356 a.c --compiler ./cc").expect(2, &["no room"]);
    folder.script("cc", "echo ld terminated with signal 7 >&2; exit 1");
    with_little_room(&folder, "test tioj1356 a.c --compiler ./cc").expect(2, &["no room"]);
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
    ran.expect(1, &["Segmentation fault", soft]).lacks(&["core dumped"]);
    assert_eq!(names_in(folder.path("")), ["mine", "tmp"]);
}
