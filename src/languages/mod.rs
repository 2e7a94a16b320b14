//! Turns a solution into a program. Every build is fresh, in a scratch folder.

mod source;

use crate::judge::{self, Ending, Job, Judge, Limits, Options, Program, Report, Scratch, Verdict};
use crate::problems::{Convention, Driver, Problem};
use crate::{files, text, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

const LARGEST_SOURCE_MB: u64 = 16;
const RUSTC: &str = "rustc -O --edition=2021 --crate-name=solution -Awarnings --cfg=ONLINE_JUDGE";
const GCC: &str = "gcc -O2 -DONLINE_JUDGE -std=gnu11 -x c";
const GXX: &str = "g++ -O2 -DONLINE_JUDGE -std=gnu++20 -x c++";
const UTF8: &[(&str, &str)] = &[
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];
/// Reports a syntax error, then names the real interpreter: launchers such as pyenv's are slow.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub enum Solution {
    /// The project's submission, from the text that `hanoi show` prints.
    Own,
    File(PathBuf),
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
    Java,
}

impl Solution {
    /// Someone who has just edited a file of `bin/` must learn that it was not the one judged.
    pub fn built_in_note(&self) -> Option<String> {
        let note = "this used the copy of our submission that is built into hanoi. \
                    To judge a file, name it after the ID";
        matches!(self, Solution::Own).then(|| note.to_string())
    }

    pub fn language(&self) -> Option<Language> {
        let path = match self {
            Solution::Own => return Some(Language::Rust),
            Solution::File(path) => path,
            Solution::Command(_) => return None,
        };
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Language::Rust),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "py" => Some(Language::Python),
            "java" => Some(Language::Java),
            _ => None,
        }
    }
}

impl Language {
    fn extension(self) -> &'static str {
        match self {
            Language::Rust => "rs",
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Python => "py",
            Language::Java => "java",
        }
    }
}

pub enum Compiled {
    Ready(Judge),
    CompileError(Report),
}

pub fn build(problem: &'static Problem, solution: &Solution, options: Options) -> Result<Compiled> {
    let language = solution.language();
    let is_slow = matches!(language, Some(Language::Python | Language::Java));
    let limits = Limits::new(problem, is_slow, options);
    let scratch = Scratch::new()?;
    match (Build { problem, scratch: &scratch, limits }).program(solution) {
        Ok(program) => {
            let full_heap =
                (language == Some(Language::Java)).then_some("java.lang.OutOfMemoryError");
            let exact = options.exact;
            Ok(Compiled::Ready(Judge {
                problem,
                program,
                limits,
                exact,
                full_heap,
                _build: scratch,
            }))
        }
        Err(NotBuilt::CompileError(words)) => {
            let report = Report::new(Verdict::CompileError, "the solution does not compile");
            Ok(Compiled::CompileError(report.with(&text::excerpt(words, 40))))
        }
        Err(NotBuilt::Error(error)) => Err(error),
    }
}

enum NotBuilt {
    /// With the compiler's words.
    CompileError(Vec<u8>),
    Error(String),
}

impl From<String> for NotBuilt {
    fn from(error: String) -> NotBuilt {
        NotBuilt::Error(error)
    }
}

type Built<T> = std::result::Result<T, NotBuilt>;

struct Build<'a> {
    pub problem: &'a Problem,
    pub scratch: &'a Scratch,
    pub limits: Limits,
}

