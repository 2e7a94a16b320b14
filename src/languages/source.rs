//! The little that the judge must understand of a source file.

use std::ops::Range;

/// Names and single punctuation marks, without comments, strings and characters.
fn tokens<'a>(code: &'a str, line_comment: &str) -> Vec<&'a str> {
    let is_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let past = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let length = match rest.as_bytes() {
            _ if rest.starts_with(line_comment) => past(0, "\n"),
            [b'/', b'*', ..] => past(2, "*/"),
            [b'"', b'"', b'"', ..] => past(3, "\"\"\""),
            [b'"', ..] => string_length(rest),
            [b'\'', b'\\', _, b'\'', ..] => 4,
            [b'\'', _, b'\'', ..] => 3,
            _ => {
                let name = rest.find(|character| !is_name(character)).unwrap_or(rest.len());
                tokens.push(&rest[..name.max(first.len_utf8())]);
                name.max(first.len_utf8())
            }
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

fn string_length(string: &str) -> usize {
    let mut escaped = true;
    let end = string.bytes().position(|byte| {
        let closes = byte == b'\n' || (byte == b'"' && !escaped);
        escaped = byte == b'\\' && !escaped;
        closes
    });
    end.map_or(string.len(), |at| at + 1)
}

/// Whether the file is a bare `Solution` class that needs a driver.
pub fn needs_driver(code: &str, extension: &str) -> bool {
    let is_python = extension == "py";
    let tokens = tokens(code, if is_python { "#" } else { "//" });
    let has = |pair: [&str; 2]| tokens.windows(2).any(|window| window == pair);
    if is_python {
        let reads_input = ["input", "stdin", "open"].iter().any(|name| tokens.contains(name));
        return has(["class", "Solution"]) && !reads_input;
    }
    tokens.contains(&"Solution") && !has(["main", "("])
}

/// Java ties the file's name to its public class, and starts from a class rather than a file.
#[derive(Default)]
pub struct JavaNames {
    pub public_class: Option<String>,
    pub main_class: Option<String>,
}

pub fn java_names(code: &str) -> JavaNames {
    let tokens = tokens(code, "//");
    let (mut names, mut is_public, mut declared) = (JavaNames::default(), false, None);
    let mut enclosing: Vec<Option<&str>> = Vec::new();
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if declared.is_none() => {
                declared = Some(name);
                if is_public && enclosing.is_empty() {
                    names.public_class = Some(name.to_string());
                }
            }
            ["{", ..] => enclosing.push(declared.take()),
            ["}", ..] => (_, is_public) = (enclosing.pop(), false),
            [";", ..] => declared = None,
            ["void", "main", "(", ..] => {
                let class = crate::text::join(enclosing.iter().flatten(), "$");
                if names.main_class.is_none() || names.public_class.as_ref() == Some(&class) {
                    names.main_class = Some(class);
                }
            }
            _ => {}
        }
    }
    names
}

/// The `package` declaration, which an editor adds and a judge has no use for.
pub fn java_package(code: &str) -> Option<Range<usize>> {
    let tokens = tokens(code, "//");
    let offset = |token: &str| token.as_ptr() as usize - code.as_ptr() as usize;
    let start = tokens.first().filter(|&&token| token == "package")?;
    let end = tokens.iter().find(|&&token| token == ";")?;
    Some(offset(start)..offset(end) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_java_classes_among_decoys() {
        let code = r#"/* public class Decoy { */ package 연습.boj;
            class Helper { public class Inner {} char c = '{'; String s = "\" void main( {"; }
            // class Other {
            public final class 하노이<T> { static class Start { public static void main(String[] a) {} } }"#;
        let names = java_names(code);
        assert_eq!(names.public_class.as_deref(), Some("하노이"));
        assert_eq!(names.main_class.as_deref(), Some("하노이$Start"));
        assert_eq!(&code[java_package(code).unwrap()], "package 연습.boj;");
    }

    #[test]
    fn tells_a_bare_solution_from_a_program() {
        assert!(needs_driver("impl Solution { fn f<'a>() {} }\n// fn main() {}", "rs"));
        assert!(!needs_driver("class Solution {}; int main () {}", "cpp"));
        assert!(needs_driver("class Solution:\n  \"\"\"input\"\"\"\n  # input()", "py"));
        assert!(!needs_driver("class Solution: pass\nprint(input())", "py"));
    }
}
