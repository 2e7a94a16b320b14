//! Python, Java and Kotlin get many cases for one start, which never changes a verdict.

use crate::support::{Folder, Run, PATIENT};

/// `n` runs from 1 to 200 in order, and `answer` is right for it.
fn python(body: &str) -> String {
    let start = "import atexit, os, sys, threading, time\n";
    let read = if body.contains("n = ") { "" } else { "n = int(input())\n" };
    format!("{start}{read}answer = lambda: 2 ** (n + 1) - 2\n{body}\n")
}

/// Each body must get this verdict, and a failure must be the one at n = 12, which is batched.
pub fn expect_verdicts(name: &str, wrap: fn(&str) -> String, bodies: &[(&str, &str)]) {
    for &(body, verdict) in bodies {
        let folder = Folder::new();
        let limit = if verdict == "TLE" { "--time-limit 1" } else { PATIENT };
        let call = format!("stress luogu1096 {name} --max-n 48 --json --memory-limit 200 {limit}");
        let ran = folder.write(name, wrap(body)).hanoi(&call);
        assert_eq!(ran.field("verdict"), verdict, "{body}\n{}", ran.stdout);
        assert_eq!(ran.field("cases_run"), if verdict == "AC" { "48" } else { "12" }, "{body}");
    }
}

fn java(body: &str) -> String {
    format!(
        "import java.io.*; import java.math.BigInteger; import java.util.*;
        public class Main {{ static int runs, n; static byte[] kept;
        static BigInteger answer() {{ return BigInteger.ONE.shiftLeft(n + 1).subtract(BigInteger.valueOf(2)); }}
        static void print() {{ System.out.println(answer()); }}
        static void nap() {{ try {{ Thread.sleep(3); }} catch (Exception e) {{}} }}
        public static void main(String[] a) throws Exception {{ {} {body} }} }}",
        if body.contains("n = ") { "" } else { "n = new Scanner(System.in).nextInt();" }
    )
}

/// How many processes of the runtime the 200 cases of a right solution take.
fn starts(name: &str, code: &str) -> usize {
    let folder = Folder::new();
    let mut call =
        folder.write(name, code).call(&format!("stress luogu1096 {name} --jobs 2 {PATIENT}"));
    call.env("LOG", folder.path("log")).run().expect(0, &["200 cases passed"]);
    std::collections::HashSet::<&str>::from_iter(folder.read("log").lines()).len()
}

#[test]
#[ignore = "needs python3"]
fn python_keeps_its_verdicts() {
    let bodies = [
        ("threading.Thread(target=lambda: (time.sleep(0.003), print(answer()))).start()", "AC"),
        ("print(answer())\nthreading.Timer(0.003, lambda: n == 12 and print(0)).start()", "WA"),
        ("atexit.register(lambda: print(answer()))", "AC"),
        ("print(answer())\natexit.register(lambda: n == 12 and print(0))", "WA"),
        ("print(answer())\nsys.exit(3 if n == 12 else 0)", "RE"),
        ("print(answer())\nsys.exit(0.0 if n == 12 else None)", "RE"),
        ("print(answer())\n1 / (n - 12)", "RE"),
        ("print(answer(), flush=n != 12)\nos._exit(0)", "WA"),
        ("n = int(os.read(0, 99))\nos.write(1, b'%d\\n' % answer())", "AC"),
        ("n = int(open('/dev/stdin').read())\nprint(answer(), file=open('/dev/stdout', 'w'))", "AC"),
        ("print(answer())\nclass Late:\n  def __del__(self): n == 12 and os.write(1, b'0')\nlate = Late()", "WA"),
        ("sys.runs = getattr(sys, 'runs', 0) + 1\nprint(answer() if n != 12 or sys.runs > 1 else 0)", "WA"),
        ("print(answer() if n != 12 or os.listdir() else 0)\nopen('kept', 'w')", "WA"),
        ("print(answer())\nwhile n == 12: pass", "TLE"),
        ("print(answer())\nkept = b'x' * ((n == 12) * 210 << 20)", "MLE"),
    ];
    expect_verdicts("a.py", python, &bodies);
}

