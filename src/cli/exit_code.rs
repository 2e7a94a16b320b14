//! How a command ends when it has no error.

#[derive(Clone, Copy, Debug)]
pub enum CommandExitCode {
    Success = 0,
    /// The solution failed.
    Failure = 1,
    /// Only `check` tells a presentation error apart, as testlib does.
    WrongLayout = 2,
}
