//! LeetCode's form, in every language.

use crate::support::judge_source;

const LOOP: &str = "int a = 0, b = 1; while (n-- > 0) { b += a; a = b - a; }";

fn passes(name: &str, code: &str) {
    judge_source("test leetcode509", name, code).expect(0, &[]);
}

/// `code` returns `a`. It must pass, and fail once it returns `b` instead.
fn is_judged_by_its_value(name: &str, code: &str) {
    passes(name, code);
    let wrong = code.replace("return a", "return b");
    judge_source("test leetcode509 --case sample-3", name, wrong).expect(1, &[" WA ", "5 is F(5)"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_signed_overflow_is_re_as_on_the_site() {
    let table = "f[50] = {0, 1}; for (int i = 2; i < 50; i++) f[i] = f[i - 1] + f[i - 2];";
    for (name, before, after) in [("a.c", "", ""), ("a.cpp", "struct Solution {", "};")] {
        let code =
            |kind| format!("{before} int fib(int n) {{ {kind} {table} return f[n]; }} {after}");
        judge_source("test leetcode509", name, code("int"))
            .expect(1, &[" RE ", "signed integer overflow", &format!("{name}:1")]);
        passes(name, &code("unsigned"));
    }
}

#[test]
#[ignore = "needs rustc, Java and Node"]
fn a_function_in_the_wrong_place_is_told_the_right_one() {
    for (name, code, place) in [
        ("a.rs", "pub fn fib(n: i32) -> i32 { n }", "must be in `Solution`"),
        ("a.java", "class Fibonacci { int fib(int n) { return n; } }", "must be in `Solution`"),
        ("a.js", "class Solution { fib(n) { return n; } }", "must be at the top level"),
    ] {
        judge_source("test leetcode509", name, code).expect(1, &[place]).lacks(&["No function"]);
    }
}

#[test]
#[ignore = "needs every language"]
fn state_that_is_kept_between_calls_fails_one_case_and_is_named() {
    let walk = "{ if (n < 2) sum += n; else { fib(n - 1); fib(n - 2); } return sum; }";
    let programs = [
        ("a.c", format!("int sum; int fib(int n) {walk}")),
        ("a.cpp", format!("int sum; struct Solution {{ int fib(int n) {walk} }};")),
        ("a.java", format!("class Solution {{ static int sum; int fib(int n) {walk} }}")),
        ("a.js", format!("let sum = 0; function fib(n) {walk}")),
        ("a.kt", format!("var sum = 0\nclass Solution {{ fun fib(n: Int): Int {} }}", walk.replace("; else", " else").replace("} return", "}; return"))),
        ("a.go", "var sum int\nfunc fib(n int) int { if n < 2 { sum += n } else { fib(n-1); fib(n-2) }; return sum }".into()),
        ("a.rs", "static mut SUM: i32 = 0; impl Solution { fn fib(n: i32) -> i32 { unsafe {
            if n < 2 { SUM += n } else { Self::fib(n - 1); Self::fib(n - 2); } SUM } } }".into()),
        ("a.py", "class Solution:\n  f = [0, 1]\n  def fib(self, n):\n    \
            for i in range(n - 1): self.f.append(self.f[i] + self.f[i + 1])\n    return self.f[n]".into()),
    ];
    for (name, code) in programs {
        judge_source("test leetcode509", name, code)
            .expect(1, &["WA     1 case", "fib(3), must return 2", "all its calls in one process"]);
    }
    let recursion = "class Solution:\n  def fib(self, n): return n if n < 2 else self.fib(n - 1) + self.fib(n - 2)";
    passes("a.py", recursion);
    let memo = "class Solution { static int[] memo = new int[31]; int calls;
        int fib(int n) { return calls++ > 99 ? -1 : n < 2 ? n : memo[n] > 0 ? memo[n] : (memo[n] = fib(n - 1) + fib(n - 2)); } }";
    passes("a.java", memo);
    judge_source("test leetcode509", "a.py", format!("import no_such_module\n{recursion}"))
        .expect(1, &["no_such_module"])
        .lacks(&["No function"]);
}

