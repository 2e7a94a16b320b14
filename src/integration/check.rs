//! `hanoi check`

use crate::support::{Folder, SECOND_CALL};

#[test]
fn check_has_testlibs_exit_codes() {
    let folder = Folder::new();
    folder
        .write("in", "1\n")
        .write("right", "1\r\n1 3\r\n")
        .write("wrong", "1\n1 2\n")
        .write("flat", "1 1 3\n");
    let calls = [
        ("in right", 0, "AC"),
        ("in right right", 0, "AC"),
        ("in wrong right", 1, "wrong peg"),
        ("in flat", 2, "PE"),
        ("in wrong wrong", 3, "the reference contradicts wrong"),
        ("right right", 3, "right, line 2"),
        ("in missing", 3, "cannot read missing"),
        ("in", 3, "OUTPUT is missing"),
    ];
    for (files, status, words) in calls {
        folder.hanoi(&format!("check boj11729 {files}")).expect(status, &[words]);
    }
}

#[test]
fn check_writes_its_message_to_testlibs_report_file() {
    let folder = Folder::new();
    folder.write("in", "1\n").write("right", "1\n1 3\n").write("wrong", "1\n1 2\n");
    for (output, status, words) in
        [("none", 3, "cannot read"), ("right", 0, "AC"), ("wrong", 1, "wrong peg")]
    {
        folder.hanoi(&format!("check boj11729 in {output} right report")).expect(status, &[]);
        assert!(folder.read("report").contains(words), "{}", folder.read("report"));
    }
    folder.hanoi("check boj11729 in wrong right ./right").expect(3, &["cannot be the report"]);
    assert_eq!(folder.read("right"), "1\n1 3\n");
}

#[test]
#[cfg(unix)]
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
#[cfg(unix)]
fn stray_whitespace_is_pe_on_zoj_in_every_command() {
    let folder = Folder::new();
    folder.write("in", "1\n1 1\n1 3\n").script("mine", "cat out");
    for output in ["1 \n", "1\n\n"] {
        folder.write("out", output).hanoi("check zoj2954 in out").expect(2, &["PE"]);
        folder
            .shell("hanoi test zoj2954 mine --input - < in")
            .expect(1, &["PE", "ZOJ gives PE for any stray whitespace"]);
    }
    folder.write("out", "1").hanoi("check zoj2954 in out").expect(0, &["strict judge"]);
    folder.shell("hanoi test zoj2954 mine --input - < in").expect(0, &["strict judge"]);
    folder.shell("hanoi stress zoj2954 -- sh -c 'hanoi answer zoj2954; echo'").expect(1, &["PE"]);
}

#[test]
#[cfg(unix)]
fn a_report_replaces_none_of_the_users_files() {
    let folder = Folder::new();
    // The second input happens to be the answer to the first.
    folder.write("1.in", "1").write("1.out", "2").write("2.in", "2").write("2.out", "6");
    folder.write("mine.c", "code").write("diary", "words");
    std::os::unix::fs::symlink("1.in", folder.path("link")).unwrap();
    std::fs::hard_link(folder.path("1.in"), folder.path("twin")).unwrap();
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
fn check_names_the_slip_beside_a_wrong_count() {
    let folder = Folder::new();
    folder.write("in", "3").write("out", format!("8\n{SECOND_CALL}"));
    folder
        .hanoi("check boj11729 in out")
        .expect(1, &["wrong count", ">     transfer n - 1 disks from SPARE to START"]);
}
