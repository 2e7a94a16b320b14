//! Why a source does not build, and how the way in which it was built bears on a failure.

use crate::languages::{self, Cause, CompileError, Source, Typed};
use crate::reason::Reason;
use crate::site::Site;
use crate::text;

const COMPILER_LINES: usize = 30;

pub fn reason(CompileError { source, site, cause }: &CompileError) -> Reason {
    let (words, standard, is_whole_program) = match cause {
        Cause::Refused { words, standard, is_whole_program } => {
            (words, standard, *is_whole_program)
        }
        Cause::Signature(signature) => {
            let headline = format!("{} could not call the function, or use its value", site.name);
            return Reason::new(headline).with_hint(signature_hint(signature));
        }
    };
    let mut hints = Vec::new();
    if let Err(error) = text::utf8(&source.bytes) {
        hints.push(format!("{} {error}. Save it as UTF-8.", text::escape(&source.name)));
    } else if let Some(hint) = needs_a_neighbour(source, words) {
        hints.push(hint);
    } else {
        hints.extend(source.language.hint_for(words).map(String::from));
        hints.extend(relies_on_online_judge(source, site));
        hints.extend(lacks_the_function(source, site).filter(|_| is_whole_program));
        if let Some((option, value)) = standard.as_ref().and_then(|flag| flag.split_once('=')) {
            let value = text::escape(value);
            hints.push(format!(
                "It was built with {option}={value}. For another standard, add: --flag {option}=…"
            ));
        }
    }
    let reason = Reason::new("it does not compile").with(text::excerpt(words, COMPILER_LINES));
    reason.with_hint(hints.join(" "))
}

pub fn signature_hint(signature: &str) -> String {
    format!("The site's signature is: {signature}")
}

pub fn needs_a_neighbour(source: &Source, errors: &str) -> Option<String> {
    let neighbour = languages::needed_neighbour(source, errors)?;
    let language = source.language;
    let Typed { build, run } = language.by_hand.typed(language.tool.as_ref(), source.name.as_ref());
    let first = if build.is_some() { "build it yourself" } else { "leave out the file's name" };
    Some(format!(
        "A solution is one file, as on a judge, so {neighbour} is not there. Copy in what you need. \
         Or, to run it in place, {first} and end the call with: -- {run}"
    ))
}

pub fn relies_on_online_judge(source: &Source, site: &Site) -> Option<String> {
    let relies = source.tokens().iter().any(|token| token.contains("ONLINE_JUDGE"));
    (relies && !site.defines_online_judge).then(|| {
        format!(
            "The source relies on ONLINE_JUDGE. {} does not define it, so neither does hanoi.",
            site.name
        )
    })
}

/// For a whole program on a site that calls a function.
pub fn lacks_the_function(source: &Source, site: &Site) -> Option<String> {
    let function = site.function?;
    let signature = signature_hint(languages::driver_for(source, function)?.signature);
    Some(format!(
        "No function `{}` was found, so the file was taken as a whole program. {signature}",
        function.name
    ))
}
