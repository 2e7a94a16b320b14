//! Java ties a file's name to its public class, and starts from a class rather than a file.

/// What a file with no class around its `main` is called, and so its class too.
const UNNAMED: &str = "Main";

#[derive(Default)]
pub struct Names {
    pub public_class: Option<String>,
    /// As `java` wants it, with `$` before a nested class.
    pub main_class: Option<String>,
}

impl Names {
    pub fn file_stem(&self) -> &str {
        let outermost = self.main_class.as_deref().and_then(|main| main.split('$').next());
        self.public_class.as_deref().or(outermost).unwrap_or(UNNAMED)
    }
}

pub fn names(tokens: &[&str]) -> Names {
    let mut names = Names::default();
    let mut is_public = false;
    let mut declared = None;
    let mut enclosing: Vec<Option<&str>> = Vec::new();
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if declared.is_none() => {
                declared = Some(name);
                if is_public && enclosing.is_empty() {
                    names.public_class = Some(name.to_string());
                }
            }
            ["{", ..] => enclosing.push(declared.take()),
            ["}", ..] => {
                enclosing.pop();
                is_public = false;
            }
            [";", ..] => declared = None,
            ["void", "main", "(", ..] if enclosing.is_empty() => {
                return Names { public_class: None, main_class: Some(UNNAMED.into()) };
            }
            ["void", "main", "(", ..] => {
                let class = crate::text::join(enclosing.iter().flatten(), "$");
                if names.main_class.is_none() || names.public_class.as_ref() == Some(&class) {
                    names.main_class = Some(class);
                }
            }
            _ => {}
        }
    }
    names
}
