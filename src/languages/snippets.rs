//! The lines of code that error messages suggest for a tool. A test pastes each one and compiles
//! it.

use std::fmt;

pub struct ToolSnippets {
    /// Seeds the random numbers with the tool's argument.
    pub seed: CodeSnippet,
    /// Prints a variable called `answer`.
    pub print: CodeSnippet,
    /// Exits with code 1.
    pub reject: CodeSnippet,
}

pub struct CodeSnippet {
    line: &'static str,
    /// The import that the file must have.
    import: Option<&'static str>,
    /// A sentence on where the line goes.
    place: Option<&'static str>,
}

const fn line(line: &'static str) -> CodeSnippet {
    CodeSnippet { line, import: None, place: None }
}

impl CodeSnippet {
    const fn needs(self, import: &'static str) -> CodeSnippet {
        CodeSnippet { import: Some(import), ..self }
    }

    const fn placed(self, place: &'static str) -> CodeSnippet {
        CodeSnippet { place: Some(place), ..self }
    }
}

/// It starts on a new line, and so follows a colon.
impl fmt::Display for CodeSnippet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n    {}", self.line)?;
        if let Some(place) = self.place {
            write!(out, "\n  {place}")?;
        }
        if let Some(import) = self.import {
            write!(out, "\n  The file needs: {import}")?;
        }
        Ok(())
    }
}

const START_OF_MAIN: &str = "That replaces the first line of main, and any other seeding.";
const START_OF_MAIN_OR_ENGINE: &str =
    "That replaces the first line of main, and any other seeding.\n  \
    After an engine such as `mt19937 rng;`, add: rng.seed(atoi(argv[1]));";
const SEED_IN_C: &str = "int main(int argc, char **argv) { srand(atoi(argv[1]));";

pub const SHELL: ToolSnippets =
    ToolSnippets { seed: line("RANDOM=$1"), print: line("echo $answer"), reject: line("exit 1") };

pub const RUST: ToolSnippets = ToolSnippets {
    seed: line("let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();"),
    print: line("println!(\"{answer}\");"),
    reject: line("std::process::exit(1);"),
};

pub const C: ToolSnippets = ToolSnippets {
    seed: line(SEED_IN_C).placed(START_OF_MAIN).needs("#include <stdlib.h>"),
    print: line("printf(\"%lld\\n\", (long long) answer);").needs("#include <stdio.h>"),
    reject: line("exit(1);").needs("#include <stdlib.h>"),
};

pub const CPP: ToolSnippets = ToolSnippets {
    seed: line(SEED_IN_C).placed(START_OF_MAIN_OR_ENGINE).needs("#include <cstdlib>"),
    print: line("std::cout << answer << '\\n';").needs("#include <iostream>"),
    reject: line("std::exit(1);").needs("#include <cstdlib>"),
};

pub const PYTHON: ToolSnippets = ToolSnippets {
    seed: line("random.seed(int(sys.argv[1]))").needs("import random, sys"),
    print: line("print(answer)"),
    reject: line("sys.exit(1)").needs("import sys"),
};

pub const JAVA: ToolSnippets = ToolSnippets {
    seed: line("java.util.Random random = new java.util.Random(Long.parseLong(args[0]));"),
    print: line("System.out.println(answer);"),
    reject: line("System.exit(1);"),
};

pub const KOTLIN: ToolSnippets = ToolSnippets {
    seed: line(
        "fun main(args: Array<String>) { val random = kotlin.random.Random(args[0].toLong())",
    )
    .placed(START_OF_MAIN),
    print: line("println(answer)"),
    reject: line("kotlin.system.exitProcess(1)"),
};

pub const JAVASCRIPT: ToolSnippets = ToolSnippets {
    seed: line("let seed = Number(process.argv[2]);"),
    print: line("console.log(answer);"),
    reject: line("process.exit(1);"),
};

pub const GO: ToolSnippets = ToolSnippets {
    seed: line("seed, _ := strconv.ParseInt(os.Args[1], 10, 64); rand.Seed(seed)")
        .needs("import (\"math/rand\"; \"os\"; \"strconv\")"),
    print: line("fmt.Println(answer)").needs("import \"fmt\""),
    reject: line("os.Exit(1)").needs("import \"os\""),
};
