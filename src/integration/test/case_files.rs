//! Which files of a folder are cases.

use crate::support::{hanoi, Folder, Ran, Run, PATIENT};

/// On Unix the solution also copies its inputs to the file `inputs`.
fn test(folder: &Folder) -> Ran {
    let mut call = folder.call(&format!("test boj11729 --exact --dir cases {PATIENT} --"));
    if cfg!(unix) {
        call.args(["sh", "-c", r#"tee -a inputs | "$@""#, "sh"]);
    }
    call.args([hanoi(), "answer", "boj11729"]).run()
}

#[test]
fn cases_run_in_natural_order_with_either_kind_of_answer_or_none() {
    let folder = Folder::new();
    folder.write("cases/t10.in", "3\n").write("cases/a.out", [0x7f, 0, 1]);
    folder.write("cases/t2.in", "2\n").write("cases/t2.ans", "3\n1 2\n1 3\n2 3\n");
    folder.write("cases/t1.in", "1\n").write("cases/t1.out", "1\n1 3\n");
    let ran = test(&folder).expect(0, &["3 of 3"]);
    #[cfg(unix)]
    assert_eq!(folder.read("inputs"), "1\n2\n3\n");
    assert_eq!(ran.stdout.matches("answered by the reference").count(), 1);
    folder
        .hanoi_on_reference("test boj11729 --dir cases --case t10", "luogu1760")
        .expect(1, &[" WA ", "0 of 1"]);
}

#[test]
fn many_skipped_files_make_a_short_note() {
    let folder = Folder::new();
    folder.write("cases/t1.in", "1\n");
    for number in 1..=50 {
        folder.write(&format!("cases/zoj2954-{number}.in"), "1\n1 1\n1 3\n");
    }
    let ran = test(&folder).expect(0, &["1 of 1", "zoj2954-3.in", "and 47 more"]);
    assert!(!ran.stdout.contains("zoj2954-4.in"), "{}", ran.stdout);
}

#[test]
fn files_saved_on_windows_count_as_clean_ones() {
    let folder = Folder::new();
    folder
        .write("cases/1.in", "\u{feff}\r\n1 \r\n\r\n")
        .write("cases/1.out", "\u{feff}1\r\n\r\n1 3");
    test(&folder).expect(0, &[]);
    #[cfg(unix)]
    assert_eq!(folder.read("inputs"), "1\n");
}

#[test]
fn faulty_data_is_blamed_with_file_and_line_before_anything_runs() {
    let folder = Folder::new();
    folder.write("cases/0.in", "1\n").write("cases/1.in", "\nthree\n");
    folder
        .write("cases/2.in", "2\n")
        .write("cases/2.out", "3\n1 2\n1 2\n2 3\n")
        .write("cases/3.in", "64\n");
    test(&folder).expect(
        2,
        &["1.in, line 2", "contradicts cases", "2.out, line 3", "3.in, line 1", "0..24"],
    );
    assert!(!folder.path("inputs").exists());
}

#[test]
fn an_input_beyond_the_statement_runs_with_a_note() {
    test(Folder::new().write("cases/zero.in", "0\n"))
        .expect(0, &["0 is beyond the statement's n 1..20"]);
}

#[test]
fn a_folder_without_cases_is_an_error() {
    let folder = Folder::new();
    test(&folder).expect(2, &["cannot read the folder cases"]);
    test(folder.write("cases/notes.txt", "")).expect(2, &["holds no test case"]);
    test(folder.write("cases/zoj2954-1.in", "1\n1 1\n1 3\n"))
        .expect(2, &["holds no test case", "a case of zoj2954"]);
}

#[test]
fn extensions_may_be_in_any_letter_case() {
    let folder = Folder::new();
    folder.write("cases/2.IN", "1\n").write("cases/2.Out", "1\n1 3\n");
    test(&folder).expect(0, &["1 of 1"]).lacks(&["answered by the reference"]);
}

#[test]
fn a_file_in_utf16_is_called_that() {
    let folder = Folder::new();
    let utf16 = b"\xff\xfe1\0\r\0\n\0";
    test(folder.write("cases/1.in", utf16)).expect(2, &["1.in is UTF-16"]);
    test(folder.write("cases/1.in", "1").write("cases/1.out", utf16))
        .expect(2, &["1.out is UTF-16", "Out-File"])
        .lacks(&["contradicts"]);
    folder.hanoi("check boj11729 cases/1.in cases/1.out").expect(1, &["UTF-16"]);
}

#[test]
fn every_usual_naming_is_run() {
    let pairs = [
        ("input2.txt", "output2.txt"),
        ("Input_02.TXT", "Output_02.TXT"),
        ("3.IN", "3.ANS"),
        ("1.in.txt", "1.out.txt"),
        ("secret/big/1.in", "secret/big/1.ans"),
        ("input/input00.txt", "output/output00.txt"),
        ("in/1.txt", "out/1.txt"),
        ("in1", "out1"),
        ("a.stdin", "a.stdout"),
        ("input-a.csv", "output-a.csv"),
        ("#1.in", "#1.out"),
        ("a.b.input", "a.b.expected"),
        ("zoom-out.in", "zoom-out.out"),
        ("a.in1", "a.out1"),
        ("bigInput.txt", "bigOutput.txt"),
        ("input_notes.txt", "output_notes.txt"),
        ("input/out_of_range.txt", "output/out_of_range.txt"),
        ("out_of_range.in.txt", "out_of_range.out.txt"),
        ("A.in", "a.out"),
        ("01", "01.a"),
        ("input1.in", "output1.out"),
        ("input/1.in", "1.out"),
        ("input/input1.txt", "output/1.txt"),
        ("input_1.xml", "expected_output_1.xml"),
        ("input/a.txt", "output/a.txt"),
    ];
    for (input, answer) in pairs {
        let folder = Folder::new();
        folder.write("cases/0.in", "1").write(&format!("cases/{input}"), "1");
        test(folder.write(&format!("cases/{answer}"), "1\n1 3\n"))
            .expect(0, &["2 of 2"])
            .has_no_notes();
        test(folder.write(&format!("cases/{answer}"), "1\n1 2\n")).expect(2, &["contradicts"]);
    }
}

#[test]
fn a_lone_part_and_an_unknown_ending_are_refused_by_name() {
    let names = "7.out sub/output7.txt 07 07.a big.in.gz input7.xml 1.expect 1.sol";
    for name in names.split(' ') {
        let folder = Folder::new();
        test(folder.write("cases/1.in", "1").write(&format!("cases/{name}"), "1"))
            .expect(2, &[name.trim_start_matches("sub/")]);
    }
}

#[test]
fn an_input_without_an_answer_is_refused_while_a_file_is_left_over() {
    for (input, other) in [
        ("input1.txt", "result1.txt"),
        ("in/01.in", "out/01.in"),
        ("input1.in", "output1.in"),
        ("1.in", "right/first.dat"),
        ("in/1.txt", "target/1.txt"),
    ] {
        let folder = Folder::new();
        folder.write(&format!("cases/{input}"), "1").write(&format!("cases/{other}"), "1\n1 3\n");
        let [input, other] = [input, other.trim_end_matches("/1.txt")]
            .map(|name| name.replace('/', std::path::MAIN_SEPARATOR_STR));
        test(&folder).expect(2, &["no answer was found for", &input, &other]);
    }
    test(Folder::new().write("cases/1.in", "1").write("cases/1.out.gz", [0x1f, 0x8b, 0]))
        .expect(2, &["no answer was found for", "1.out.gz"]);
}

#[test]
fn the_expected_file_is_the_answer_beside_a_programs_own_output() {
    let folder = Folder::new();
    folder.write("cases/input.txt", "1").write("cases/output.txt", "junk");
    test(folder.write("cases/expected_output.txt", "1\n1 3\n")).expect(0, &["1 of 1", "not run: "]);
    test(folder.write("cases/expected_output.txt", "1\n1 2\n")).expect(2, &["contradicts"]);
}

#[test]
fn a_kattis_folder_runs_its_cases_alone() {
    let folder = Folder::new();
    folder.write("cases/secret/1.in", "1").write("cases/secret/1.ans", "1\n1 3\n");
    let others = "secret/1.png secret/1.yaml invalid_input/1.in invalid_output/1.in \
        invalid_output/1.ans invalid_output/1.out";
    for name in others.split(' ') {
        folder.write(&format!("cases/{name}"), "no number");
    }
    for name in ["1.in.statement", "1.ans.statement", "1.in.download"] {
        folder.write(&format!("cases/secret/{name}"), "no number");
    }
    test(&folder).expect(0, &["1 of 1", "1.png", "1.yaml", "invalid_input", "invalid_output"]);
    // Only a file that is called the answer is beyond doubt.
    std::fs::rename(folder.path("cases/secret/1.ans"), folder.path("cases/secret/1.out")).unwrap();
    test(&folder).expect(2, &["1.yaml has an input's name"]);
}

#[test]
fn pairs_that_are_not_run_are_named() {
    let folder = Folder::new();
    folder.write("cases/1.in", "1").write("cases/1.out", "1\n1 3\n");
    for name in "target/2.in target/2.out t.in.c t.out.c in.md out.md".split(' ') {
        folder.write(&format!("cases/{name}"), "no number");
    }
    test(&folder).expect(0, &["1 of 1", "not run: ", "target", "t.in.c", "t.out.c", "in.md"]);
}

#[test]
fn any_other_file_is_named_as_not_run() {
    let names = "7.txt sample.dat test7.exp t7.i notes.txt 입력.txt 출력.txt a.yml 1.out";
    let folder = Folder::new();
    folder.write("cases/1.in", "1").write("cases/1.ans", "1\n1 3\n");
    for name in names.split(' ') {
        folder.write(&format!("cases/{name}"), "no number");
    }
    test(&folder).expect(0, &["1 of 1", "not run: "]).expect(0, &Vec::from_iter(names.split(' ')));
}

#[test]
fn cases_with_like_paths_keep_their_own_answers_and_names() {
    let layouts = [
        ["sum.in.1", "sum.out.1", "sum.in.2", "sum.out.2", "sum.in.1, sum.in.2"],
        ["zoom-in.in", "zoom-in.out", "zoom-out.in", "zoom-out.out", "zoom-in, zoom-out"],
        ["in/go-in.txt", "out/go-in.txt", "in/go-out.txt", "out/go-out.txt", "in/go-in, in/go-out"],
    ];
    for [one, its_answer, two, other_answer, names] in layouts {
        let folder = Folder::new();
        let files =
            [(one, "1"), (its_answer, "1\n1 3"), (two, "2"), (other_answer, "3\n1 2\n1 3\n2 3")];
        for (name, text) in files {
            folder.write(&format!("cases/{name}"), text);
        }
        test(&folder).expect(0, &["2 of 2", names]).has_no_notes().lacks(&["no answer file"]);
    }
}

#[test]
fn hidden_files_backups_notes_sources_and_wrong_solutions_are_no_cases() {
    let folder = Folder::new();
    let others =
        ".2.in ._1.in 2.in~ #2.in# 2.in.bak 2.out.orig README README.txt notes.md gen.md gen.sh \
        wrong/2.in .git/2.in gen2.py 1.desc input.h input_validator.cpp answer2.cpp";
    for name in others.split_whitespace() {
        folder.write(&format!("cases/{name}"), "no number");
    }
    test(folder.write("cases/1.in", "1")).expect(0, &["1 of 1"]).has_no_notes();
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::new();
    folder.write("cases/0.in", "1");
    for name in [b"\xbf\xb9.in", b"\xc1\xa6.in"] {
        std::fs::write(folder.path("cases").join(std::ffi::OsStr::from_bytes(name)), "1").unwrap();
    }
    test(&folder).expect(0, &["3 of 3"]);
}
