//! Which submissions the arguments select.

use crate::arguments::TestArguments;

const JUDGES_OWN_TESTS: &str =
    "The judge's own tests are run by: cargo test --bin hanoi --test integration";

/// A filter that selects nothing is an error, because a typo must not look like a pass.
pub fn select<'a>(ids: &[&'a str], arguments: &TestArguments) -> Result<Vec<&'a str>, String> {
    let mut wanted = if arguments.filters.is_empty() { ids.to_vec() } else { Vec::new() };
    for filter in &arguments.filters {
        let matching = matching(ids, filter, arguments);
        if matching.is_empty() && !arguments.only_lists {
            let ids = ids.join(", ");
            return Err(format!(
                "no submission matches {filter:?}. The IDs are: {ids}\n{JUDGES_OWN_TESTS}"
            ));
        }
        wanted.extend(matching);
    }
    let skipped =
        Vec::from_iter(arguments.skips.iter().flat_map(|skip| matching(ids, skip, arguments)));
    let mut selected = ids.to_vec();
    selected.retain(|id| wanted.contains(id) && !skipped.contains(id) && !arguments.only_ignored);
    Ok(selected)
}

fn matching<'a>(ids: &[&'a str], filter: &str, arguments: &TestArguments) -> Vec<&'a str> {
    let part = filter.strip_prefix("golden::").unwrap_or(filter);
    let mut matching = ids.to_vec();
    if arguments.is_exact || ids.contains(&part) {
        matching.retain(|&id| id == part);
    } else if filter != "golden" {
        matching.retain(|id| id.contains(part));
    }
    matching
}
