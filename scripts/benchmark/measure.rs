//! Timing and memory of whole processes, from the file `input` to the file `output`.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

pub fn run(words: &[&str]) -> f64 {
    run_on("input", words)
}

pub fn run_on(input: &str, words: &[&str]) -> f64 {
    run_expecting(0, input, words)
}

/// For `hanoi` on a wrong solution.
pub fn run_failing(words: &[&str]) -> f64 {
    run_expecting(1, "input", words)
}

/// Runs the command once and returns its wall time in milliseconds.
fn run_expecting(exit_code: i32, input: &str, words: &[&str]) -> f64 {
    // Truncating the old file instead would make some file systems write it to disk.
    _ = fs::remove_file("output");
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).env_remove("OUTPUT_PATH");
    command.stdin(File::open(input).unwrap()).stdout(File::create("output").unwrap());
    command.stderr(File::create("errors").unwrap());
    let started = Instant::now();
    let status = command.status().unwrap();
    let elapsed = started.elapsed().as_secs_f64() * 1e3;
    let errors = fs::read("errors").unwrap();
    assert_eq!(status.code(), Some(exit_code), "{words:?}: {}", String::from_utf8_lossy(&errors));
    elapsed
}

/// The same with the output going into a pipe, which is read and thrown away.
pub fn run_into_pipe(words: &[&str]) -> f64 {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(File::open("input").unwrap()).stdout(Stdio::piped());
    let mut block = vec![0; 1 << 16];
    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    while child.stdout.as_mut().unwrap().read(&mut block).unwrap() > 0 {}
    assert!(child.wait().unwrap().success(), "{words:?}");
    started.elapsed().as_secs_f64() * 1e3
}

/// `scripts/bench` points `XDG_CACHE_HOME` to this folder.
pub fn clear_the_cache() {
    _ = fs::remove_dir_all("cache/hanoi");
}

/// Adds a comment that no earlier version of the file has had.
pub fn edit(path: &str) {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_nanos();
    fs::write(path, fs::read_to_string(path).unwrap() + &format!("// edited at {now}\n")).unwrap();
}

pub fn output(words: &[&str]) -> Vec<u8> {
    run(words);
    fs::read("output").unwrap()
}

pub fn peak_mb(words: &[&str]) -> f64 {
    run(&[&["./hanoi", "--meter", "report"], words].concat());
    let report = fs::read_to_string("report").unwrap();
    let [_, kilobytes] = report.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{words:?}: {report}");
    };
    kilobytes.parse::<f64>().unwrap() / 1024.0
}

/// The peak of this process alone, without the compilers that it starts. That needs Linux.
pub fn own_peak_mb(words: &[&str]) -> f64 {
    let mut child = Command::new(words[0]).args(&words[1..]).stdout(Stdio::null()).spawn().unwrap();
    let mut kilobytes = 0.0;
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            assert!(status.success(), "{words:?}");
            return kilobytes / 1024.0;
        }
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        if let Some((_, rest)) = status.split_once("VmHWM:") {
            kilobytes = rest.split_whitespace().next().unwrap().parse().unwrap();
        }
        thread::sleep(Duration::from_millis(1));
    }
}

pub struct Race {
    /// The first command's median time.
    pub millis: f64,
    /// The median, over the rounds, of the first command's time over the second's.
    pub ratio: f64,
}

/// The two take turns, also at going first, so that a noisy moment hits both.
pub fn race(first: impl Fn() -> f64, second: impl Fn() -> f64, rounds: usize) -> Race {
    let round = |number: usize| {
        if number & 1 == 0 {
            return (first(), second());
        }
        let other = second();
        (first(), other)
    };
    let times: Vec<_> = (0..rounds).map(round).collect();
    Race {
        millis: median(times.iter().map(|pair| pair.0)),
        ratio: median(times.iter().map(|pair| pair.0 / pair.1)),
    }
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
