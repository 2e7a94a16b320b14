//! The judges that problems come from, how they run a solution, and the limits that they state.

use std::fmt;

/// The conditions under which a solution is built and run.
#[derive(Clone, Copy)]
pub struct Terms {
    pub site: &'static Site,
    pub seconds: Stated,
    pub megabytes: Stated,
}

impl Terms {
    /// For a problem of which nothing is known.
    pub const GENEROUS: Terms =
        Terms { site: &Site::USUAL, seconds: ours(10), megabytes: ours(512) };
}

pub struct Site {
    pub name: &'static str,
    /// The answer may go to the file that this environment variable names.
    pub output_file: Option<&'static str>,
    /// A solution may be a function that the site calls, instead of a whole program.
    pub calls_a_function: bool,
    /// False only where the judge is known not to define `ONLINE_JUDGE` at all.
    pub defines_online_judge: bool,
    pub languages_without_online_judge: &'static [&'static str],
    /// The class that a Java solution must start from, outside any package.
    pub java_class: Option<&'static str>,
    /// Flags that take the place of a language's usual standard.
    pub standards: &'static [&'static str],
    pub leniency: Leniency,
}

/// What a judge is known to make of differences at the ends of lines.
#[derive(Clone, Copy)]
pub enum Leniency {
    Unknown,
    /// Stray blanks and blank lines are PE. Whether a missing last newline passes is unknown.
    NoStrayBlanks,
    SpaceAndLastNewline,
    AllLineEnds,
}

impl Site {
    pub fn defines_online_judge_in(&self, language: &str) -> bool {
        self.defines_online_judge && !self.languages_without_online_judge.contains(&language)
    }

    /// A judge with no known habits of its own.
    pub const USUAL: Site = Site {
        name: "the judge",
        output_file: None,
        calls_a_function: false,
        defines_online_judge: true,
        languages_without_online_judge: &[],
        java_class: None,
        standards: &[],
        leniency: Leniency::Unknown,
    };
    pub const BOJ: Site = Site {
        name: "BOJ",
        java_class: Some("Main"),
        languages_without_online_judge: &["Rust", "Python"],
        leniency: Leniency::SpaceAndLastNewline,
        ..Site::USUAL
    };
    pub const ZOJ: Site = Site { name: "ZOJ", leniency: Leniency::NoStrayBlanks, ..Site::USUAL };
    pub const LUOGU: Site = Site {
        name: "Luogu",
        standards: &["--edition=2024"],
        languages_without_online_judge: &["Rust"],
        leniency: Leniency::AllLineEnds,
        ..Site::USUAL
    };
    pub const TIOJ: Site = Site {
        name: "TIOJ",
        defines_online_judge: false,
        leniency: Leniency::AllLineEnds,
        ..Site::USUAL
    };
    pub const KATTIS: Site = Site { name: "Kattis", ..Site::TIOJ };
    pub const HACKERRANK: Site =
        Site { name: "HackerRank", output_file: Some("OUTPUT_PATH"), ..Site::USUAL };
}

/// A problem's limit of time or memory.
#[derive(Clone, Copy)]
pub struct Stated {
    pub amount: u64,
    pub provenance: Provenance,
}

/// Where a limit comes from.
#[derive(Clone, Copy, Debug)]
pub enum Provenance {
    Published,
    /// From a mirror, an old copy or someone's notes.
    SecondHand,
    Ours,
}

pub const fn published(amount: u64) -> Stated {
    Stated { amount, provenance: Provenance::Published }
}

pub const fn second_hand(amount: u64) -> Stated {
    Stated { amount, provenance: Provenance::SecondHand }
}

pub const fn ours(amount: u64) -> Stated {
    Stated { amount, provenance: Provenance::Ours }
}

impl fmt::Display for Provenance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Provenance::Published => "the problem's limit",
            Provenance::SecondHand => "the problem's limit, unconfirmed",
            Provenance::Ours => "our own choice, as no limit was found",
        })
    }
}
