//! What scripts and saved files rely on. A later release may add to this, and never take away.

use crate::support::{Folder, Ran};

/// The JSON value at the start of the text, with `#` for each number and `$` for each string.
/// A list is shown by its first item.
fn shape(json: &mut &str) -> String {
    let first = json.chars().next().unwrap();
    if first == '"' {
        let mut letters = json[1..].chars();
        while let Some(letter) = letters.next().filter(|&letter| letter != '"') {
            if letter == '\\' {
                letters.next();
            }
        }
        *json = letters.as_str();
        return "$".into();
    }
    if first != '{' && first != '[' {
        let (word, rest) = json.split_at(json.find([',', '}', ']']).unwrap());
        *json = rest;
        return if word.parse::<u64>().is_ok() { "#" } else { word }.into();
    }
    let mut items = Vec::new();
    *json = &json[1..];
    while !json.starts_with(['}', ']']) {
        let mut key = "";
        if first == '{' {
            (key, *json) = json.split_once(':').unwrap();
        }
        items.push(key.replace('"', "") + &shape(json));
        *json = json.trim_start_matches(',');
    }
    *json = &json[1..];
    if first == '[' {
        return format!("[{}]", items.first().map_or("", String::as_str));
    }
    items.sort();
    format!("{{{}}}", items.join(" "))
}

#[track_caller]
fn expect_json(ran: Ran, status: i32, fields: &str) -> Ran {
    let mut json = ran.stdout.as_str();
    assert_eq!((ran.status, &*shape(&mut json)), (status, fields), "{}", ran.stdout);
    assert_eq!(json, "\n", "stdout holds one object and nothing else");
    ran
}

#[test]
fn test_keeps_its_json_fields() {
    let folder = Folder::new();
    let cases = "cases[{memory_kb# message$ name$ problem$ time_ms# verdict$}]";
    let fields = format!("{{{cases} notes[] slipnull verdict$}}");
    for (solution, status, verdict) in [("tioj1355", 0, "AC"), ("tioj1356", 1, "WA")] {
        let ran = folder.hanoi_on_reference("test tioj1355 --json", solution);
        let ran = expect_json(ran, status, &fields);
        assert_eq!(ran.field("verdict"), verdict);
        assert_eq!(ran.stdout.matches("\"name\":").count(), 13, "every case is listed");
    }
}

