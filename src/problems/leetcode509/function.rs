//! Wraps a solution that is a function into a whole program. A file that declares the function is
//! judged by it, whatever else it holds. Any other file is a whole program already.

use super::drivers::{form, Form};
use super::up_to;
use crate::harness::{Ending, Run};
use crate::judge::{Answer, Case, Named};
use crate::languages::{BuildError, Driver, Kind, Program, Setup, Source, Stderr};
use crate::reason::Reason;
use crate::text;

const NAME: &str = "fib";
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

pub fn build(source: &Source, setup: &Setup) -> Result<Program, BuildError> {
    if !declares_the_function(source) {
        let mut built = Program::of_source(source, setup);
        if let Err(BuildError::Refused { hint, .. }) = &mut built {
            *hint = format!("{} {hint}", no_function_hint(source));
        }
        return built;
    }
    match Program::of_source(&wrapped(source, form(source.language.kind).call), setup) {
        Err(BuildError::Refused { .. }) => {
            // If a driver that makes no call does not build either, the error is the file's own.
            Program::of_source(&wrapped(source, "n"), setup)?;
            let words = "LeetCode could not call the function, or use its value".into();
            Err(BuildError::Refused { words, hint: signature_hint(source) })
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
        Kind::Java | Kind::Kotlin => {
            driver = format!("{line}\n{driver}");
            bytes = format!("{start}{before}{rest}").into();
        }
        Kind::Go => bytes = in_package_main(source, &[head, rest].concat()).into(),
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
    for (path, member) in GO_IMPORTS.iter().filter_map(|import| import.split_once('.')) {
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
pub fn all_calls(source: &Source) -> Option<Named<Case>> {
    let fibonacci = up_to(30);
    let arguments = Vec::from_iter([2, 3, 4].into_iter().chain(0..=30));
    let input = text::join(&arguments, "\n") + "\n";
    let values = text::join(arguments.iter().map(|&n| fibonacci[n]), "\n") + "\n";
    let answer = Answer::explained(values, move |output, _| {
        let index =
            output.lines().zip(&arguments).position(|(got, &n)| got != fibonacci[n].to_string())?;
        let n = arguments[index];
        let call = format!("call {} in one process, fib({n})", index + 1);
        Some(Reason::new(format!("{call}, must return {}", fibonacci[n])))
    });
    let hint_after_passes = Some(STATE_IS_KEPT);
    let case =
        Case { input, answer: Some(answer), n: usize::MAX, hint_after_passes, ..Case::default() };
    declares_the_function(source).then(|| Named::new("one-process", case))
}

/// A script shows only when it runs that its function is not the one that the site calls.
pub fn explain(reason: &mut Reason, solution: &Program, run: &Run) {
    let Some(source) = solution.source() else { return };
    let Stderr { cause, text, .. } = solution.stderr(run);
    let is_an_integer = |line: &[u8]| String::from_utf8_lossy(line).trim().parse::<i128>().is_ok();
    let has_another_type = !text::lines(&run.output).all(is_an_integer);
    let is_a_type_error = cause.as_ref().is_some_and(|cause| cause.starts_with("TypeError"));
    let fails_in_the_call = is_a_type_error && !text.contains(&source.name);
    if source.driver.is_none() {
        reason.add_hint(&cause.map_or(no_function_hint(source), |_| String::new()));
    } else if fails_in_the_call || (run.ending == Ending::Success && has_another_type) {
        reason.hint = signature_hint(source);
    }
}

fn signature_hint(source: &Source) -> String {
    format!("The site's signature is: {}", form(source.language.kind).signature)
}

fn no_function_hint(source: &Source) -> String {
    let signature = signature_hint(source);
    format!("No function `fib` was found, so the file was taken as a whole program. {signature}.")
}

pub fn declares_the_function(source: &Source) -> bool {
    let language = source.language.kind;
    let is_method = form(language).is_method;
    let tokens = source.tokens();
    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if token == NAME => {
                let before = tokens[..index].last().copied().unwrap_or(";");
                let follows_a_type = before != "return"
                    && (before.ends_with(char::is_alphanumeric) || "*>]".contains(before));
                let is_declared = match &tokens[index + 1..] {
                    ["(", ..] if language == Kind::Python => before == "def",
                    ["(", rest @ ..] => follows_a_type && !is_a_helper(rest, &tokens, language),
                    ["=", value, ..] => is_given_a_function(source, &tokens, token, value),
                    _ => false,
                };
                let is_nested = match language {
                    Kind::Python => source.line_of(token).starts_with([' ', '\t']),
                    _ => depth > 0,
                };
                if is_declared && is_nested == is_method {
                    return !is_method || tokens.contains(&"Solution");
                }
            }
            _ => {}
        }
    }
    false
}

/// Whether `name = value…` defines a function. Where the value does not show that, as with
/// `memoize(slow)`, the use does: a whole program prints such a variable, and never calls it.
fn is_given_a_function(source: &Source, tokens: &[&str], name: &str, value: &str) -> bool {
    if ["=", "[", "{", "new", "Array"].contains(&value) || value.starts_with(char::is_numeric) {
        return false;
    }
    let is_written_out = ["function", "async", "func", "lambda"].contains(&value);
    let is_called = tokens.windows(2).any(|pair| pair == [name, "("]);
    let uses = tokens.iter().filter(|&&token| token == name);
    let is_unused = uses.filter(|token| !source.line_of(token).contains("export")).count() <= 1;
    is_written_out || is_called || is_unused || is_an_arrow(source.line_of(name), value)
}

/// Whether the value is an arrow function: `(n) => …` or `n => …`, but not `list.map(n => …)`.
fn is_an_arrow(line: &str, first: &str) -> bool {
    (first == "(" && line.contains("=>")) || line.replace(' ', "").contains(&format!("={first}=>"))
}

/// In C and Go, a whole program may have a helper called `fib` with more parameters.
fn is_a_helper(parameters: &[&str], tokens: &[&str], language: Kind) -> bool {
    let has_more = parameters.iter().take_while(|&&token| token != ")").any(|&token| token == ",");
    has_more && matches!(language, Kind::C | Kind::Go) && tokens.contains(&"main")
}
