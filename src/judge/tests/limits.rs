use crate::judge::{Role, UserOptions};
use crate::languages::ProgramSpec;
use crate::site::{published, SiteLimits};
use std::time::Duration;

#[test]
fn virtual_machines_get_more_unless_limits_are_given() {
    let limits = |name: &str, user_options: &UserOptions| {
        let site_limits =
            SiteLimits { seconds: published(2), megabytes: published(64), ..SiteLimits::GENEROUS };
        let limits = Role::Solution
            .build_options(&ProgramSpec::File(name.into()), site_limits, user_options)
            .limits;
        let seconds = limits.time.as_secs();
        let megabytes = limits.memory_mb;
        format!("{seconds} s ({}), {megabytes} MB ({})", limits.time_origin, limits.memory_origin)
    };
    let usual = UserOptions { compiler: Some("other".into()), ..UserOptions::default() };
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
    let given = UserOptions {
        time_limit: Some(Duration::from_secs(1)),
        memory_limit_mb: Some(32),
        ..usual
    };
    assert_eq!(
        limits("a.java", &given),
        "1 s (set by --time-limit), 32 MB (set by --memory-limit)"
    );
}
