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

fn declares(source: &Source, name: &str, driver: &Driver) -> bool {
    let tokens = source.tokens();
    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if token == name && index > 0 => {
                let before = tokens[index - 1];
                let is_nested = depth > 0 || (before == "def" && source.is_indented(before));
                let follows_a_type = before != "return"
                    && (before.ends_with(char::is_alphanumeric) || "*>]".contains(before));
                let is_declared = match &tokens[index + 1..] {
                    ["(", rest @ ..] => follows_a_type && !is_a_helper(rest, &tokens, driver),
                    ["=", "[" | "{" | "new" | "Array", ..] => false,
                    ["=", ..] => ["=>", "func", "lambda"]
                        .iter()
                        .any(|sign| source.rest_of_line(token).contains(sign)),
                    _ => false,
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

/// Where no class marks the site's form, a program may have a function of that name with more
/// parameters. JavaScript lets a caller leave those out.
fn is_a_helper(parameters: &[&str], tokens: &[&str], driver: &Driver) -> bool {
    let has_more = parameters.iter().take_while(|&&token| token != ")").any(|&token| token == ",");
    has_more && !driver.is_method && driver.extension != "js" && tokens.contains(&"main")
}
