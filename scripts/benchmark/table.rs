//! Prints figures beside their targets, and remembers which were missed.

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

#[derive(Default)]
pub struct Table {
    pub misses: Vec<String>,
}

impl Table {
    /// Starts a table whose rows come from `row`.
    pub fn start(&self, title: &str) {
        println!("| {title} | Measured | Target |\n|---|--:|--:|");
    }

    pub fn row(&mut self, label: &str, measured: f64, unit: &str, target: Target) {
        let digits = if measured < 10.0 { 2 } else { usize::from(measured < 100.0) };
        let target = self.hold(label, measured, target);
        println!("| {label} | {measured:.digits$} {unit} | {target} |");
    }

    /// Returns the target as it stands in a table.
    pub fn hold(&mut self, label: &str, measured: f64, target: Target) -> String {
        let (is_met, text) = match target {
            Target::AtMost(most) => (measured <= most, format!("≤ {most}")),
            Target::AtLeast(least) => (measured >= least, format!("≥ {least}")),
        };
        if !is_met {
            self.misses.push(format!("{label}: {measured:.2}, and the target is {text}"));
        }
        text
    }
}
