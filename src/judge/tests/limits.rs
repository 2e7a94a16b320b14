use crate::judge::{Role, Settings};
use crate::languages::Submitted;
use crate::site::{published, Terms};
use std::time::Duration;

#[test]
fn virtual_machines_get_more_unless_limits_are_given() {
    let limits = |name: &str, settings: &Settings| {
        let terms = Terms { seconds: published(2), megabytes: published(64), ..Terms::GENEROUS };
        let limits =
            Role::Solution.build_options(&Submitted::File(name.into()), terms, settings).limits;
        let seconds = limits.time.as_secs();
        let megabytes = limits.memory_mb;
        format!("{seconds} s ({}), {megabytes} MB ({})", limits.time_origin, limits.memory_origin)
    };
    let usual = Settings { compiler: Some("other".into()), ..Settings::default() };
    for name in ["a.rs", "a.c", "a.cpp", "a.go", "a.exe"] {
        assert_eq!(limits(name, &usual), "2 s (the problem's limit), 64 MB (the problem's limit)");
    }
    for name in ["a.py", "a.java", "a.kt", "a.js"] {
        let limits = limits(name, &usual);
        assert!(
            limits.starts_with("8 s (our own choice")
                && limits.contains(", 192 MB (our own choice")
        );
    }
    let given =
        Settings { time_limit: Some(Duration::from_secs(1)), memory_limit_mb: Some(32), ..usual };
    assert_eq!(
        limits("a.java", &given),
        "1 s (set by --time-limit), 32 MB (set by --memory-limit)"
    );
}
