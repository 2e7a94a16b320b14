//! Finds the classes of a Java source. Java ties a file's name to its public class, and starts from
//! a class rather than a file.

use super::source::Source;
use crate::util::text;
use std::collections::HashMap;

/// The class that judges start. A file with no class around its `main` gets this name too.
const MAIN: &str = "Main";

#[derive(Debug, Default)]
pub struct JavaClasses {
    pub public: Option<String>,
    mains: Vec<MainMethod>,
}

/// The forms of `main`. A JDK that starts the later one also starts the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MainForm {
    Classic,
    /// The method is not static, or has no parameter. JDK 25 starts it.
    Short,
}

#[derive(Debug)]
struct MainMethod {
    /// The name as `java` wants it, with `$` before a nested class.
    class: String,
    form: MainForm,
}

impl JavaClasses {
    pub fn of(source: &Source) -> JavaClasses {
        let tokens = source.tokens();
        let mut classes = JavaClasses::default();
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
                    if let Some(class) = declared {
                        parents.insert(class, *parent);
                    }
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
                    let mains = vec![MainMethod { class: MAIN.into(), form: MainForm::Short }];
                    return JavaClasses { public: None, mains };
                }
                ["void", "main", "(", rest @ ..] => {
                    if let Some(form) = form_of_main(&modifiers, rest) {
                        let class = text::join(enclosing.iter().flatten(), "$");
                        classes.mains.push(MainMethod { class, form });
                    }
                }
                _ => {}
            }
        }
        classes.let_main_inherit(parents);
        classes
    }

    /// `java Main` also starts a method that `Main` inherits.
    fn let_main_inherit(&mut self, mut parents: HashMap<&str, &str>) {
        let mut heir = MAIN;
        while let Some(parent) = parents.remove(heir) {
            for main in self.mains.iter_mut().filter(|main| main.class == parent) {
                main.class = MAIN.into();
            }
            heir = parent;
        }
    }

    pub fn file_stem(&self) -> &str {
        self.public.as_deref().unwrap_or(MAIN)
    }

    /// The class to start: `Main`, or else the public one, or else the first.
    pub fn entry(&self, newest_form: MainForm) -> Option<&str> {
        let mains = self.mains.iter().filter(|main| main.form <= newest_form);
        let best = mains.min_by_key(|main| {
            (main.class != MAIN, Some(&main.class) != self.public.as_ref(), main.form)
        })?;
        Some(&best.class)
    }
}

/// `rest` follows the opening parenthesis. `None` if the parameters are not those of an entry
/// point.
fn form_of_main(modifiers: &[&str], rest: &[&str]) -> Option<MainForm> {
    let parameters = rest.split(|&token| token == ")").next().unwrap_or_default();
    if parameters.is_empty() {
        return Some(MainForm::Short);
    }
    let is_array = parameters.contains(&"[") || parameters.contains(&".");
    let is_one_string = parameters.contains(&"String") && !parameters.contains(&",");
    if !is_array || !is_one_string {
        return None;
    }
    Some(if modifiers.contains(&"static") { MainForm::Classic } else { MainForm::Short })
}
