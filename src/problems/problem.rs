//! Implements the judge's `Problem` and `BuiltInGenerator` for a built-in reference.

use super::leetcode509::function;
use super::shared::{NamedInput, Parsed, Reference, Size};
use crate::harness::RunResult;
use crate::judge::{
    BuiltInGenerator, Case, InputIterator, Problem, SamplingOptions, SmallerInputs, WithName,
};
use crate::languages::{BuildError, BuildOptions, Program, ProgramSpec};
use crate::messages::hints::Hints;
use crate::site::SiteLimits;
use crate::util::random::Random;

/// A shorter stress run gets no edge cases mixed in.
const SHORTEST_RUN_WITH_EDGES: usize = 300;
/// A problem with more inputs than this gets random ones, however long the run.
const MOST_LISTED: usize = 2_000_000;

impl Problem for Reference {
    fn site_limits(&self) -> SiteLimits {
        self.site_limits
    }

    fn test_inputs(&self) -> Vec<NamedInput> {
        self.rules.test_inputs()
    }

    fn generator(&self, sampling: SamplingOptions) -> Option<Box<dyn BuiltInGenerator + '_>> {
        Some(Box::new(Drawn::new(self, sampling)))
    }

    fn validate(&self, input: &str) -> Result<Case, String> {
        let Parsed { input, case } = self.read(input)?;
        Ok(Case { input: input.text(), ..case })
    }

    fn case(&self, text: &str) -> Result<Case, String> {
        let Parsed { input, case } = self.read(text)?;
        Ok(Case { input: text.into(), answer: Some(input.answer()), ..case })
    }

    fn shrinkable(&self, input: &str) -> Option<Box<dyn SmallerInputs>> {
        Some(Box::new(self.read(input).ok()?))
    }

    fn build(&self, solution: &ProgramSpec, options: &BuildOptions) -> Result<Program, BuildError> {
        match solution.source()? {
            Some(source) if self.site_limits.site.calls_a_function => {
                function::build(&source, options)
            }
            Some(source) => Program::of_source(&source, options),
            None => Program::build(solution, options),
        }
    }

    fn last_case(&self, solution: &ProgramSpec) -> Option<WithName<Case>> {
        if !self.site_limits.site.calls_a_function {
            return None;
        }
        let Ok(Some(source)) = solution.source() else { return None };
        function::all_calls(&source)
    }

    fn add_hints(&self, hints: &mut Hints, solution: &Program, run: &RunResult) {
        if self.site_limits.site.calls_a_function {
            function::add_hints(hints, solution, run);
        }
    }
}

impl SmallerInputs for Parsed {
    fn smaller(&self) -> InputIterator<'_> {
        self.input.smaller()
    }
}

/// A reference's inputs for a stress run. Each depends on the sampling and on its own index alone.
struct Drawn<'a> {
    reference: &'a Reference,
    sampling: SamplingOptions,
    /// Every input that there is, if the run covers them all.
    all: Option<Vec<String>>,
    /// The problem's edge cases, shortest first, to be spread evenly over the run.
    edges: Vec<String>,
}

impl Drawn<'_> {
    fn new(reference: &Reference, sampling: SamplingOptions) -> Drawn<'_> {
        let SamplingOptions { cases, max_n, .. } = sampling;
        let room = cases.min(MOST_LISTED);
        let all =
            Vec::from_iter(reference.rules.every_input(max_n.unwrap_or(usize::MAX)).take(room + 1));
        let all = (1..=room).contains(&all.len()).then_some(all);
        let mut edges = Vec::new();
        if all.is_none() && cases >= SHORTEST_RUN_WITH_EDGES {
            edges.extend(reference.rules.edge_cases().into_iter().map(|edge| edge.content));
        }
        if let Some(max_n) = max_n {
            edges.retain(|input| reference.read(input).is_ok_and(|parsed| parsed.case.n <= max_n));
        }
        edges.sort_by_key(String::len);
        Drawn { reference, sampling, all, edges }
    }
}

impl BuiltInGenerator for Drawn<'_> {
    fn input(&self, index: usize) -> String {
        if let Some(all) = &self.all {
            return all[index].clone();
        }
        let SamplingOptions { seed, cases, max_n } = self.sampling;
        let gap = cases / self.edges.len().max(1);
        if gap >= 2 && index % gap == gap - 2 && index / gap < self.edges.len() {
            return self.edges[index / gap].clone();
        }
        let size = Size { max_n: max_n.unwrap_or(usize::MAX), ..Size::of_case(index, cases) };
        self.reference.rules.generate(&mut Random::new(seed, index), size)
    }

    fn count(&self) -> usize {
        self.all.as_ref().map_or(self.sampling.cases, Vec::len)
    }

    fn is_exhaustive(&self) -> bool {
        self.all.is_some()
    }
}
