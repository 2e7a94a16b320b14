//! The judges that problems come from, how they run a solution, and the limits that they state.

use std::fmt;

/// The site that a problem comes from, and the problem's limits there.
#[derive(Clone, Copy)]
pub struct SiteLimits {
    pub site: &'static Site,
    pub seconds: StatedLimit,
    pub megabytes: StatedLimit,
}

impl SiteLimits {
    /// For a problem of which nothing is known.
    pub const GENEROUS: SiteLimits =
        SiteLimits { site: &Site::USUAL, seconds: ours(10), megabytes: ours(512) };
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
    pub line_ends: LineEndPolicy,
}

/// Which differences at the ends of lines a site is known to accept.
#[derive(Clone, Copy)]
pub enum LineEndPolicy {
    Unknown,
    /// Trailing spaces and extra blank lines are PE. It is unknown whether the last newline is
    /// needed.
    NoTrailingSpaces,
    SpaceAndLastNewline,
    AllLineEnds,
}

impl Site {
    pub fn defines_online_judge_in(&self, language: &str) -> bool {
        self.defines_online_judge && !self.languages_without_online_judge.contains(&language)
    }

    /// A site with no special rules.
    pub const USUAL: Site = Site {
        name: "the judge",
        output_file: None,
        calls_a_function: false,
        defines_online_judge: true,
        languages_without_online_judge: &[],
        java_class: None,
        standards: &[],
        line_ends: LineEndPolicy::Unknown,
    };
    pub const BOJ: Site = Site {
        name: "BOJ",
        java_class: Some("Main"),
        languages_without_online_judge: &["Rust", "Python"],
        line_ends: LineEndPolicy::SpaceAndLastNewline,
        ..Site::USUAL
    };
    pub const ZOJ: Site =
        Site { name: "ZOJ", line_ends: LineEndPolicy::NoTrailingSpaces, ..Site::USUAL };
    pub const LUOGU: Site = Site {
        name: "Luogu",
        standards: &["--edition=2024"],
        languages_without_online_judge: &["Rust"],
        line_ends: LineEndPolicy::AllLineEnds,
        ..Site::USUAL
    };
    pub const TIOJ: Site = Site {
        name: "TIOJ",
        defines_online_judge: false,
        line_ends: LineEndPolicy::AllLineEnds,
        ..Site::USUAL
    };
    pub const KATTIS: Site = Site { name: "Kattis", ..Site::TIOJ };
    pub const HACKERRANK: Site =
        Site { name: "HackerRank", output_file: Some("OUTPUT_PATH"), ..Site::USUAL };
}

/// A problem's limit of time or memory.
#[derive(Clone, Copy)]
pub struct StatedLimit {
    pub amount: u64,
    pub source: LimitSource,
}

/// Where a limit comes from.
#[derive(Clone, Copy, Debug)]
pub enum LimitSource {
    Published,
    /// From a mirror, an old copy or someone's notes.
    SecondHand,
    Ours,
}

pub const fn published(amount: u64) -> StatedLimit {
    StatedLimit { amount, source: LimitSource::Published }
}

pub const fn second_hand(amount: u64) -> StatedLimit {
    StatedLimit { amount, source: LimitSource::SecondHand }
}

pub const fn ours(amount: u64) -> StatedLimit {
    StatedLimit { amount, source: LimitSource::Ours }
}

impl fmt::Display for LimitSource {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            LimitSource::Published => "the problem's limit",
            LimitSource::SecondHand => "the problem's limit, unconfirmed",
            LimitSource::Ours => "our own choice, as no limit was found",
        })
    }
}
