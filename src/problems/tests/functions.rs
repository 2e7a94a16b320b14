//! Finding LeetCode's function in a source.

use crate::languages::{self, of_file, Source};
use crate::problems::leetcode509::declaration::declares_the_function;
use crate::problems::leetcode509::drivers::form;

#[test]
fn every_language_has_a_driver_that_makes_its_call() {
    for language in languages::ALL {
        let form = form(language.kind);
        let makes_it = form.program.contains(form.call) || form.after.contains(form.call);
        assert!(form.call.ends_with("fib(n)") && makes_it, "{}", language.name);
    }
}

#[test]
fn the_function_is_found_however_it_is_bound() {
    let has_it = |name: &str, code: &str| {
        declares_the_function(&Source::built_in(of_file(name.as_ref()).unwrap(), code))
    };
    for (name, code) in [
        ("a.js", "var fib = memoize(slow);"),
        ("a.js", "const fib = memoize(slow);\nconsole.log(fib(3));"),
        ("a.js", "const fib =\n  (n) => n;\nmodule.exports = fib;"),
        ("a.js", "fib = n => n;\nconsole.log([1].map(fib));"),
        ("a.js", "const brace = /[{]/, quote = /'/; var fib = function (n) { return n; };"),
        ("a.py", "class Solution:\n    fib = lambda self, n: n\nprint(1)"),
        ("a.py", "class Solution:\n\tfib = climb\nprint(Solution().fib(1))"),
        ("a.go", "var fib = memoize(slow)"),
    ] {
        assert!(has_it(name, code), "{code}");
    }
    for (name, code) in [
        ("a.js", "const fib = compute(n);\nconsole.log(fib);"),
        ("a.js", "const fib = pairs.map(pair => pair[0]);\nconsole.log(fib[n]);"),
        ("a.js", "let fib = 0;"),
        ("a.py", "class Solution:\n    def run(self):\n        fib = a + b\n        print(fib)"),
        ("a.py", "def fib(n): pass\nclass Solution:\n    def run(self):\n        yield fib(1)"),
        ("a.c", "long fib = 1; int main() { return fib == 1; }"),
    ] {
        assert!(!has_it(name, code), "{code}");
    }
}
