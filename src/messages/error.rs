//! Why a command gave no verdict. A failing solution is not an error: it gets a verdict.
//!
//! Code that starts no process cannot be interrupted, so its errors are plain strings.

use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The user pressed Ctrl-C, so no program is at fault.
    Interrupted,
    /// A sentence for the user.
    Message(String),
    /// A sentence about the machine, for which no program may be blamed.
    Machine(String),
}

impl Error {
    /// Changes a message. The other errors stay as they are.
    pub fn reworded(self, reword: impl FnOnce(&str) -> String) -> Error {
        match self {
            Error::Message(message) => Error::Message(reword(&message)),
            other => other,
        }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Error {
        Error::Message(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Error {
        Error::Message(message.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Interrupted => out.write_str("interrupted"),
            Error::Message(message) | Error::Machine(message) => out.write_str(message),
        }
    }
}
