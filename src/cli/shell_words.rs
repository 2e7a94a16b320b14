//! Cuts a text into words as a POSIX shell does, with its quotes, backslashes, comments and `~/`.
//! Variables and patterns are not expanded.

use std::env;
use std::ffi::OsString;

const HOME: &str = if cfg!(windows) { "USERPROFILE" } else { "HOME" };

pub struct ShellWord {
    pub text: OsString,
    /// The line on which it starts.
    pub line: usize,
}

#[derive(Debug, PartialEq)]
pub struct UnclosedQuote {
    pub line: usize,
    pub quote: char,
}

pub fn split(text: &str) -> Result<Vec<ShellWord>, UnclosedQuote> {
    // Spaces after a backslash cannot be seen, so they must not matter.
    let text = String::from_iter(text.lines().flat_map(|line| [line.trim_end(), "\n"]));
    let mut lexer = ShellLexer { rest: &text, line: 1 };
    let mut words = Vec::new();
    while let Some(first) = lexer.peek() {
        if first == '#' {
            while lexer.take() != '\n' {}
        } else if first.is_whitespace() {
            lexer.take();
        } else if !lexer.skip_a_continuation() {
            words.push(lexer.word()?);
        }
    }
    Ok(words)
}

struct ShellLexer<'a> {
    rest: &'a str,
    line: usize,
}

impl ShellLexer<'_> {
    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    /// The end of the text counts as the end of a line.
    fn take(&mut self) -> char {
        let Some(letter) = self.peek() else { return '\n' };
        self.rest = &self.rest[letter.len_utf8()..];
        self.line += usize::from(letter == '\n');
        letter
    }

    fn skip_a_continuation(&mut self) -> bool {
        let Some(rest) = self.rest.strip_prefix("\\\n") else { return false };
        self.rest = rest;
        self.line += 1;
        true
    }

    fn word(&mut self) -> Result<ShellWord, UnclosedQuote> {
        let line = self.line;
        let mut text = OsString::new();
        if let (true, Some(home)) = (self.rest.starts_with("~/"), env::var_os(HOME)) {
            self.take();
            text = home;
        }
        let mut letters = String::new();
        while self.peek().is_some_and(|letter| !letter.is_whitespace()) {
            if self.skip_a_continuation() {
                continue;
            }
            match self.take() {
                quote @ ('"' | '\'') => letters += &self.quoted(quote)?,
                // A letter needs no escape, so the backslashes of a Windows path stay.
                '\\' if !self.rest.starts_with(char::is_alphanumeric) => letters.push(self.take()),
                letter => letters.push(letter),
            }
        }
        text.push(letters);
        Ok(ShellWord { text, line })
    }

    /// What stands between an opening quote, which has been taken, and its closing one.
    fn quoted(&mut self, quote: char) -> Result<String, UnclosedQuote> {
        let line = self.line;
        let has_escapes = quote == '"';
        let mut letters = String::new();
        loop {
            if has_escapes && self.skip_a_continuation() {
                continue;
            }
            match self.take() {
                '\n' => return Err(UnclosedQuote { line, quote }),
                '\\' if has_escapes && self.rest.starts_with(['"', '\\', '$', '`']) => {
                    letters.push(self.take());
                }
                letter if letter == quote => return Ok(letters),
                letter => letters.push(letter),
            }
        }
    }
}
