//! Cuts a source into tokens, by rules that are close enough for all the languages.

/// Names, quoted strings and single punctuation marks, without the comments.
pub fn tokens<'a>(code: &'a str, line_comment: &str) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        if let Some(length) = comment_length(rest, line_comment) {
            rest = rest[length..].trim_start();
            continue;
        }
        let (token, after) = rest.split_at(token_length(rest, tokens.last().copied()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// A string in triple quotes is mostly documentation, and so counts as a comment.
fn comment_length(text: &str, line_comment: &str) -> Option<usize> {
    if text.starts_with(line_comment) {
        Some(length_up_to(text, 0, "\n"))
    } else if text.starts_with("/*") {
        Some(length_up_to(text, 2, "*/"))
    } else if text.starts_with("\"\"\"") || text.starts_with("'''") {
        Some(length_up_to(text, 3, &text[..3]))
    } else {
        None
    }
}

fn token_length(text: &str, previous: Option<&str>) -> usize {
    // Where nothing can be divided, a slash starts a regular expression.
    let expects_a_value = matches!(previous, Some("(" | "=" | "," | ":"));
    match text.chars().next() {
        None => 0,
        Some('`') => length_up_to(text, 1, "`"),
        Some('"' | '\'') => quoted_length(text),
        Some('/') if expects_a_value => quoted_length(text),
        Some(first) if is_in_a_name(first) => {
            text.find(|letter| !is_in_a_name(letter)).unwrap_or(text.len())
        }
        Some(sign) => sign.len_utf8(),
    }
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// The length up to and including the first `end` after the offset `from`, or else the whole
/// length.
fn length_up_to(text: &str, from: usize, end: &str) -> usize {
    text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
}

/// The length of a quoted string. It is 1 if the line has no closing quote, as with Rust's `'a`.
fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != b'\n' {
        if bytes[at] == bytes[0] {
            return at + 1;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    1
}
