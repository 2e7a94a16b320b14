//! Each line that `hanoi` advises for a tool works when it is pasted into one as people write it.

use super::doubling::tools;

/// Three idle tools in one language. The advised line replaces what stands between « and », and an
/// import that the advice names replaces ¶.
struct Idle {
    ending: &'static str,
    generator: &'static str,
    brute: &'static str,
    checker: &'static str,
}

const SHELL: Idle = Idle {
    ending: "sh",
    generator: "#!/bin/bash\n«RANDOM=1»\necho $RANDOM",
    brute: "#!/bin/sh\nread n; answer=$((n + n))\n«»",
    checker: "#!/bin/sh\nif ! cmp -s \"$2\" \"$3\"; then «echo WA»; fi",
};

const RUST: Idle = Idle {
    ending: "rs",
    generator: "fn main() { «let seed = 1;» println!(\"{}\", seed % 999); }",
    brute: "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        let answer = 2 * line.parse::<i32>().unwrap(); «» }",
    checker: "fn main() { let file = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap();
        if file(2) != file(3) { «println!(\"WA\");» } }",
};

const OTHERS: [Idle; 8] = [
    Idle {
        ending: "c",
        generator: "¶\n#include <stdio.h>\nint rand(void);\n«int main() {»\nprintf(\"%d\\n\", rand() % 999); }",
        brute: "¶\nint scanf(const char *, ...); int main() { int n; scanf(\"%d\", &n); long answer = 2 * n; «» }",
        checker: "¶\n#include <stdio.h>\nint number(char *name) { int n = -1; fscanf(fopen(name, \"r\"), \"%d\", &n); return n; }
            int main(int count, char **file) { if (number(file[2]) != number(file[3])) { «puts(\"WA\");» } }",
    },
    Idle {
        ending: "cpp",
        generator: "¶\n#include <iostream>\n«int main() {»\nstd::cout << rand() % 999; }",
        brute: "¶\n#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); int answer = 2 * n; «» }",
        checker: "¶\n#include <fstream>\nint main(int, char **file) { int got = -1, right;
            std::ifstream(file[2]) >> got; std::ifstream(file[3]) >> right; if (got != right) { «» } }",
    },
    Idle {
        ending: "cc",
        generator: "¶\n#include <iostream>\n#include <random>\nstd::mt19937 rng;\n«int main() {»\n§std::cout << rng() % 999; }",
        brute: "",
        checker: "",
    },
    Idle {
        ending: "py",
        generator: "¶\nimport random\n«random.seed(1)»\nprint(random.randint(1, 999))",
        brute: "answer = 2 * int(input())\n«»",
        checker: "¶\nfrom sys import argv\nif open(argv[2]).read() != open(argv[3]).read(): «print('WA')»",
    },
    Idle {
        ending: "java",
        generator: "class G { public static void main(String[] args) {
            «java.util.Random random = new java.util.Random(1);» System.out.println(random.nextInt(999)); } }",
        brute: "class B { public static void main(String[] args) {
            int answer = 2 * new java.util.Scanner(System.in).nextInt(); «» } }",
        checker: "import java.nio.file.*; class C { public static void main(String[] args) throws Exception {
            if (!Files.readAllLines(Paths.get(args[1])).equals(Files.readAllLines(Paths.get(args[2])))) { «» } } }",
    },
    Idle {
        ending: "kt",
        generator: "«fun main() { val random = kotlin.random.Random(1)»\nprintln(random.nextInt(999)) }",
        brute: "fun main() { val answer = 2 * readln().toInt()\n«» }",
        checker: "fun main(args: Array<String>) { val (_, got, right) = args.map { java.io.File(it).readText() }
            if (got != right) { «» } }",
    },
    Idle {
        ending: "js",
        generator: "«let seed = 1;» console.log(seed % 999);",
        brute: "const answer = 2 * require('fs').readFileSync(0, 'utf8'); «»",
        checker: "const [got, right] = process.argv.slice(3).map(it => require('fs').readFileSync(it, 'utf8'));
            if (got != right) { «» }",
    },
    Idle {
        ending: "go",
        generator: "package main\n¶\nimport \"fmt\"\nfunc main() { fmt.Println(func() int { «return 1»\nreturn DRAW }()) }",
        brute: "package main\nimport \"fmt\"\nfunc main() { answer := 0; fmt.Scan(&answer); answer *= 2\n«» }",
        checker: "package main\nimport \"os\"\nfunc file(n int) string { all, _ := os.ReadFile(os.Args[n]); return string(all) }
            func main() { if file(2) != file(3) { «» } }",
    },
];

/// Has the idle tool refused, pastes the advice into it, and has it pass.
fn follow_the_advice(name: &str, template: &str, call: &str) {
    let (before, rest) = template.split_once('«').unwrap();
    let (idle, after) = rest.split_once('»').unwrap();
    let folder = tools();
    let run = |code: String| {
        folder.script(name, "").write(name, code.replace(['¶', '§'], "").replace("DRAW", "1"));
        folder.hanoi(&format!("{call} --cases 6 --seed 1"))
    };
    let refusal = run(format!("{before}{idle}{after}")).expect(2, &[name]).stderr;
    let after_the_words =
        |words: &str| refusal.rsplit_once(words).and_then(|(_, rest)| rest.lines().next());
    let line = after_the_words(":\n    ").expect(&refusal);
    let import = after_the_words("The file needs: ").unwrap_or_default();
    let code = format!("{before}{line}{after}").replace('¶', import);
    let code = code.replace('§', after_the_words("add: ").unwrap_or_default());
    run(code.replace("DRAW", "rand.Intn(999)")).expect(0, &["passed"]);
}

fn follow_the_advice_in(Idle { ending, generator, brute, checker }: Idle) {
    let name = format!("tool.{ending}");
    follow_the_advice(&name, generator, &format!("stress mine --gen {name} --against brute"));
    if !brute.is_empty() {
        follow_the_advice(&name, brute, &format!("stress mine --gen gen --against {name}"));
        let call = format!("stress mine --gen gen --against brute --checker {name}");
        follow_the_advice(&name, checker, &call);
    }
}

#[test]
#[ignore = "needs bash, and tries a thousand inputs"]
fn in_a_shell_script_and_in_rust() {
    follow_the_advice_in(SHELL);
    follow_the_advice_in(RUST);
}

#[test]
#[ignore = "needs every language"]
fn in_the_other_languages() {
    for idle in OTHERS {
        follow_the_advice_in(idle);
    }
}
