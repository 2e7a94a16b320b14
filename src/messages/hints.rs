//! The likely causes of a failure. Each is added with a rank, and the report shows the best one.

/// What a hint is based on. A later rank is better evidence, and hides the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintRank {
    /// How the program behaved, such as that it never read stdin.
    Behaviour,
    /// What it printed.
    Output,
    /// A rule of the statement that the output breaks.
    Statement,
    /// What its source has or lacks.
    Source,
    /// How it did on the other cases.
    OtherCases,
}

#[derive(Clone, Debug)]
struct RankedHint {
    rank: HintRank,
    text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Hints {
    causes: Vec<RankedHint>,
    facts: Vec<String>,
    /// Something else in the report explains the failure as well as a hint of this rank would.
    explained: Option<HintRank>,
}

impl Hints {
    /// Adds a possible cause. An empty text is ignored.
    pub fn add(&mut self, rank: HintRank, text: impl Into<String>) {
        let text = text.into();
        if !text.is_empty() {
            self.causes.push(RankedHint { rank, text });
        }
    }

    /// Adds something that was found by an experiment. It is always shown.
    pub fn add_fact(&mut self, text: impl Into<String>) {
        self.facts.push(text.into());
    }

    /// Hides the causes below this rank, because the report has a better explanation.
    pub fn outrank(&mut self, rank: HintRank) {
        self.explained = self.explained.max(Some(rank));
    }

    /// The cause of the highest rank, and then all facts. Of equal causes, the first counts.
    pub fn chosen(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(best) = self.causes.iter().rev().max_by_key(|cause| cause.rank) {
            if Some(best.rank) >= self.explained {
                sentences.push(best.text.as_str());
            }
        }
        sentences.extend(self.facts.iter().map(String::as_str));
        sentences.join(" ")
    }
}
