//! Java ties a file's name to its public class, and starts from a class rather than a file.

use super::source::Source;
use crate::text;
use std::collections::HashMap;

/// The class that judges start. A file with no class around its `main` gets this name too.
const MAIN: &str = "Main";

#[derive(Default)]
pub struct Classes {
    pub public: Option<String>,
    mains: Vec<MainMethod>,
}

struct MainMethod {
    /// The name as `java` wants it, with `$` before a nested class.
    class: String,
    /// The method is not static, or has no parameter.
    is_short: bool,
}

impl Classes {
    pub fn of(source: &Source) -> Classes {
        let tokens = source.tokens();
        let mut classes = Classes::default();
        let mut modifiers = Vec::new();
        let mut declared = None;
        let mut parents = HashMap::new();
        let mut enclosing: Vec<Option<&str>> = Vec::new();
        for index in 0..tokens.len() {
            match &tokens[index..] {
                [modifier @ ("public" | "static"), ..] => modifiers.push(*modifier),
                ["class" | "interface" | "enum" | "record", name, ..] if declared.is_none() => {
                    declared = Some(*name);
                    if modifiers.contains(&"public") && enclosing.is_empty() {
                        classes.public = Some(name.to_string());
                    }
                }
                ["extends", parent, ..] if enclosing.is_empty() => {
                    parents.extend(declared.map(|class| (class, *parent)));
                }
                // Braces in an annotation may follow a modifier.
                ["{", ..] if index > 0 && "(=".contains(tokens[index - 1]) => enclosing.push(None),
                [end @ ("{" | "}" | ";"), ..] => {
                    match *end {
                        "{" => enclosing.push(declared),
                        "}" => _ = enclosing.pop(),
                        _ => {}
                    }
                    declared = None;
                    modifiers.clear();
                }
                ["void", "main", "(", ..] if enclosing.is_empty() => {
                    let mains = vec![MainMethod { class: MAIN.into(), is_short: true }];
                    return Classes { public: None, mains };
                }
                ["void", "main", "(", rest @ ..] => {
                    let parameters = rest.split(|&token| token == ")").next().unwrap_or_default();
                    let is_array = parameters.contains(&"[") || parameters.contains(&".");
                    let is_one_string =
                        parameters.contains(&"String") && !parameters.contains(&",");
                    if parameters.is_empty() || (is_one_string && is_array) {
                        let class = text::join(enclosing.iter().flatten(), "$");
                        let is_short = parameters.is_empty() || !modifiers.contains(&"static");
                        classes.mains.push(MainMethod { class, is_short });
                    }
                }
                _ => {}
            }
        }
        // `java Main` also starts a method that `Main` inherits.
        let mut heir = MAIN;
        while let Some(parent) = parents.remove(heir) {
            for main in classes.mains.iter_mut().filter(|main| main.class == parent) {
                main.class = MAIN.into();
            }
            heir = parent;
        }
        classes
    }

    pub fn file_stem(&self) -> &str {
        self.public.as_deref().unwrap_or(MAIN)
    }

    /// The class to start: `Main`, or else the public one, or else the first.
    pub fn entry(&self, has_short_mains: bool) -> Option<&str> {
        let mains = self.mains.iter().filter(|main| has_short_mains || !main.is_short);
        let best = mains.min_by_key(|main| {
            (main.class != MAIN, Some(&main.class) != self.public.as_ref(), main.is_short)
        });
        best.map(|main| &*main.class)
    }
}
