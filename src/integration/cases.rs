//! `hanoi cases`

#[cfg(unix)]
use crate::support::Ran;
use crate::support::{names_in, Folder};

#[test]
fn cases_writes_what_test_runs_and_overwrites_nothing() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.hanoi("cases demo_abc new/cases").expect(0, &["12 cases"]);
    }
    assert_eq!(folder.read("new/cases/n-01.out"), "원판 1을 A에서 C로 이동 \n");
    folder.hanoi_on_reference("test demo_abc --dir new/cases", "demo_abc").expect(0, &["12 of 12"]);
    folder
        .write("mine/n-09.in", "mine")
        .hanoi("cases demo_abc mine")
        .expect(2, &["n-09.in exists"]);
    assert_eq!(names_in(folder.path("mine")), ["n-09.in"]);
    assert_eq!(folder.read("mine/n-09.in"), "mine");
}

#[test]
#[cfg(unix)]
fn cases_leaves_only_whole_files_and_two_calls_may_meet() {
    let folder = Folder::new();
    folder.with_little_room("cases tioj1356 t").expect(2, &["cannot write t/n-"]);
    let calls = [(); 3].map(|()| folder.call("cases tioj1356 t").spawn().unwrap());
    for call in calls {
        Ran::from(call.wait_with_output().unwrap()).expect(0, &["13 cases"]);
    }
    assert_eq!(names_in(folder.path("t")).len(), 26);
    assert_eq!(folder.read("t/n-10.out").len(), 2_173_670);
}
