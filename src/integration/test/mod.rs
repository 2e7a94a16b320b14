//! `hanoi test`. What it shares with `stress`, such as building, is tested here too.

#[cfg(unix)]
mod build_cache;
mod case_files;
#[cfg(unix)]
mod comparing;
mod crashes;
mod diagnosis;
mod ids;
mod isolation;
mod languages;
mod leetcode_functions;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod machine_faults;
#[cfg(unix)]
mod max_tools;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod precompiled_header;
#[cfg(unix)]
mod processes;
mod report;
mod rust;
#[cfg(unix)]
mod rust_toolchains;
#[cfg(unix)]
mod scripts;
