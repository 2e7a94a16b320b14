//! Generators that do no work are named, and those that only look so are not.

use super::doubling::{is_refused, tools, STRESS};
use crate::support::{read, Run};

#[test]
fn a_generator_must_not_ignore_its_seed_for_long() {
    let folder = tools();
    for script in ["echo 5", "date +%s"] {
        is_refused(
            folder.script("gen", script),
            STRESS,
            &["generator gen", "ignores its seed", "RANDOM=$1"],
        );
    }
    folder.script("gen", "echo 5 > in$((1 + 1)).txt");
    is_refused(&folder, STRESS, &["printed nothing", "in2.txt"]);
    // Process numbers stand in for a fine clock, which only GNU's `date` has.
    for script in
        ["echo $(($1 % 30 / 29))", "echo $$", "echo $(($(echo $$ | cksum | cut -c 3) % 2))"]
    {
        folder.script("gen", script).hanoi(STRESS).expect(0, &["passed"]);
    }
}

#[test]
fn a_failure_that_a_poor_generator_finds_counts_and_only_its_file_is_offered() {
    let folder = tools();
    for script in ["date +%s", "echo $$"] {
        let ran = folder.script("gen", script).script("mine", "echo 0").hanoi(STRESS);
        ran.expect(1, &["WA", "Repeat the case"]).lacks(&["Repeat the run", "generator's seed"]);
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn the_habits_of_real_tools_are_caught() {
    let folder = tools();
    let cpp = |body: &str| {
        format!("#include <iostream>\n#include <random>\nint main(int, char **seed) {{ {body} }}")
    };
    let draw = "std::default_random_engine engine(atoi(seed[1])); std::cout << std::uniform_int_distribution<>(1, 8)(engine);";
    folder.write("gen.cpp", cpp(draw));
    let call = "stress mine --gen gen.cpp --against brute --cases 200 --seed 1";
    folder.hanoi(call).expect(0, &["8 cases passed"]);

    // In a static executable, this global would replace the C library's function.
    folder.write(
        "b.c",
        "int strlen, scanf(const char *, ...), printf(const char *, ...);
        int main() { scanf(\"%d\", &strlen); printf(\"%s%d\", \"\", 2 * strlen); }",
    );
    folder.hanoi("stress mine --gen gen --against b.c --cases 40 --json").gives("AC");

    folder.write(
        "b.cpp",
        cpp(r#"freopen("task.inp", "r", stdin); int n = 0; std::cin >> n; std::cout << 2 * n;"#),
    );
    is_refused(&folder, "stress mine --gen gen --against b.cpp", &["never read", "task.inp"]);
    folder.write(
        "gen.py",
        "import random, time\nrandom.seed(int(time.time()))\nprint(random.randint(1, 999))",
    );
    is_refused(
        &folder,
        "stress mine --gen gen.py --against brute",
        &["random.seed(int(sys.argv[1]))"],
    );
    let crash = "threading.Thread(target=lambda: 1 / (int(sys.argv[1]) % 97)).start()";
    folder
        .write("gen.py", format!("import sys, threading\nprint(int(sys.argv[1]) % 999)\n{crash}"));
    is_refused(
        &folder,
        "stress mine --gen gen.py --against brute --seed 1",
        &["ZeroDivisionError"],
    );
}

#[test]
fn half_of_the_seeds_count_up_and_half_are_random() {
    let folder = tools();
    folder.script("gen", "echo $1 | tee -a seeds");
    for _ in 0..2 {
        folder.hanoi(&format!("{STRESS} --jobs 1")).expect(0, &["20 cases passed"]);
    }
    let seeds = Vec::from_iter(folder.read("seeds").lines().map(|it| it.parse::<i32>().unwrap()));
    assert_eq!(seeds[..20], seeds[20..]);
    assert!(seeds[..20].iter().step_by(2).copied().eq(1..=10), "{seeds:?}");
    let random = Vec::from_iter(seeds.iter().skip(1).step_by(2));
    assert!(random.windows(2).all(|pair| pair[0].abs_diff(*pair[1]) > 1000), "{seeds:?}");
}

#[test]
fn a_generator_that_counts_its_tests_gets_its_first_ones() {
    let folder = tools();
    folder.script("gen", "[ $1 = 3 ] && echo 0 || echo $(($1 % 999 + 1))");
    folder.script("mine", "read n; echo $((n == 0 ? 1 : 2 * n))");
    assert_eq!(folder.hanoi(&format!("{STRESS} --json")).gives("WA").field("input"), "0\n");
}

#[test]
fn a_generator_that_fails_is_told_what_its_argument_is() {
    for script in ["[ $1 -lt 999 ] || exec yes; echo 1", "set -u; echo $2"] {
        is_refused(tools().script("gen", script), STRESS, &["only argument is a seed below 2^31"]);
    }
}

#[test]
fn an_empty_line_is_an_input() {
    let folder = tools();
    folder.script("gen", "[ $1 = 2 ] && echo || echo $1").script("brute", "wc -c");
    folder.script("mine", "read line; echo $((${#line} + 1))");
    folder.hanoi(&format!("{STRESS} --ignore-spaces")).expect(0, &["20 cases passed"]);
}

#[test]
fn one_fixed_input_has_a_way_out() {
    let folder = tools();
    is_refused(folder.script("gen", "echo 5"), STRESS, &["--cases 1"]);
    folder.hanoi(&STRESS.replace("--cases 20", "--cases 1 --json")).gives("AC");
}

#[test]
fn a_source_cannot_touch_the_cases_beside_it() {
    let folder = tools();
    let writes = r#"std::fs::write("input.txt", "lost").unwrap();"#;
    let generator =
        format!("fn main() {{ {writes} println!(\"{{}}\", std::env::args().nth(1).unwrap()) }}");
    let checker = format!(
        "fn main() {{ {writes} let file = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap();
        assert_eq!(file(2), file(3)); }}"
    );
    folder.write("Cargo.toml", read("Cargo.toml"));
    for (name, text) in
        [("gen.rs", &*generator), ("checker.rs", &checker), ("input.txt", "1"), ("output.txt", "2")]
    {
        folder.write(&format!("testdata/two/{name}"), text);
    }
    let mut call = folder.call("stress two ../../mine --against ../../brute --cases 4");
    call.current_dir(folder.path("testdata/two")).run().expect(0, &["4 cases passed"]);
    assert_eq!(folder.read("testdata/two/input.txt"), "1");
}

#[test]
#[ignore = "needs python3"]
fn a_file_of_data_is_opened_by_the_path_that_the_hint_gives() {
    let folder = tools();
    let code = "import sys\nprint(int(open('base.txt').read()) + int(sys.argv[1]) % 999)";
    let call = "stress mine --gen t/gen.py --against brute --cases 9";
    folder.write("t/base.txt", "7").write("t/gen.py", code);
    let path = folder.path("t/base.txt").canonicalize().unwrap().display().to_string();
    is_refused(&folder, call, &["runs in an empty folder", &path]);
    folder.write("t/gen.py", code.replace("'base.txt'", &format!("{path:?}")));
    folder.hanoi(call).expect(0, &["passed"]);
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "needs gcc and g++"]
fn a_compiled_generators_clock_follows_its_seed_and_a_solutions_does_not() {
    let folder = tools();
    let c = |main: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() {{ {main} }}"
        )
    };
    let logs = r#"long now = time(0); fprintf(fopen(getenv("LOG"), "a"), "%ld\n", now); printf("%ld", now % 999);"#;
    let has_the_true_time = r#"int n; scanf("%d", &n); printf("%d", time(0) > 1e9 ? 2 * n : -1);"#;
    folder.write("gen.c", c(logs)).write("a.c", c(has_the_true_time));
    let mut call = folder.call("stress a.c --gen gen.c --against brute --cases 200 --json");
    call.env("LOG", folder.path("log")).run().gives("AC");
    let log = folder.read("log");
    assert!(std::collections::BTreeSet::from_iter(log.lines()).len() >= 200, "{log}");

    let cpp = |seed: &str| {
        format!(
            "#include <ctime>\n#include <iostream>\n#include <random>\nstd::mt19937 rng({seed});
            int main() {{ std::cout << rng() % 999; }}"
        )
    };
    let mixed = |sign: &str| {
        let main = format!(r#"srand(time(0) {sign} atoi(seed[1])); printf("%d", rand() % 999);"#);
        c(&main).replace("main()", "main(int count, char **seed)")
    };
    for (name, code) in [
        ("gen.c", c(r#"srand(time(NULL)); printf("%d", rand() % 999);"#)),
        ("xor.c", mixed("^")),
        ("minus.c", mixed("-")),
        ("gen.cpp", cpp("time(nullptr)")),
        ("address.cpp", cpp("(size_t) new char >> 12")),
    ] {
        let call = format!("stress mine --gen {name} --against brute --cases 200 --json");
        let different = folder.write(name, code).hanoi(&call).gives("AC").field("cases_run");
        assert!(different.parse::<u32>().unwrap() > 150, "{name}: {different}");
    }
}
