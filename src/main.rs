fn main() -> std::process::ExitCode {
    hanoi::run(std::env::args_os().skip(1).collect())
}
