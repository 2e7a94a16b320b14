//! Whether a source declares the function that the site calls.
//!
//! The rule: `fib` is declared where the site looks for it. That is inside `Solution` where the site
//! calls a method, and at the top level otherwise. In JavaScript, for example:
//!
//! ```text
//! function fib(n) { … }       declares it
//! const fib = memoize(slow)   declares it, unless `fib` is only ever used as a value
//! const fib = [0, 1]          does not, so the file is a whole program
//! ```

use super::drivers::form;
use crate::languages::{LanguageKind, Source};

const NAME: &str = "fib";

#[derive(Debug, PartialEq)]
pub enum Declared {
    AsOnTheSite,
    Elsewhere,
    Nowhere,
}

pub fn declares_the_function(source: &Source) -> bool {
    declared(source) == Declared::AsOnTheSite
}

pub fn declared(source: &Source) -> Declared {
    let is_method = form(source.language.kind).is_method;
    let tokens = source.tokens();
    let lacks_the_class = is_method && !tokens.contains(&"Solution");
    let mut declared = Declared::Nowhere;
    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            NAME if is_declared_at(index, &tokens, source) => {
                let is_nested = match source.language.kind {
                    LanguageKind::Python => source.line_of(token).starts_with([' ', '\t']),
                    _ => depth > 0,
                };
                if is_nested == is_method && !lacks_the_class {
                    return Declared::AsOnTheSite;
                }
                declared = Declared::Elsewhere;
            }
            // A method in JavaScript or Go has no type before its name.
            NAME if tokens.get(index + 1) == Some(&"(") && has_a_body(&tokens[index..]) => {
                declared = Declared::Elsewhere;
            }
            _ => {}
        }
    }
    declared
}

/// Whether a block follows the first brackets, perhaps after a type.
fn has_a_body(tokens: &[&str]) -> bool {
    let Some(end) = tokens.iter().position(|&token| token == ")") else { return false };
    matches!(tokens[end + 1..], ["{", ..] | ["int", "{", ..])
}

/// Whether the name at this index is being declared as a function, and not used.
fn is_declared_at(index: usize, tokens: &[&str], source: &Source) -> bool {
    let language = source.language.kind;
    let before = tokens[..index].last().copied().unwrap_or(";");
    match &tokens[index + 1..] {
        ["(", ..] if language == LanguageKind::Python => before == "def",
        ["(", rest @ ..] => ends_a_type(before) && !is_a_helper(rest, tokens, language),
        ["=", value, ..] => is_given_a_function(source, tokens, tokens[index], value),
        _ => false,
    }
}

/// A keyword such as `fn` or `function` counts as a type here.
fn ends_a_type(token: &str) -> bool {
    token != "return" && (token.ends_with(char::is_alphanumeric) || "*>]".contains(token))
}

/// In C and Go, a whole program may have a helper called `fib` with more parameters.
fn is_a_helper(parameters: &[&str], tokens: &[&str], language: LanguageKind) -> bool {
    let has_more = parameters.iter().take_while(|&&token| token != ")").any(|&token| token == ",");
    has_more && matches!(language, LanguageKind::C | LanguageKind::Go) && tokens.contains(&"main")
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
