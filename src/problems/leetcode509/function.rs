//! Wraps a solution that is a function into a whole program.
//!
//! The rule: a file that declares the function is judged by it, whatever else it holds. Any other
//! file is a whole program already. So `int fib(int n) { … }` in C is built with `driver.c`, which
//! calls it and writes down its value, even if the file has a `main` that prints something else.

use super::declaration::{declared, declares_the_function, Declared};
use super::drivers::{form, Form};
use super::up_to;
use crate::harness::{ExitReason, RunResult};
use crate::judge::{Answer, Case, WithName};
use crate::languages::{
    BuildError, BuildOptions, Driver, LanguageKind, ParsedStderr, Program, Source,
};
use crate::messages::explanation::Explanation;
use crate::messages::hints::{HintRank, Hints};
use crate::util::text;

const STATE_IS_KEPT: &str = "Every call is right alone. But LeetCode makes all its calls in one \
    process, so a global or static variable still holds what the calls before left in it.";
/// The Go packages that a function may use without importing them, each with a name that it exports.
const GO_IMPORTS: [&str; 7] = [
    "fmt.Sprint",
    "math.Abs",
    "math/big.NewInt",
    "math/bits.Len",
    "sort.Ints",
    "strconv.Itoa",
    "strings.Join",
];

pub fn build(source: &Source, options: &BuildOptions) -> Result<Program, BuildError> {
    if !declares_the_function(source) {
        let mut built = Program::of_source(source, options);
        if let Err(BuildError::CompileError { hint, .. }) = &mut built {
            *hint = format!("{} {hint}", no_function_hint(source));
        }
        return built;
    }
    match Program::of_source(&wrapped(source, form(source.language.kind).call), options) {
        Err(BuildError::CompileError { .. }) => {
            // If a driver that makes no call does not build either, the error is the file's own.
            Program::of_source(&wrapped(source, "n"), options)?;
            let message = "LeetCode could not call the function, or use its value".into();
            Err(BuildError::CompileError { message, hint: signature_hint(source) })
        }
        built => built,
    }
}

/// The source with a driver that makes this call.
fn wrapped(source: &Source, call: &str) -> Source {
    let language = source.language.kind;
    let Form { program, before, after, call: usual_call, sanitizer, .. } = form(language);
    let mut driver = program.replace(usual_call, call);
    let mut bytes = source.bytes.clone();
    let package = source.package().map_or(0..0, |package| package.place);
    let (start, rest) = source.code.split_at(package.end);
    let (head, line) = start.split_at(package.start);
    match language {
        LanguageKind::Java | LanguageKind::Kotlin => {
            driver = format!("{line}\n{driver}");
            bytes = format!("{start}{before}{rest}").into();
        }
        LanguageKind::Go => bytes = in_package_main(source, &[head, rest].concat()).into(),
        _ => bytes.extend(after.replace(usual_call, call).bytes()),
    }
    let code = String::from_utf8_lossy(&bytes).into_owned();
    let driver = Some(Driver { code: driver, added: before, sanitizer });
    Source { bytes, code, driver, ..source.clone() }
}

/// `code` is the Go source without its package line. The line numbers stay as they are.
fn in_package_main(source: &Source, code: &str) -> String {
    let tokens = source.tokens();
    let mut start = String::from("package main; ");
    let mut end = String::from("\n");
    for import in GO_IMPORTS {
        let (path, member) = import.split_once('.').expect("each has a package and a name");
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_used = tokens.windows(2).any(|pair| pair == [name, "."]);
        if is_used && !tokens.contains(&format!("\"{path}\"").as_str()) {
            start += &format!("import \"{path}\"; ");
            // An unused import is an error, and the name may be that of a variable.
            end += &format!("var _ = {name}.{member}\n");
        }
    }
    start + &code.replace("func main(", "func ownMain(") + &end
}

/// The case that makes the site's calls in one process: the samples, and then every n.
pub fn all_calls(source: &Source) -> Option<WithName<Case>> {
    if !declares_the_function(source) {
        return None;
    }
    let fibonacci = up_to(30);
    let input = text::join(arguments(), "\n") + "\n";
    let values = text::join(arguments().map(|n| fibonacci[n]), "\n") + "\n";
    let answer = Answer::explained(values, first_wrong_call);
    let case = Case { n: usize::MAX, hint_after_passes: Some(STATE_IS_KEPT), ..Case::new(input) };
    Some(WithName::new("one-process", case.with_answer(answer)))
}

fn arguments() -> impl Iterator<Item = usize> {
    [2, 3, 4].into_iter().chain(0..=30)
}

fn first_wrong_call(output: &str, answer: &Answer) -> Option<Explanation> {
    let values = output.lines().zip(answer.text.lines());
    for (index, (n, (got, right))) in arguments().zip(values).enumerate() {
        if got != right {
            let call = format!("call {} in one process, fib({n})", index + 1);
            return Some(Explanation::new(format!("{call}, must return {right}")));
        }
    }
    None
}

/// A script shows only when it runs that its function is not the one that the site calls.
pub fn add_hints(hints: &mut Hints, solution: &Program, run: &RunResult) {
    let Some(source) = solution.source() else { return };
    let ParsedStderr { cause, text, .. } = solution.stderr(run);
    if source.driver.is_none() {
        if cause.is_none() {
            hints.add_fact(no_function_hint(source));
        }
        return;
    }
    let is_a_type_error = cause.is_some_and(|cause| cause.starts_with("TypeError"));
    let fails_in_the_call = is_a_type_error && !text.contains(&source.name);
    let has_another_type =
        run.exit_reason == ExitReason::Success && !text::lines(&run.output).all(is_an_integer);
    if fails_in_the_call || has_another_type {
        hints.add(HintRank::Source, signature_hint(source));
    }
}

fn is_an_integer(line: &[u8]) -> bool {
    String::from_utf8_lossy(line).trim().parse::<i128>().is_ok()
}

fn signature_hint(source: &Source) -> String {
    format!("The site's signature is: {}", form(source.language.kind).signature)
}

fn no_function_hint(source: &Source) -> String {
    let cause = if declared(source) == Declared::Nowhere {
        "No function `fib` was found"
    } else if form(source.language.kind).is_method {
        "`fib` must be in `Solution`"
    } else {
        "`fib` must be at the top level"
    };
    format!("{cause}, so the file was taken as a whole program. {}.", signature_hint(source))
}
