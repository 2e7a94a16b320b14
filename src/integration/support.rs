//! A user's folder to run `hanoi` in, and assertions on what it printed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Tests do not measure speed, so a slow machine must not turn into a verdict.
pub const PATIENT: &str = "--time-limit=30";

/// Three disks, with the last two pegs of the second call swapped.
pub const SECOND_CALL: &str = "1 3\n1 2\n3 1\n1 3\n2 3\n2 1\n3 2\n";

pub fn hanoi() -> &'static str {
    // A recent cargo sets the variable when the test runs too, which is right in a moved checkout.
    static PATH: LazyLock<String> = LazyLock::new(|| {
        std::env::var("CARGO_BIN_EXE_hanoi").unwrap_or(env!("CARGO_BIN_EXE_hanoi").into())
    });
    &PATH
}

/// The folder for temporary files in `target/`.
fn temporary() -> PathBuf {
    Path::new(hanoi()).ancestors().nth(2).unwrap().join("tmp")
}

/// A checkout with the cases of `samples.txt`, inside which the tests work.
static CHECKOUT: LazyLock<PathBuf> = LazyLock::new(|| {
    let top = temporary().join("checkout");
    // Another test process may be reading a file, so one that is right already is left alone.
    let write = |name: &str, text: &str| {
        if fs::read_to_string(top.join(name)).ok().as_deref() != Some(text) {
            fs::create_dir_all(top.join(name).parent().unwrap()).unwrap();
            fs::write(top.join(name), text).unwrap();
        }
    };
    for row in include_str!("samples.txt").lines() {
        let [name, input, answer] = Vec::from_iter(row.split(" | "))[..] else { panic!("{row}") };
        for (ending, text) in [("in", input), ("out", answer)] {
            let text = text.replace(" / ", "\n").replace('·', " ") + "\n";
            write(&format!("testdata/{name}.{ending}"), &text);
        }
    }
    write("bin/cf392b.rs", "// A stand-in.\n");
    write("Cargo.toml", &read("Cargo.toml"));
    top
});

pub fn project(path: &str) -> PathBuf {
    std::env::current_dir().unwrap().join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
}

pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let folder = folder.as_ref();
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub fn problem_ids() -> Vec<String> {
    let list = Folder::new().hanoi("list").stdout;
    list.lines().map(|line| line.split(' ').next().unwrap().to_string()).collect()
}

pub fn has_reference(id: &str) -> bool {
    problem_ids().iter().any(|known| known == id)
}

/// Judges a source file under the plainest locale, and checks that its folder stays clean.
pub fn judge_source(call: &str, name: &str, code: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    let ran = folder.write(name, code).call(call).args([PATIENT, name]).env("LC_ALL", "C").run();
    assert_eq!(names_in(folder.path("")).len(), 2, "the source and tmp");
    ran
}

pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !done() {
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A user's working folder, with an awkward name and its own place for temporary files.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> Folder {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let awkward = if cfg!(windows) { "하노이 & it's" } else { "하노이 \"it's\"" };
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let name = format!("{awkward} {}-{number}", std::process::id());
        let folder = Folder(CHECKOUT.join(name));
        fs::create_dir_all(folder.path("tmp")).unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("HANOI", hanoi()).env_remove("OUTPUT_PATH");
        command.env("XDG_CACHE_HOME", temporary().join("cache"));
        command.env("TMPDIR", self.path("tmp")).env("TMP", self.path("tmp"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `hanoi` with these space-separated arguments, not yet started.
    pub fn call(&self, arguments: &str) -> Command {
        let mut command = self.command(hanoi());
        command.args(arguments.split_whitespace());
        command
    }

    pub fn hanoi(&self, arguments: &str) -> Ran {
        self.call(arguments).run()
    }

    /// The same call, with the reference of this problem as the solution.
    pub fn hanoi_on_reference(&self, arguments: &str, id: &str) -> Ran {
        self.call(arguments).args([PATIENT, "--", hanoi(), "answer", id]).run()
    }

    /// Runs a command line that `hanoi` has printed.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ran {
        self.command("sh").args(["-c", &format!("PATH=${{HANOI%/*}}:$PATH; {line}")]).run()
    }

    pub fn feed(&self, command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        self.write("stdin", input);
        let ran = command.stdin(File::open(self.path("stdin")).unwrap()).run();
        // Windows cannot remove the folder while the command holds the file open.
        command.stdin(Stdio::null());
        ran
    }
}

