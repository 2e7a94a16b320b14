//! How to build and run Java and Kotlin.

use super::build::{Build, BuildResult, Stop, DRIVER};
use super::settings;
use super::source::Source;
use crate::site::Site;
use crate::text;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// A compiler ends before the optimiser and the parallel collector can pay off.
const QUICK_START: [&str; 3] =
    ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
/// The JVM refuses more.
const LARGEST_STACK_MB: u64 = 1024;
/// What a file with no class around its `main` is called, and so its class too.
const UNNAMED: &str = "Main";

pub fn java(build: &mut Build) -> BuildResult<Vec<OsString>> {
    let classes = Classes::of(&build.source);
    let folder = build.folder.path.clone();
    let neighbours =
        build.own_folder().map(|folder| [OsString::from("-sourcepath"), folder.into()]);
    let options = Vec::from_iter(neighbours.iter().flatten().map(OsString::as_os_str));
    compile(build, classes.file_stem(), build.source.without_package(), &folder, &options)?;
    let main = build.driver.map(|_| DRIVER).or(classes.main.as_deref());
    let no_main = || Stop::Refused(format!("no class in {} has a main method", build.source.name));
    run(build, &["-cp".as_ref(), folder.as_ref(), main.ok_or_else(no_main)?.as_ref()])
}

pub fn kotlin(build: &mut Build) -> BuildResult<Vec<OsString>> {
    let jar = build.folder.path.join("solution.jar");
    if build.driver.is_some() {
        compile(build, "Solution", build.source.without_package(), &jar, &[])?;
        return run(build, &["-cp".as_ref(), jar.as_ref(), DRIVER.as_ref()]);
    }
    compile(build, "Solution", build.source.code.clone(), &jar, &[])?;
    if !build.source.tokens().contains(&"main") {
        return Err(Stop::Refused(format!("{} has no main function", build.source.name)));
    }
    run(build, &["-jar".as_ref(), jar.as_ref()])
}

fn compile(
    build: &mut Build,
    stem: &str,
    code: String,
    target: &Path,
    options: &[&OsStr],
) -> BuildResult<()> {
    let copy = build.write_copy(stem, code)?;
    let driver = build.driver_file()?;
    let mut last = vec!["-d".as_ref(), target.as_os_str(), copy.as_os_str()];
    last.extend(driver.iter().map(|path| path.as_os_str()));
    build.compile(&[&QUICK_START.map(OsStr::new), options].concat(), &last)?;
    Ok(())
}

pub fn batch(build: &Build, command: &[OsString]) -> BuildResult<Vec<OsString>> {
    let runner = build.folder.write("batch/HanoiBatch.java", include_str!("HanoiBatch.java"))?;
    let mut compile = vec![jdk_tool(build, "javac"), runner.clone().into()];
    compile.extend(QUICK_START.map(OsString::from));
    build.run(compile)?;
    let (place, main) = match command {
        [.., option, folder, main] if option == "-cp" => (folder, main.as_os_str()),
        _ => (&command[command.len() - 1], "".as_ref()),
    };
    let folder = runner.with_file_name("");
    run(build, &["-cp".as_ref(), folder.as_ref(), "HanoiBatch".as_ref(), place, main])
}

/// Another JDK's classes need that JDK's own tools.
fn jdk_tool(build: &Build, name: &str) -> OsString {
    let compiler = build.context.tool(build.source.language);
    let beside = Path::new(&compiler).with_file_name(format!("{name}{EXE_SUFFIX}"));
    Some(beside).filter(|it| it.is_absolute() && it.exists()).unwrap_or(name.into()).into()
}

fn run(build: &Build, start: &[&OsStr]) -> BuildResult<Vec<OsString>> {
    let heap_mb = settings::heap_mb(&build.limits);
    // Without a small heap and the serial collector, garbage alone exceeds most memory limits.
    // With reserved pages, reporting a full stack takes three times as much memory again.
    // An early JDK 8 does not know that option.
    let options = format!(
        "-Xmx{heap_mb}m -Xss{}m -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
         -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 \
         -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
        heap_mb.min(LARGEST_STACK_MB)
    );
    let mut words = vec![jdk_tool(build, "java")];
    words.extend(options.split(' ').map(OsString::from));
    words.extend(start.iter().map(OsString::from));
    Ok(words)
}

/// Java ties a file's name to its public class, and starts from a class rather than a file.
#[derive(Default)]
pub struct Classes {
    pub public: Option<String>,
    /// As `java` wants it, with `$` before a nested class.
    pub main: Option<String>,
}

impl Classes {
    pub fn of(source: &Source) -> Classes {
        let tokens = source.tokens();
        let mut classes = Classes::default();
        let mut is_public = false;
        let mut declared = None;
        let mut enclosing: Vec<Option<&str>> = Vec::new();
        for index in 0..tokens.len() {
            match tokens[index..] {
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if declared.is_none() => {
                    declared = Some(name);
                    if is_public && enclosing.is_empty() {
                        classes.public = Some(name.to_string());
                    }
                }
                ["{", ..] => enclosing.push(declared.take()),
                ["}", ..] => {
                    enclosing.pop();
                    is_public = false;
                }
                [";", ..] => declared = None,
                ["void", "main", "(", ..] if enclosing.is_empty() => {
                    return Classes { public: None, main: Some(UNNAMED.into()) };
                }
                ["void", "main", "(", ..] => {
                    let class = text::join(enclosing.iter().flatten(), "$");
                    if classes.main.is_none() || classes.public.as_ref() == Some(&class) {
                        classes.main = Some(class);
                    }
                }
                _ => {}
            }
        }
        classes
    }

    pub fn file_stem(&self) -> &str {
        let outermost = self.main.as_deref().and_then(|main| main.split('$').next());
        self.public.as_deref().or(outermost).unwrap_or(UNNAMED)
    }
}

/// What to change for a judge that starts one fixed class.
pub fn wrong_class(site: &Site, source: &Source) -> Option<String> {
    let wanted = site.java_class?;
    let Classes { main, public } = Classes::of(source);
    let other = [main, public].into_iter().flatten().find(|class| class != wanted);
    let rename = other.map(|class| format!("rename the class {}", text::escape(class)));
    let remove = source.tokens().contains(&"package").then(|| "remove the package line".into());
    let changes = text::join([rename, remove].into_iter().flatten(), " and ");
    let rule = format!("{} runs the class {wanted}, outside any package", site.name);
    (!changes.is_empty()).then(|| format!("{rule}: {changes}"))
}