impl Build<'_> {
    pub fn program(&self, solution: &Solution) -> Built<Program> {
        let given = |words| Ok(Program { words, in_current_dir: true, ..Program::default() });
        match (solution, solution.language()) {
            (Solution::Command(words), _) => given(words.clone()),
            (Solution::File(path), None) => given(vec![executable(path)?.into()]),
            (Solution::File(path), Some(language)) => self.source(path, language),
            (Solution::Own, _) => self
                .source(&self.scratch.write("submission.rs", self.problem.source)?, Language::Rust),
        }
    }

    fn source(&self, path: &Path, language: Language) -> Built<Program> {
        let bytes = files::read(path, LARGEST_SOURCE_MB)?;
        let mut code = String::from_utf8_lossy(text::without_bom(&bytes)).into_owned();
        if language == Language::Java {
            code.replace_range(source::java_package(&code).unwrap_or_default(), "");
        }
        let (mut path, extension) = (absolute(path)?, language.extension());
        let mut entry = path.clone();
        if let Some(driver) = self.driver(&code, extension) {
            code.insert_str(0, driver.prelude);
            path = self.scratch.write(&format!("Solution.{extension}"), code)?;
            code = (driver.program)();
            entry = self.scratch.write(&format!("Driver.{extension}"), &code)?;
        }
        let words = match language {
            Language::Rust => self.native(RUSTC, &entry, &[])?,
            Language::C => self.native(GCC, &entry, &["-lm"])?,
            Language::Cpp => self.native(GXX, &entry, &[])?,
            Language::Python => self.python(&path, entry)?,
            Language::Java => self.java(&code)?,
        };
        Ok(Program { words, in_current_dir: false, environment: UTF8 })
    }

    fn driver(&self, code: &str, extension: &str) -> Option<&Driver> {
        let Convention::Method(drivers) = self.problem.convention else {
            return None;
        };
        drivers
            .iter()
            .find(|driver| driver.extension == extension && source::needs_driver(code, extension))
    }

    fn native(&self, compiler: &str, source: &Path, libraries: &[&str]) -> Built<Vec<OsString>> {
        let program = self.scratch.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let mut arguments = vec![source.as_os_str(), "-o".as_ref(), program.as_os_str()];
        arguments.extend(libraries.iter().map(OsStr::new));
        self.compile(compiler, &arguments)?;
        Ok(vec![program.into()])
    }

    fn python(&self, source: &Path, entry: PathBuf) -> Built<Vec<OsString>> {
        let python = if cfg!(windows) { "python -c" } else { "python3 -c" };
        let interpreter = self.compile(python, &[PYTHON_CHECK.as_ref(), source.as_os_str()])?;
        Ok(vec![String::from_utf8_lossy(&interpreter).trim_end().into(), entry.into()])
    }

    fn java(&self, code: &str) -> Built<Vec<OsString>> {
        let names = source::java_names(code);
        let outermost = names.main_class.as_deref().and_then(|main| main.split('$').next());
        let file =
            format!("{}.java", names.public_class.as_deref().or(outermost).unwrap_or("Main"));
        self.scratch.write(&file, code)?;
        self.compile("javac -J-XX:-UsePerfData -encoding UTF-8 -cp . -d .", &[file.as_ref()])?;
        let main =
            names.main_class.ok_or(NotBuilt::CompileError(b"no class has a main method".into()))?;
        // Without a small heap and the serial collector, garbage alone exceeds most memory limits.
        let options = format!(
            "java -Xmx{}m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true \
             -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp",
            self.limits.java_heap_mb()
        );
        Ok(options
            .split(' ')
            .map(OsString::from)
            .chain([self.scratch.path().into(), main.into()])
            .collect())
    }

    /// Returns the compiler's stdout.
    fn compile(&self, compiler: &str, arguments: &[&OsStr]) -> Built<Vec<u8>> {
        let words = compiler.split(' ').map(OsStr::new).chain(arguments.iter().copied());
        let program = Program {
            words: words.map(OsString::from).collect(),
            in_current_dir: false,
            environment: UTF8,
        };
        let job = Job {
            program: &program,
            input: "",
            limits: Limits::COMPILER,
            output_cap: 1 << 20,
            output_variable: None,
            metered: false,
        };
        let run = job
            .run(self.scratch)
            .map_err(|error| format!("{error}. Is it installed and on the PATH?"))?;
        match run.ending {
            Ending::Finished => Ok(run.output),
            Ending::Failed(_) => Err(NotBuilt::CompileError([run.stderr, run.output].concat())),
            _ => Err(NotBuilt::CompileError(b"the compiler ran out of time or memory".into())),
        }
    }
}

/// A bare name would be looked up on the PATH, and one that starts with a dash taken for an option.
fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(|error| files::cannot("find", path, error))
}

fn executable(path: &Path) -> Result<PathBuf> {
    let file = path.metadata().map_err(|error| files::cannot("read", path, error))?;
    if judge::is_executable(path, &file) {
        return absolute(path);
    }
    Err(format!(
        "{} is neither a source file (.rs, .c, .cpp, .py, .java) nor an executable. \
         To run anything else, end the call with: -- COMMAND ARG…",
        text::path(path)
    ))
}