#[test]
fn stress_keeps_its_json_fields() {
    let folder = Folder::new();
    let call = "stress tioj1355 --seed 7 --json";
    let fields = "{cases_run# notes[] seed# slipnull verdict$}";
    let ran = expect_json(folder.hanoi_on_reference(call, "tioj1355"), 0, fields);
    assert_eq!(["verdict", "seed", "cases_run"].map(|key| ran.field(key)), ["AC", "7", "10"]);

    let fields = "{cases_run# input$ message$ notes[] saved$ seed# slipnull verdict$}";
    let ran = expect_json(folder.hanoi_on_reference(call, "tioj1356"), 1, fields);
    assert_eq!(["verdict", "cases_run", "input"].map(|key| ran.field(key)), ["WA", "1", "1\n"]);
    assert_eq!(folder.read("failures/tioj1355-1.in"), "1\n");
    assert_eq!(folder.read("failures/tioj1355-1.out"), "#1 : move the dish from #1 to #3\n");
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_compile_error_keeps_its_json_fields() {
    let folder = Folder::new();
    folder.write("typo.rs", "fn main( {}");
    let cases = "cases[{memory_kb# message$ name$ problem$ time_ms# verdict$}]";
    let fields = format!("{{{cases} notes[] slipnull verdict$}}");
    let ran = expect_json(folder.hanoi("test tioj1355 typo.rs --json"), 1, &fields);
    assert_eq!([ran.field("verdict"), ran.field("name")], ["CE", "build"]);
    let fields = "{cases_run# inputnull message$ notes[] savednull seed# slipnull verdict$}";
    let ran = expect_json(folder.hanoi("stress tioj1355 typo.rs --json"), 1, fields);
    assert_eq!(ran.field("verdict"), "CE");
}

#[test]
fn replay_keeps_its_json_fields_and_verdicts() {
    let lists = [
        ("A B / A C / B C", 2, 0, "shortest"),
        ("A B / B C", 1, 1, "longer"),
        ("A B / A C", 2, 1, "unfinished"),
        ("A B / A B / B C", 2, 1, "illegal"),
    ];
    let folder = Folder::new();
    for (list, disks, status, verdict) in lists {
        let mut call = folder.call(&format!("replay --json --pegs A,B,C --disks {disks}"));
        let ran = folder.feed(&mut call, list.replace(" / ", "\n"));
        let ran = expect_json(ran, status, "{disks# message$ moves# notes[] slipnull verdict$}");
        assert_eq!([ran.field("verdict"), ran.field("disks")], [verdict, &disks.to_string()]);
    }
}

#[test]
fn an_error_is_the_only_json_field() {
    for call in ["test none", "stress none", "replay missing"] {
        expect_json(Folder::new().hanoi(&format!("{call} --json")), 2, "{error$}");
    }
}

#[test]
fn every_command_keeps_its_exit_statuses() {
    let folder = Folder::new();
    folder.write("in", "1").write("right", "1\n1 3\n").write("wrong", "1\n1 2\n");
    folder.write("flat", "1 1 3\n").write("empty", "").write("stuck", "A B\nA B\nA C\n");
    let calls = [
        (0, "list; show cf392b; info cf392b; gen cf392b; answer boj11729; help; --version"),
        (0, "cases demo_abc cases; check boj11729 in right; replay right"),
        (1, "check boj11729 in wrong; replay stuck"),
        (2, "; none; list x; show x; info x; gen x; answer cf392b; cases x y"),
        (2, "check boj11729 in flat; replay empty"),
        (3, "check boj11729 in; check x in right; check boj11729 in right wrong"),
    ];
    for (status, calls) in calls {
        for call in calls.split(';') {
            assert_eq!(folder.feed(&mut folder.call(call), "1").status, status, "hanoi {call}");
        }
    }
}

#[test]
fn every_option_is_still_there() {
    let building = "--compiler=cc --flag=-g --sanitize --json";
    let comparing = "--exact --tolerance=1 --ignore-case --ignore-spaces --checker=a";
    let judging = format!("{building} {comparing} --time-limit=1 --memory-limit=9 --");
    let commands = [
        ("test", format!("--dir=cases --case=a --input=1 --fail-fast {judging}")),
        (
            "stress",
            format!("--gen=a --against=a --seed=1 --cases=1 --max-n=1 --jobs=1 --out=a {judging}"),
        ),
        ("replay", format!("--disks=1 --pegs=A,B,C --reading=1 {building}")),
        ("gen", "--seed=1".into()),
    ];
    let folder = Folder::new();
    folder.write("cases/a.in", "1");
    for (command, options) in commands {
        for option in options.split(' ') {
            let name = option.split('=').next().unwrap();
            folder.hanoi(&format!("help {command}")).expect(0, &[&format!("\n  {name} ")]);
            // The call must get past its options, to the operand that does not exist.
            let needed = match name {
                "--" => "true",
                "--against" => "--gen=a",
                _ => "",
            };
            let ran = folder.hanoi(&format!("{command} missing.c {option} {needed}"));
            ran.expect(2, &["missing.c"]).lacks(&["Usage:"]);
        }
    }
}

#[test]
fn saved_cases_still_open() {
    let saved = [
        ("boj11729", "2\n", "3\n1 2\n1 3\n2 3\n"),
        ("boj23250", "3 5\n", "2 1\n"),
        ("cf392b", "0 2 2\n1 0 100\n1 2 0\n3\n", "19\n"),
        ("demo_abc", "1\n", "원판 1을 A에서 C로 이동 \n"),
        ("hackerrank_gena", "3\n1 4 1\n", "3\n"),
        ("kattis_thathanoi", "1 3\n0\n2 2 1\n", "No\n"),
        ("leetcode509", "4\n", "3\n"),
        ("luogu1242", "1\n1 1\n0\n0\n0\n1 1\n0\n", "move 1 from A to B\n1\n"),
        ("luogu4285", "2\nAB BA CA BC CB AC\n", "5\n"),
        ("sgu202", "1 4\n", "1\nmove 1 from 1 to 4\n"),
        ("zoj2954", "2\n1 2\n1 3\n1 2\n1 1\n2 3\n", "1\n-1\n"),
    ];
    let folder = Folder::new();
    for (id, input, output) in saved {
        folder.write(&format!("failures/{id}-1.in"), input);
        folder.write(&format!("failures/{id}-1.out"), output);
    }
    for (id, ..) in saved {
        let ran = folder.hanoi_on_reference(&format!("test {id} --dir failures --json"), id);
        assert_eq!(ran.stdout.matches("\"name\":").count(), 1, "{}", ran.stdout);
        let ran = ran.expect(0, &[]).lacks(&["answered by the reference"]);
        assert_eq!(ran.field("name"), format!("{id}-1"));
    }
}
