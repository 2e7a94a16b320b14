//! What a program is for, and the one table of the rules that follow from that.

use super::user_options::UserOptions;
use crate::harness::Limits;
use crate::languages::{BuildOptions, BuildPurpose, ProgramRules, ProgramSpec, RuntimeChecks};
use crate::site::{Site, SiteLimits};
use std::fmt;
use std::time::Duration;

/// All but the first two are the user's tools.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solution,
    /// The solution's file, built to run its `#[test]` functions.
    UnitTests,
    /// The program of `--against`, where a reference gives the answers. It is judged like the
    /// first.
    SecondSolution,
    BruteForce,
    Generator,
    /// The generator of one large input.
    Max,
    Checker,
}

struct RoleRules {
    name: &'static str,
    program: ProgramRules,
    limits: LimitRule,
    checks: RuntimeChecks,
    purpose: BuildPurpose,
    /// The rules of the problem's site apply, such as its Rust edition.
    follows_the_site: bool,
}

enum LimitRule {
    LikeTheSolution,
    /// These limits, or the solution's if those are higher.
    AtLeast {
        seconds: u64,
        megabytes: u64,
    },
    /// These limits, or `--time-limit` if that is higher.
    Own {
        seconds: u64,
        megabytes: u64,
    },
}

const SOLUTION: ProgramRules = ProgramRules {
    solves_the_problem: true,
    takes_user_options: true,
    sees_its_folder: false,
    takes_any_edition: false,
    runs_in_current_folder: true,
    takes_a_seed: false,
    has_jvm_assertions: false,
    largest_stack_mb: 4096,
};
/// A brute force that was written for files such as `task.out` must not overwrite the user's.
const SOLVING_TOOL: ProgramRules = ProgramRules {
    takes_user_options: false,
    sees_its_folder: true,
    takes_any_edition: true,
    runs_in_current_folder: false,
    ..SOLUTION
};
const OTHER_TOOL: ProgramRules = ProgramRules {
    solves_the_problem: false,
    runs_in_current_folder: true,
    largest_stack_mb: 512,
    ..SOLVING_TOOL
};

impl Role {
    fn rules(self) -> RoleRules {
        match self {
            Role::Solution => RoleRules {
                name: "solution",
                program: SOLUTION,
                limits: LimitRule::LikeTheSolution,
                checks: RuntimeChecks::AsOnTheSite,
                purpose: BuildPurpose::Judging,
                follows_the_site: true,
            },
            Role::UnitTests => RoleRules {
                name: "file's #[test] functions",
                program: ProgramRules {
                    solves_the_problem: false,
                    sees_its_folder: true,
                    ..SOLUTION
                },
                limits: LimitRule::Own { seconds: 60, megabytes: 2048 },
                purpose: BuildPurpose::UnitTests,
                ..Role::Solution.rules()
            },
            Role::SecondSolution => RoleRules {
                name: "second solution",
                program: SOLVING_TOOL,
                ..Role::Solution.rules()
            },
            Role::BruteForce => RoleRules {
                name: "brute force",
                program: SOLVING_TOOL,
                limits: LimitRule::AtLeast { seconds: 10, megabytes: 512 },
                checks: RuntimeChecks::Overflow,
                ..Role::Solution.rules()
            },
            Role::Generator => RoleRules {
                name: "generator",
                program: ProgramRules { takes_a_seed: true, ..OTHER_TOOL },
                limits: LimitRule::Own { seconds: 5, megabytes: 2048 },
                follows_the_site: false,
                ..Role::Solution.rules()
            },
            // Printing a large input line by line can take this long.
            Role::Max => RoleRules {
                limits: LimitRule::Own { seconds: 60, megabytes: 2048 },
                ..Role::Generator.rules()
            },
            Role::Checker => RoleRules {
                name: "checker",
                program: ProgramRules { has_jvm_assertions: true, ..OTHER_TOOL },
                ..Role::Generator.rules()
            },
        }
    }

    /// How this program is built and run in this role.
    pub fn build_options(
        self,
        program: &ProgramSpec,
        site_limits: SiteLimits,
        user_options: &UserOptions,
    ) -> BuildOptions {
        let rules = self.rules();
        let solutions = user_options.limits_of_a_solution(site_limits, program.language());
        let origin = format!("the limit of a {self}");
        let limits = match rules.limits {
            LimitRule::LikeTheSolution => solutions,
            LimitRule::AtLeast { seconds, megabytes } => {
                let time = solutions.time.max(Duration::from_secs(seconds));
                Limits::new(time, solutions.memory_mb.max(megabytes), &origin)
            }
            LimitRule::Own { seconds, megabytes } => {
                let time =
                    user_options.time_limit.unwrap_or_default().max(Duration::from_secs(seconds));
                Limits::new(time, megabytes, &origin)
            }
        };
        let mut options = BuildOptions {
            site: if rules.follows_the_site { site_limits.site } else { &Site::USUAL },
            rules: rules.program,
            limits,
            compiler: None,
            flags: Vec::new(),
            checks: rules.checks,
            purpose: rules.purpose,
            checkout: user_options.checkout.clone(),
            announce: user_options.announce,
        };
        if rules.program.takes_user_options {
            options.compiler = user_options.compiler.clone();
            options.flags = user_options.flags.clone();
            if user_options.sanitize && rules.purpose == BuildPurpose::Judging {
                options.checks = RuntimeChecks::Sanitize;
            }
        }
        options
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.rules().name)
    }
}
