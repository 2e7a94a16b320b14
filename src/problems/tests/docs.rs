use crate::problems::ALL;

#[test]
fn the_docs_give_the_declared_bounds() {
    let (manual, problems) =
        (include_str!("../../README.md"), include_str!("../../../bin/README.md"));
    let row = |doc: &'static str, id: &str| {
        let start = format!("| `{id}` |");
        doc.lines()
            .find(|line| line.starts_with(&start))
            .unwrap_or_else(|| panic!("no row for {id}"))
    };
    for problem in ALL {
        let (id, limits) = (
            problem.id,
            format!("{} s, {} MB", problem.seconds.amount(), problem.megabytes.amount()),
        );
        assert!(row(problems, id).contains(&limits), "{id}: {limits}");
        for bound in problem.rules.bounds() {
            let tolerated = format!("{} {}..{}", bound.name, bound.tolerated.0, bound.tolerated.1);
            assert!(row(problems, id).contains(&bound.to_string()), "{id}: {bound}");
            assert!(row(manual, id).contains(&tolerated), "{id}: {tolerated}");
        }
    }
}
