//! Tells from a source's text alone whether it declares the function that LeetCode calls.

use super::drivers::form;
use crate::languages::{Kind, Source};

const NAME: &str = "fib";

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
