//! How to build and run Java and Kotlin.

use super::build::{Build, BuildError, Words, DRIVER};
use super::settings;
use super::source::Source;
use crate::text;
use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;

/// The class that judges start. A file with no class around its `main` gets this name too.
const MAIN: &str = "Main";
/// A compiler ends before the optimiser and the parallel collector can pay off.
const QUICK_START: [&str; 3] =
    ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
/// The JVM refuses a larger stack.
const LARGEST_STACK_MB: u64 = 1024;
/// From the class files of JDK 25 on, `main` needs to be neither static nor given arguments.
const SHORT_MAIN_VERSION: u16 = 69;

pub fn java(build: &mut Build) -> Result<Words, BuildError> {
    let classes = Classes::of(&build.source);
    let folder = build.folder.path.clone();
    let neighbours =
        build.own_folder().map(|folder| [OsString::from("-sourcepath"), folder.into()]);
    let options = Vec::from_iter(neighbours.iter().flatten().map(OsString::as_os_str));
    compile(build, classes.file_stem(), &folder, &options)?;
    let has_short_mains = classes.entry(true).is_some_and(|class| {
        let path = folder.join(qualified(&build.source, class).replace('.', "/") + ".class");
        let version = fs::read(path).ok().and_then(|bytes| bytes.get(6..8)?.try_into().ok());
        version.map(u16::from_be_bytes) >= Some(SHORT_MAIN_VERSION)
    });
    let driver = build.source.driver.as_ref().map(|_| DRIVER);
    let Some(main) = driver.or(classes.entry(has_short_mains)) else {
        let name = &build.source.name;
        return Err(BuildError::refused(format!("no class in {name} has a main method")));
    };
    run(build, &["-cp".as_ref(), folder.as_ref(), qualified(&build.source, main).as_ref()])
}

pub fn kotlin(build: &mut Build) -> Result<Words, BuildError> {
    let jar = build.folder.path.join("solution.jar");
    compile(build, "Solution", &jar, &[])?;
    if build.source.driver.is_some() {
        let main = qualified(&build.source, DRIVER);
        return run(build, &["-cp".as_ref(), jar.as_ref(), main.as_ref()]);
    }
    if !build.source.tokens().contains(&"main") {
        return Err(BuildError::refused(format!("{} has no main function", build.source.name)));
    }
    run(build, &["-jar".as_ref(), jar.as_ref()])
}

fn qualified(source: &Source, class: &str) -> String {
    source.package().map_or(class.into(), |package| format!("{}.{class}", package.name))
}

fn compile(build: &mut Build, stem: &str, to: &Path, options: &[&OsStr]) -> Result<(), BuildError> {
    let copy = build.write_copy(stem, build.source.code.clone())?;
    let driver = build.driver_file()?;
    let mut last = vec!["-d".as_ref(), to.as_os_str(), copy.as_os_str()];
    last.extend(driver.iter().map(|path| path.as_os_str()));
    build.compile(&[&QUICK_START.map(OsStr::new), options].concat(), &last)?;
    Ok(())
}

pub fn batch(build: &Build) -> Result<Words, BuildError> {
    let runner = build.folder.write("batch/HanoiBatch.java", include_str!("HanoiBatch.java"))?;
    let mut compile = vec![jdk_tool(build, "javac"), runner.clone().into()];
    compile.extend(QUICK_START.map(OsString::from));
    build.run(compile)?;
    let (place, main) = match &build.words[..] {
        [.., option, folder, main] if option == "-cp" => (folder, main.as_os_str()),
        _ => (&build.words[build.words.len() - 1], "".as_ref()),
    };
    let folder = runner.with_file_name("");
    run(build, &["-cp".as_ref(), folder.as_ref(), "HanoiBatch".as_ref(), place, main])
}

/// Another JDK's classes need that JDK's own tools.
fn jdk_tool(build: &Build, name: &str) -> OsString {
    let compiler = build.setup.compiler(build.source.language);
    let beside = Path::new(&compiler).with_file_name(format!("{name}{EXE_SUFFIX}"));
    Some(beside).filter(|it| it.is_absolute() && it.exists()).unwrap_or(name.into()).into()
}

fn run(build: &Build, start: &[&OsStr]) -> Result<Words, BuildError> {
    let heap_mb = settings::heap_mb(&build.limits);
    // Without a small heap and the serial collector, garbage alone exceeds most memory limits.
    // With reserved stack pages, reporting an overflow takes three times the stack's memory again.
    // An early JDK 8 does not know that option, hence `IgnoreUnrecognizedVMOptions`.
    let options = format!(
        "-Xmx{heap_mb}m -Xss{}m -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
         -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
         -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
        heap_mb.min(LARGEST_STACK_MB)
    );
    let mut words = vec![jdk_tool(build, "java")];
    words.extend(options.split(' ').map(OsString::from));
    if build.defines_online_judge {
        words.push("-DONLINE_JUDGE=true".into());
    }
    words.extend(start.iter().map(OsString::from));
    Ok(words)
}

/// Java ties a file's name to its public class, and starts from a class rather than a file.
#[derive(Default)]
pub struct Classes {
    pub public: Option<String>,
    mains: Vec<MainMethod>,
}

struct MainMethod {
    /// The name as `java` wants it, with `$` before a nested class.
    class: String,
    /// The method is not static, or has no parameter.
    is_short: bool,
}

impl Classes {
    pub fn of(source: &Source) -> Classes {
        let tokens = source.tokens();
        let mut classes = Classes::default();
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
                    parents.extend(declared.map(|class| (class, *parent)));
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
                    let mains = vec![MainMethod { class: MAIN.into(), is_short: true }];
                    return Classes { public: None, mains };
                }
                ["void", "main", "(", rest @ ..] => {
                    let parameters = rest.split(|&token| token == ")").next().unwrap_or_default();
                    let is_array = parameters.contains(&"[") || parameters.contains(&".");
                    let is_one_string =
                        parameters.contains(&"String") && !parameters.contains(&",");
                    if parameters.is_empty() || (is_one_string && is_array) {
                        let class = text::join(enclosing.iter().flatten(), "$");
                        let is_short = parameters.is_empty() || !modifiers.contains(&"static");
                        classes.mains.push(MainMethod { class, is_short });
                    }
                }
                _ => {}
            }
        }
        // `java Main` also starts a method that `Main` inherits.
        let mut heir = MAIN;
        while let Some(parent) = parents.remove(heir) {
            for main in classes.mains.iter_mut().filter(|main| main.class == parent) {
                main.class = MAIN.into();
            }
            heir = parent;
        }
        classes
    }

    pub fn file_stem(&self) -> &str {
        self.public.as_deref().unwrap_or(MAIN)
    }

    /// The class to start: `Main`, or else the public one, or else the first.
    pub fn entry(&self, has_short_mains: bool) -> Option<&str> {
        let mains = self.mains.iter().filter(|main| has_short_mains || !main.is_short);
        let best = mains.min_by_key(|main| {
            (main.class != MAIN, Some(&main.class) != self.public.as_ref(), main.is_short)
        });
        best.map(|main| &*main.class)
    }
}
