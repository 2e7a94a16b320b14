//! How to build and run Java and Kotlin.

use super::build::{Build, BuildError, CommandLine, DRIVER};
use super::java_classes::{JavaClasses, MainForm};
use super::options::heap_mb;
use super::source::Source;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;

/// A compiler ends before the optimiser and the parallel collector can pay off.
const QUICK_START: [&str; 3] =
    ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
/// The JVM refuses a larger stack.
const LARGEST_STACK_MB: u64 = 1024;
/// From the class files of JDK 25 on, `main` needs to be neither static nor given arguments.
const SHORT_MAIN_VERSION: u16 = 69;

pub fn java(build: &mut Build) -> Result<CommandLine, BuildError> {
    let classes = JavaClasses::of(&build.source);
    let folder = build.folder.path.clone();
    let own_folder = build.own_folder().map(Path::to_path_buf);
    let mut options: Vec<&OsStr> = Vec::new();
    if let Some(neighbours) = &own_folder {
        options.extend(["-sourcepath".as_ref(), neighbours.as_os_str()]);
    }
    compile(build, classes.file_stem(), &folder, &options)?;
    let main = match build.source.driver {
        Some(_) => Some(DRIVER),
        None => classes.entry(newest_form(build, &classes)),
    };
    let Some(main) = main else {
        let name = &build.source.name;
        return Err(BuildError::compile_error(format!("no class in {name} has a main method")));
    };
    run(build, &["-cp".as_ref(), folder.as_ref(), qualified(&build.source, main).as_ref()])
}

/// The forms of `main` that this JDK starts show in the version of the class files that it made.
fn newest_form(build: &Build, classes: &JavaClasses) -> MainForm {
    let Some(class) = classes.entry(MainForm::Short) else { return MainForm::Classic };
    let file = qualified(&build.source, class).replace('.', "/") + ".class";
    let bytes = fs::read(build.folder.path.join(file)).unwrap_or_default();
    match bytes.get(6..8) {
        Some(&[high, low]) if u16::from_be_bytes([high, low]) >= SHORT_MAIN_VERSION => {
            MainForm::Short
        }
        _ => MainForm::Classic,
    }
}

pub fn kotlin(build: &mut Build) -> Result<CommandLine, BuildError> {
    let jar = build.folder.path.join("solution.jar");
    compile(build, "Solution", &jar, &[])?;
    if build.source.driver.is_some() {
        let main = qualified(&build.source, DRIVER);
        return run(build, &["-cp".as_ref(), jar.as_ref(), main.as_ref()]);
    }
    if !build.source.tokens().contains(&"main") {
        return Err(BuildError::compile_error(format!(
            "{} has no main function",
            build.source.name
        )));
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

pub fn batch(build: &Build) -> Result<CommandLine, BuildError> {
    let runner = build.folder.write("batch/HanoiBatch.java", include_str!("HanoiBatch.java"))?;
    let mut compile = vec![jdk_tool(build, "javac"), runner.clone().into()];
    compile.extend(QUICK_START.map(OsString::from));
    build.run(compile)?;
    let (place, main) = match &build.run_command[..] {
        [.., option, folder, main] if option == "-cp" => (folder, main.as_os_str()),
        _ => (&build.run_command[build.run_command.len() - 1], "".as_ref()),
    };
    let folder = runner.with_file_name("");
    run(build, &["-cp".as_ref(), folder.as_ref(), "HanoiBatch".as_ref(), place, main])
}

/// Another JDK's classes need that JDK's own tools.
fn jdk_tool(build: &Build, name: &str) -> OsString {
    let compiler = build.options.compiler(build.source.language);
    let beside = Path::new(&compiler).with_file_name(format!("{name}{EXE_SUFFIX}"));
    if beside.is_absolute() && beside.exists() {
        return beside.into();
    }
    name.into()
}

fn run(build: &Build, start: &[&OsStr]) -> Result<CommandLine, BuildError> {
    let heap_mb = heap_mb(&build.limits);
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
    if build.options.rules.has_jvm_assertions {
        words.push("-enableassertions".into());
    }
    if build.defines_online_judge {
        words.push("-DONLINE_JUDGE=true".into());
    }
    words.extend(start.iter().map(OsString::from));
    Ok(words)
}
