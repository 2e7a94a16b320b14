//! What differs on Windows.

use crate::support::{hanoi, Folder, Run, PATIENT};
use std::os::windows::process::CommandExt;
use std::path::Path;

#[test]
fn the_carriage_returns_of_text_mode_earn_no_note() {
    let folder = Folder::new();
    folder.write("right", "1\r\n1 3\r\n").write("spaced", "1\r\n1 3 \r\n");
    let call = format!("test boj11729 --case one-disk --exact {PATIENT} -- cmd /c type");
    let ran = folder.call(&call).arg("right").run().expect(0, &[]);
    assert!(!ran.stdout.contains("note"), "{}", ran.stdout);
    folder.call(&call).arg("spaced").run().expect(1, &[" PE "]);
}

#[test]
fn the_repeat_commands_work_in_cmd() {
    let folder = Folder::new();
    let solution = r".\it's 50%OS% & (mine)^.exe";
    std::fs::copy(hanoi(), folder.path(solution)).unwrap();
    let mut stress = folder.call(&format!("stress tioj1355 {PATIENT} --out"));
    let ran =
        stress.args([r"my cases\", "--", solution, "answer", "tioj1356"]).run().expect(1, &[]);
    let repeats = ran.repeats();
    assert_eq!(repeats.len(), 2);
    for repeat in repeats {
        let mut cmd = folder.command("cmd");
        cmd.env("PATH", Path::new(hanoi()).parent().unwrap()).raw_arg(format!("/c {repeat}"));
        cmd.run().expect(1, &["WA", "tioj1355-1"]);
    }
}

#[test]
fn a_full_stack_is_named() {
    let call = format!("test boj11729 --case one-disk {PATIENT} -- cmd /c exit -1073741571");
    Folder::new().hanoi(&call).expect(1, &[" RE ", "stack overflow"]);
}
