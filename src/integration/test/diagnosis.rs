//! The diagnosis of a recursion, which `stress` gives too.

use crate::support::Folder;
#[cfg(unix)]
use crate::support::PATIENT;

#[test]
fn the_classic_transfer_is_recognised_where_neighbours_are_wanted() {
    for command in ["test", "stress --out cases"] {
        let ran =
            Folder::new().hanoi_on_reference(&format!("{command} tioj1356 --json"), "tioj1355");
        assert_eq!(ran.expect(1, &["plain classic transfer"]).field("slip"), "null");
    }
}

#[test]
#[cfg(unix)]
fn a_slip_is_named_only_if_the_other_cases_agree() {
    let folder = Folder::new();
    // At n = 4 the two print the same.
    folder.script("one_less", r#"read n; echo $((n - 1)) | "$HANOI" answer tioj1355 2> /dev/null"#);
    folder.script("fixed", r#"echo 3 | "$HANOI" answer tioj1355"#);
    for command in ["test", "stress"] {
        let judge = |name| folder.hanoi(&format!("{command} tioj1355 {name} --json {PATIENT}"));
        assert_eq!(
            judge("one_less").expect(1, &["prints nothing at n = 1"]).field("slip"),
            "base-case"
        );
        let fixed = judge("fixed").expect(1, &["the answer for n = 3", "read from the input"]);
        assert_eq!(fixed.lacks(&["recursion"]).field("slip"), "null");
    }
}
