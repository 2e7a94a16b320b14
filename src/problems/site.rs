//! The judges that the problems come from, and how they run a solution.

pub struct Site {
    pub name: &'static str,
    /// The answer may go to the file that this environment variable names.
    pub output_file: Option<&'static str>,
    pub function: Option<Function>,
    /// False only where the judge is known not to define `ONLINE_JUDGE`.
    pub defines_online_judge: bool,
    /// The class that a Java solution must start from, outside any package.
    pub java_class: Option<&'static str>,
    pub leniency: Leniency,
}

/// Which differences at the ends of lines a judge is known to forgive.
#[derive(Clone, Copy)]
pub enum Leniency {
    None,
    SpaceAndLastNewline,
    AllLineEnds,
}

impl Site {
    /// A judge with no known habits of its own.
    pub const USUAL: Site = Site {
        name: "the judge",
        output_file: None,
        function: None,
        defines_online_judge: true,
        java_class: None,
        leniency: Leniency::None,
    };
    pub const BOJ: Site = Site {
        name: "BOJ",
        java_class: Some("Main"),
        leniency: Leniency::SpaceAndLastNewline,
        ..Site::USUAL
    };
    pub const LUOGU: Site = Site { name: "Luogu", leniency: Leniency::AllLineEnds, ..Site::USUAL };
    pub const KATTIS: Site = Site { name: "Kattis", ..Site::TIOJ };
    pub const TIOJ: Site = Site { name: "TIOJ", defines_online_judge: false, ..Site::LUOGU };
    pub const HACKERRANK: Site =
        Site { name: "HackerRank", output_file: Some("OUTPUT_PATH"), ..Site::USUAL };
}

/// The solution may be a function of this name, which a driver calls.
#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    pub drivers: &'static [Driver],
    /// The site makes all its calls in one process, and so does this case.
    pub all_calls: fn() -> super::Case,
}

/// A program that finds the solution beside itself, as `Solution.EXTENSION`, and calls it.
///
/// It makes a call for each line of its input, and writes the values to the file named by
/// `HANOI_RESULT`. In an interpreted language, it creates that file only if the function exists.
pub struct Driver {
    pub extension: &'static str,
    pub program: &'static str,
    /// A file without this word cannot have the function.
    pub needs: &'static str,
    /// Text that is put around the solution. Its line numbers must stay as they are.
    pub before: &'static str,
    pub after: &'static str,
    /// Compiler flags for the sanitizer that the site itself turns on.
    pub sanitizer: &'static str,
}

/// A limit of time or memory, with one of the phrases below for how well it is known.
pub struct Limit(pub u64, pub &'static str);

pub const PUBLISHED: &str = "the problem's limit";
/// From a mirror, an old copy or someone's notes.
pub const SECOND_HAND: &str = "the problem's limit, unconfirmed";
pub const OURS: &str = "our own choice, as no limit was found";