#[test]
#[ignore = "needs Java"]
fn java_keeps_its_verdicts() {
    let bodies = [
        ("new Thread(() -> { nap(); print(); }).start();", "AC"),
        ("print(); new Thread(() -> { nap(); if (n == 12) print(); }).start();", "WA"),
        ("print(); Runtime.getRuntime().addShutdownHook(new Thread(() -> { if (n == 12) print(); }));", "WA"),
        ("print(); System.exit(0);", "AC"),
        ("print(); if (n == 12) System.exit(3);", "RE"),
        ("print(); runs = 1 / (n - 12);", "RE"),
        ("n = new Scanner(new FileInputStream(FileDescriptor.in)).nextInt(); print();", "AC"),
        ("if (++runs == 1) print();", "AC"),
        ("if (++runs > 1 || n != 12) print();", "WA"),
        ("if (System.setProperty(\"ran\", \"\") != null || n != 12) print();", "WA"),
        ("if (!new File(\"kept\").createNewFile() || n != 12) print();", "WA"),
        ("if (n != 12) print(); else for (byte b : answer().toString().getBytes()) System.out.write(b);", "WA"),
        ("print(); while (n == 12) runs++;", "TLE"),
        ("print(); kept = new byte[n == 12 ? 210 << 20 : 0];", "MLE"),
    ];
    expect_verdicts("a.java", java, &bodies);
}

#[test]
#[ignore = "needs python3, Java and Kotlin"]
fn many_cases_share_a_start() {
    // Forks share the seed of their hashes, and fresh interpreters do not.
    let log = "print(hash('a'), file=open(os.environ['LOG'], 'a'))\nprint(answer())";
    let expected = 32..50;
    assert!(expected.contains(&starts("a.py", &python(log))));
    let log = "try (Writer log = new FileWriter(System.getenv(\"LOG\"), true)) {
        log.write(ProcessHandle.current().pid() + \"\\n\"); } print();";
    assert!(expected.contains(&starts("a.java", &java(log))));
    let kotlin = "var runs = 0\nfun main() { val n = readln().toInt() + runs++
        java.io.File(System.getenv(\"LOG\")).appendText(\"${ProcessHandle.current().pid()}\\n\")
        println(2.toBigInteger().pow(n + 1) - 2.toBigInteger()) }";
    assert!(expected.contains(&starts("a.kt", kotlin)));
}

#[test]
#[ignore = "needs python3"]
fn batches_that_keep_falling_back_are_given_up() {
    let folder = Folder::new();
    folder.script("python", r#"echo "$*" >> "$LOG"; exec python3 "$@""#);
    folder.write("a.py", python("print(answer())\nopen('kept', 'w')"));
    let call = format!("stress luogu1096 a.py --max-n 60 --jobs 1 --compiler ./python {PATIENT}");
    folder.call(&call).env("LOG", folder.path("log")).run().expect(0, &["60 cases passed"]);
    assert_eq!(folder.read("log").matches("batch_for_hanoi").count(), 3);
}

#[test]
#[ignore = "needs python3"]
fn any_number_of_jobs_finds_the_same_failure_and_ctrl_c_leaves_nothing() {
    let folder = Folder::new();
    folder.write("a.py", python("print(answer() + (n % 70 == 0))"));
    let run = |jobs| {
        folder.hanoi(&format!("stress luogu1096 a.py --seed 1 --json --jobs {jobs} {PATIENT}"))
    };
    assert_eq!(run(1).field("cases_run"), "70");
    assert_eq!([run(2).stdout, run(7).stdout], [run(1).stdout, run(1).stdout]);

    folder.write(
        "a.py",
        python(
            "print(os.getpid(), file=open(os.environ['LOG'], 'w'), flush=True)\ntime.sleep(600)",
        ),
    );
    let mut call = folder.call(&format!("stress luogu1096 a.py --jobs 1 {PATIENT}"));
    folder
        .interrupt(call.env("LOG", folder.path("child")).spawn().unwrap(), "child")
        .expect(130, &[]);
    folder.expect_ended("child");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_is_wrong_in_every_second_process_is_caught() {
    let folder = Folder::new();
    folder.write("a.py", python("print(answer() + hash('a') % 2)"));
    for most in [30, 200] {
        folder.hanoi(&format!("stress luogu1096 a.py --jobs 1 --max-n {most}")).expect(1, &["WA"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_tool_that_fails_only_in_a_batch_blames_nobody() {
    let folder = Folder::new();
    let is_batched = "(sys._getframe().f_back is not None)";
    folder.write("gen.py", format!("import sys\nassert not {is_batched}\nprint(sys.argv[1])"));
    folder.write("brute.py", format!("import sys\nprint(int(input()) + {is_batched})"));
    folder
        .hanoi("stress --gen gen.py --against brute.py --cases 80 -- cat")
        .expect(0, &["80 cases passed"]);
}
