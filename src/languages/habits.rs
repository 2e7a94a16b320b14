//! Where the problem's own judge would treat a source differently from this one.

use super::{java, Source};
use crate::problems::Site;
use crate::text;

pub fn notes(site: &Site, source: &Source) -> Vec<String> {
    let judge = site.name;
    let tokens = source.tokens();
    let mut notes = Vec::new();
    if !site.defines_online_judge && tokens.iter().any(|token| token.contains("ONLINE_JUDGE")) {
        notes.push(format!(
            "the source relies on ONLINE_JUDGE, which is defined here but not on {judge}"
        ));
    }
    if let (Some(wanted), "Java") = (site.java_class, source.language.name) {
        let names = java::names(&tokens);
        let mut faults = Vec::new();
        let mut classes = [&names.main_class, &names.public_class].into_iter().flatten();
        if let Some(class) = classes.find(|&class| class != wanted) {
            faults.push(format!("rename the class {}", text::escape(class)));
        }
        if tokens.contains(&"package") {
            faults.push("remove the package line".to_string());
        }
        if !faults.is_empty() {
            notes.push(format!(
                "{judge} runs the class {wanted}, outside any package: {}",
                faults.join(" and ")
            ));
        }
    }
    notes
}