#[cfg(unix)]
impl Folder {
    /// An executable shell script. `"$HANOI" answer ID` in it is a right solution.
    pub fn script(&self, name: &str, body: &str) -> &Folder {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    /// `ulimit -f` makes writes fail as a full disk does, and needs no rights.
    pub fn with_little_room(&self, call: &str) -> Ran {
        self.shell(&format!("ulimit -f 400; hanoi {call}"))
    }

    /// Waits for the end of the process whose id a script wrote to this file.
    pub fn expect_ended(&self, pid_file: &str) {
        let is_running = "kill -0 \"$1\" && ! grep -q '^State:.Z' \"/proc/$1/status\"";
        let pid = self.read(pid_file);
        wait_until("the process ends", || {
            self.command("sh").args(["-c", is_running, "sh", pid.trim()]).run().status != 0
        });
    }

    /// Sends Ctrl-C's signal as soon as a script has written this file.
    pub fn interrupt(&self, child: std::process::Child, once_written: &str) -> Ran {
        wait_until("the script runs", || {
            fs::metadata(self.path(once_written)).is_ok_and(|file| file.len() > 0)
        });
        self.command("sh").args(["-c", &format!("kill -INT {}", child.id())]).run().expect(0, &[]);
        child.wait_with_output().unwrap().into()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let left_behind = names_in(self.path("tmp"));
        fs::remove_dir_all(&self.0).unwrap();
        assert!(
            left_behind.is_empty() || std::thread::panicking(),
            "temporary files are left: {left_behind:?}"
        );
    }
}

pub trait Run {
    fn run(&mut self) -> Ran;
}

impl Run for Command {
    fn run(&mut self) -> Ran {
        self.output().unwrap().into()
    }
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Ran {
    /// Asserts the exit status, and that each part was printed on either stream.
    #[track_caller]
    pub fn expect(self, status: i32, parts: &[&str]) -> Ran {
        let printed = format!("{}{}", self.stdout, self.stderr);
        let got = self.status;
        assert!(
            got == status,
            "expected status {status} with {parts:?}, got {got} with:\n{printed:.3000}"
        );
        for part in parts {
            assert!(self.has(part), "no {part:?} in:\n{printed:.3000}");
        }
        self
    }

    /// Asserts that none of these phrases of `hanoi` was printed. Each must stand in its executable,
    /// so that a rewording fails the test and does not leave it without effect.
    #[track_caller]
    pub fn lacks(self, phrases: &[&str]) -> Ran {
        static EXECUTABLE: LazyLock<String> =
            LazyLock::new(|| String::from_utf8_lossy(&fs::read(hanoi()).unwrap()).into_owned());
        for phrase in phrases {
            assert!(EXECUTABLE.contains(phrase), "hanoi never says {phrase:?}");
        }
        self.hides(phrases)
    }

    #[track_caller]
    pub fn has_no_notes(self) -> Ran {
        self.lacks(&["note: "])
    }

    /// Asserts that none of these texts was printed. They are not `hanoi`'s own words.
    #[track_caller]
    pub fn hides(self, parts: &[&str]) -> Ran {
        for part in parts {
            assert!(!self.has(part), "{part:?} in:\n{}{}", self.stdout, self.stderr);
        }
        self
    }

    /// Asserts the verdict of a call with `--json`, and the exit status that goes with it.
    #[track_caller]
    pub fn gives(self, verdict: &str) -> Ran {
        let ran = self.expect(if matches!(verdict, "AC" | "RAN") { 0 } else { 1 }, &[]);
        assert_eq!(ran.field("verdict"), verdict, "{}", ran.stdout);
        ran
    }

    /// A sentence may be wrapped at any space.
    fn has(&self, part: &str) -> bool {
        let printed = format!("{}{}", self.stdout, self.stderr);
        printed.contains(part)
            || Vec::from_iter(printed.split_whitespace()).join(" ").contains(part)
    }

    /// The commands that a failed stress run printed.
    pub fn repeats(&self) -> Vec<&str> {
        let lines = self.stdout.lines().filter(|line| line.starts_with("Repeat"));
        lines.map(|line| line.split_once(':').unwrap().1.trim()).collect()
    }

    /// The first JSON value under this key: a number, or a string without quotes in it.
    #[track_caller]
    pub fn field(&self, key: &str) -> String {
        let (_, rest) = self.stdout.split_once(&format!("\"{key}\":")).expect(key);
        match rest.strip_prefix('"') {
            Some(text) => text.split('"').next().unwrap().replace("\\n", "\n"),
            None => rest.split([',', '}']).next().unwrap().to_string(),
        }
    }
}
