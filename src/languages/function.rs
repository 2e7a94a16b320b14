//! A solution on a site that calls a function, as LeetCode does.
//!
//! The text alone decides: a file that declares the function is judged by it, whatever else it
//! holds. Any other file is a whole program.

use super::build::{Cause, CompileError};
use super::settings::Context;
use super::source::Source;
use super::{machine, Compiled};
use crate::site::{Driver, Function};
use crate::Result;

/// A driver, with the call that it makes.
#[derive(Clone, Copy)]
pub struct Caller {
    pub driver: &'static Driver,
    call: &'static str,
}

impl Caller {
    pub fn program(&self) -> String {
        self.driver.program.replace(self.driver.call, self.call)
    }

    pub fn after(&self) -> String {
        self.driver.after.replace(self.driver.call, self.call)
    }
}

pub fn build(context: &Context, source: &Source, function: Function) -> Result<Compiled> {
    let driver = driver_for(source, function);
    let Some(driver) = driver.filter(|driver| declares(source, function.name, driver)) else {
        return machine::from_source(context, source, None);
    };
    let with_call = |call| machine::from_source(context, source, Some(Caller { driver, call }));
    let error = match with_call(driver.call)? {
        Err(error) => error,
        built => return Ok(built),
    };
    // Without the call, what errors are left are the file's own.
    Ok(Err(match with_call("n")? {
        Ok(_) => CompileError { cause: Cause::Signature(driver.signature), ..error },
        Err(own) => own,
    }))
}

pub fn driver_for(source: &Source, function: Function) -> Option<&'static Driver> {
    function.drivers.iter().find(|driver| driver.extension == source.language.extensions[0])
}

pub fn declares(source: &Source, name: &str, driver: &Driver) -> bool {
    let tokens = source.tokens();
    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if token == name => {
                let before = tokens[..index].last().copied().unwrap_or(";");
                let follows_a_type = before != "return"
                    && (before.ends_with(char::is_alphanumeric) || "*>]".contains(before));
                let is_declared = match &tokens[index + 1..] {
                    ["(", ..] if driver.extension == "py" => before == "def",
                    ["(", rest @ ..] => follows_a_type && !is_a_helper(rest, &tokens, driver),
                    ["=", value, ..] => is_given_a_function(source, &tokens, token, value),
                    _ => false,
                };
                let is_nested = match driver.extension {
                    "py" => source.line_of(token).starts_with([' ', '\t']),
                    _ => depth > 0,
                };
                if is_declared && is_nested == driver.is_method {
                    return !driver.is_method || tokens.contains(&"Solution");
                }
            }
            _ => {}
        }
    }
    false
}

/// For `name = value…`. Where the value does not show its kind, as in `memoize(slow)`, its use
/// does: a whole program has such a variable in order to print it, and never calls it.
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

/// As `(n) => …` and `n => …` are, but not `list.map(n => …)`.
fn is_an_arrow(line: &str, first: &str) -> bool {
    (first == "(" && line.contains("=>")) || line.replace(' ', "").contains(&format!("={first}=>"))
}

/// Where no class marks the site's form, a program may have a function of that name with more
/// parameters. JavaScript lets a caller leave those out.
fn is_a_helper(parameters: &[&str], tokens: &[&str], driver: &Driver) -> bool {
    let has_more = parameters.iter().take_while(|&&token| token != ")").any(|&token| token == ",");
    has_more && !driver.is_method && driver.extension != "js" && tokens.contains(&"main")
}
