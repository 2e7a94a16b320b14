//! The crash of a thread, after which a program still ends with status 0.

use super::doubling::{in_rust, is_refused, tools, STRESS};

/// A right solution, one of whose threads crashes if n is 7.
fn programs() -> [(&'static str, String); 2] {
    let rust = "println!(\"{}\", 2 * n); _ = std::thread::spawn(move || 1 / (n - 7)).join();";
    let python = "import threading\nn = int(input())\nprint(2 * n)\n\
        threading.Thread(target=lambda: 1 / (n - 7)).start()";
    [("a.rs", in_rust(rust)), ("a.py", python.into())]
}

#[test]
#[ignore = "needs python3"]
fn it_is_a_tools_fault() {
    for (name, code) in programs() {
        let call = format!("stress mine --gen gen --against {name} --cases 200");
        is_refused(tools().write(name, code), &call, &[&format!("brute force {name} is at fault")]);
    }
}

#[test]
#[ignore = "needs python3"]
fn it_fails_a_solution_where_no_output_is_compared_or_under_the_sanitizer() {
    for (name, code) in programs() {
        let folder = tools();
        let stress = |options: &str| {
            folder.hanoi(&format!("stress {name} --gen gen --cases 200 --seed 1 --json {options}"))
        };
        folder.write(name, code);
        stress("--against brute").gives("AC");
        assert_eq!(stress("").gives("RE").field("input"), "7\n");
        assert_eq!(stress("--against brute --sanitize").gives("RE").field("input"), "7\n");
        folder.hanoi(&format!("test {name} --input 7 --json")).gives("RE");
        folder.hanoi(&format!("test {name} --input 8 --json")).gives("RAN");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_panic_or_an_exception_that_is_caught_is_no_crash() {
    let folder = tools();
    folder.write(
        "a.rs",
        in_rust("_ = std::panic::catch_unwind(|| panic!()); println!(\"{}\", 2 * n);"),
    );
    folder.hanoi(&STRESS.replace("brute", "a.rs --json")).gives("AC");
    folder.write("a.py", "import traceback\ntry: 1 / 0\nexcept: traceback.print_exc()");
    for name in ["a.rs", "a.py"] {
        folder.hanoi(&format!("test {name} --input 7 --json")).gives("RAN");
    }
}