#[test]
fn a_function_in_rust_is_judged_by_its_value() {
    let method = "impl Solution { fn fib(n: i32) -> i32 { println!(\"debug\");
        let (a, b) = (0..n).fold((0, 1), |(a, b), _| (b, a + b)); return a; } }";
    is_judged_by_its_value("a.rs", &format!("use std::io;\n{method}\n// fn main() {{}}"));
    let main = "fn main() { Solution::fib(9); }";
    passes("a.rs", &format!("#![allow(unused)]\nstruct Solution;\n{method}\n{main}"));
    passes("a.rs", &format!("use crate::Solution;\n{method}"));
    judge_source("test leetcode509", "a.rs", method.replace("a + b", "oops"))
        .expect(1, &[" CE", "a.rs:2"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_function_in_c_and_cpp_is_judged_by_its_value() {
    is_judged_by_its_value(
        "a.c",
        &format!("int fib(int n) {{ puts(\"debug\"); {LOOP} return a; }}"),
    );
    let class = format!(
        "class Solution {{ public: int fib(int n) {{ queue<int> q; {LOOP} return a; }} }};"
    );
    is_judged_by_its_value(
        "a.cpp",
        &format!("{class}\nint main() {{ cout << Solution().fib(9); }}"),
    );
    let past_the_end =
        class.replace("queue<int> q;", "\nvector<int> dp(n + 1); dp[1] = 1; cout << dp[n];");
    judge_source("test leetcode509 --case zero", "a.cpp", past_the_end)
        .expect(1, &[" RE ", "heap-buffer-overflow", "a.cpp:2"]);
}

#[test]
#[ignore = "needs gcc, python3 and Node"]
fn a_file_that_has_the_function_is_judged_by_it_and_any_other_is_a_whole_program() {
    let c = "#include <stdio.h>\nint table[31]; int fib(int n) { return table[n]; }
        int main() { int n; scanf(\"%d\", &n); table[1] = 1;
        for (int i = 2; i <= n; i++) table[i] = table[i - 1] + table[i - 2];
        printf(\"%d\\n\", fib(n)); }";
    judge_source("test leetcode509", "a.c", c).expect(1, &[" WA "]);
    passes("a.c", &c.replace("fib", "f"));
    passes(
        "a.c",
        &c.replace("fib(int n)", "fib(int n, int *table)").replace("fib(n)", "fib(n, table)"),
    );
    let read = "const n = Number(require('fs').readFileSync(0, 'utf8'));";
    passes("a.js", &format!("{read} const fib = [0, 1]; while (fib.length <= n) fib.push(fib.at(-1) + fib.at(-2)); console.log(fib[n])"));
    passes("a.js", &format!("{read} const fib = (n, a = 0, b = 1) => n == 0 ? a : fib(n - 1, b, a + b); console.log(fib(n))"));
    let python = "class Solution:\n  f = [0, 1]\n  def fib(self, n):\n    \
        for _ in range(n): self.f.append(self.f[-1] + self.f[-2])\n    return self.f[-2]\n\
        if __name__ == '__main__': print(Solution().fib(int(input())))";
    for command in ["test", "stress"] {
        judge_source(&format!("{command} leetcode509"), "a.py", python)
            .expect(1, &["WA", "one process"]);
    }
    judge_source("test leetcode509", "a.py", "class Solution: pass")
        .expect(1, &[" WA ", "No function `fib`"]);
}

#[test]
#[ignore = "needs every language"]
fn another_signature_or_type_is_explained_by_the_sites_signature() {
    let programs = [
        ("a.rs", "struct Solution; impl Solution { fn fib(&mut self, n: i32) -> i32 { n } } fn main() {}"),
        ("a.rs", "impl Solution { fn fib(n: i32) -> String { n.to_string() } }"),
        ("a.c", "const char *fib(int n) { return \"0\"; }"),
        ("a.cpp", "class Solution { int fib(int n) { return n; } };"),
        ("a.java", "class Solution { String fib(int n) { return \"\" + n; } }"),
        ("a.kt", "class Solution { fun fib(n: Int) = \"$n\" }"),
        ("a.go", "func fib(n int) string { return \"0\" }"),
        ("a.py", "class Solution:\n  def fib(self, n): return str(n)"),
        ("a.py", "class Solution:\n  def fib(self, n): return n > 0"),
        ("a.py", "class Solution:\n  def fib(self, n): print(n)\nSolution().fib(int(input()))"),
        ("a.py", "class Solution:\n  def fib(n): return n"),
        ("a.js", "var fib = function(n) { return [n]; };"),
        ("a.js", "function fib(n) { return BigInt(n); }"),
    ];
    for (name, code) in programs {
        judge_source("test leetcode509 --case zero", name, code)
            .expect(1, &["The site's signature is"])
            .hides(&["Driver"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_function_in_python_is_judged_by_its_value() {
    let class = "class Solution:\n  @cache\n  def fib(self, n: int) -> Optional[int]:\n    \
        'F(n) for the input n.'\n    a, b = 0, 1\n    for _ in range(n): a, b = b, a + b\n    \
        print('debug', 9 // (n + 1))\n    return a\n";
    is_judged_by_its_value("a.py", &format!("{class}print(Solution().fib(10))"));
    passes("a.py", &format!("{class}input('n: ')\nsys.exit(1)"));
    judge_source("test leetcode509 --case zero", "mine.py", class.replace("n + 1", "n"))
        .expect(1, &[" RE ", "ZeroDivisionError", "\"mine.py\", line 7"])
        .hides(&["Driver", "Solution.py"]);
}

#[test]
#[ignore = "needs Java"]
fn a_function_in_java_is_judged_by_its_value() {
    let main =
        "public static void main(String[] x) { System.out.println(new Solution().fib(10)); }";
    is_judged_by_its_value(
        "a.java",
        &format!("class Solution {{ int fib(int n) {{ {LOOP} return a; }} {main} }}"),
    );
}

#[test]
#[ignore = "needs Kotlin"]
fn a_function_in_kotlin_is_judged_by_its_value() {
    let body = "var a = 0; var b = 1; repeat(n) { b += a; a = b - a }; println(a); return a";
    let class = format!("class Solution {{ fun fib(n: Int): Int {{ {body} }} }}");
    passes("a.kt", &format!("package a.b\n{class}\nfun main() {{}}"));
}

#[test]
#[ignore = "needs Node"]
fn a_function_in_javascript_is_judged_by_its_value() {
    let body = "{ let a = 0, b = 1; while (n--) [a, b] = [b, a + b]; console.log(a); return a; }";
    is_judged_by_its_value("a.js", &format!("var fib = function(n) {body};"));
    passes(
        "a.js",
        &format!("const fib = n => {body}\nmodule.exports = fib; process.exit() // end"),
    );
}

#[test]
#[ignore = "needs Go"]
fn a_function_in_go_is_judged_by_its_value() {
    let function = "func fib(n int) int { a, b := 0, int(math.Abs(1))
        for ; n > 0; n-- { a, b = b, a+b }; fmt.Println(a); return a }";
    is_judged_by_its_value("a.go", function);
    passes("a.go", &format!("package mine\nimport \"fmt\"\n{function}\nfunc main() {{ fib(9) }}"));
}
