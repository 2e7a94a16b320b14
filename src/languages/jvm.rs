//! How to build and run Java and Kotlin.

use super::build::{Build, Step, Stop, DRIVER};
use super::{java, limits};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// A compiler ends before the optimiser and the parallel collector can pay off.
const QUICK_START: [&str; 3] =
    ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
/// The JVM refuses more.
const LARGEST_STACK_MB: u64 = 1024;

pub fn java(build: &mut Build) -> Step<Vec<OsString>> {
    let source = build.request.source;
    let names = java::names(&source.tokens());
    let classes = build.scratch.path().to_path_buf();
    compile(build, names.file_stem(), &source.without_package(), &classes)?;
    let main = match (build.request.driver, &names.main_class) {
        (Some(_), _) => DRIVER,
        (None, Some(main)) => main,
        (None, None) => {
            return Err(Stop::Refused(
                format!("no class in {} has a main method", source.name).into(),
            ))
        }
    };
    run(build, &["-cp".as_ref(), classes.as_ref(), main.as_ref()])
}

pub fn kotlin(build: &mut Build) -> Step<Vec<OsString>> {
    let source = build.request.source;
    let jar = build.scratch.path().join("solution.jar");
    if build.request.driver.is_some() {
        compile(build, "Solution", &source.without_package(), &jar)?;
        return run(build, &["-cp".as_ref(), jar.as_ref(), DRIVER.as_ref()]);
    }
    compile(build, "Solution", &source.code, &jar)?;
    if !source.tokens().contains(&"main") {
        return Err(Stop::Refused(format!("{} has no main function", source.name).into()));
    }
    run(build, &["-jar".as_ref(), jar.as_ref()])
}

fn compile(build: &mut Build, stem: &str, code: &str, target: &Path) -> Step<()> {
    let copy = build.write_copy(stem, code.as_bytes())?;
    let driver = build.driver_file()?;
    let mut last = vec!["-d".as_ref(), target.as_os_str(), copy.as_os_str()];
    last.extend(driver.iter().map(|path| path.as_os_str()));
    build.compile(&QUICK_START.map(OsStr::new), &last)?;
    Ok(())
}

fn run(build: &Build, start: &[&OsStr]) -> Step<Vec<OsString>> {
    // Another JDK's classes need that JDK's own `java`.
    let beside =
        Path::new(&build.tool()?).with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
    let java = if beside.is_absolute() && beside.exists() { beside.into() } else { "java".into() };
    let heap_mb = limits::heap_mb(&build.limits);
    // Without a small heap and the serial collector, garbage alone exceeds most memory limits.
    // With reserved pages, reporting a full stack takes three times as much memory again.
    let options = format!(
        "-Xmx{heap_mb}m -Xss{}m -XX:StackReservedPages=0 -XX:+UseSerialGC -XX:-UsePerfData \
         -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
        heap_mb.min(LARGEST_STACK_MB)
    );
    let mut words = vec![java];
    words.extend(options.split(' ').map(OsString::from));
    words.extend(start.iter().map(OsString::from));
    Ok(words)
}
