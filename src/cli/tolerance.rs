//! Reads `--tolerance` and `--abs-tolerance`.

use super::arguments::Invocation;
use super::usage::{CliOption, ABS_TOLERANCE, TOLERANCE};
use crate::harness::Tolerance;
use crate::util::text;

/// A whole number up to this is likely meant as a count of digits.
const MOST_DIGITS: f64 = 18.0;

pub fn of_call(call: &Invocation) -> Result<Option<Tolerance>, String> {
    match (error(call, TOLERANCE)?, error(call, ABS_TOLERANCE)?) {
        (None, None) => Ok(None),
        (Some(error), None) => Ok(Some(Tolerance::AbsoluteOrRelative(error))),
        (None, Some(error)) => Ok(Some(Tolerance::Absolute(error))),
        (Some(_), Some(_)) => {
            let message = format!("{ABS_TOLERANCE} cannot be combined with {TOLERANCE}");
            Err(call.error_in(&[TOLERANCE, ABS_TOLERANCE], message))
        }
    }
}

fn error(call: &Invocation, flag: &'static CliOption) -> Result<Option<f64>, String> {
    let Some(value) = call.value(flag) else { return Ok(None) };
    let found = text::path(value);
    let rule = format!("{flag} must be a number from 0 to below 1, found \"{found}\"");
    let refusal = call.error_in(&[flag], rule);
    match found.parse() {
        Ok(error) if (0.0..1.0).contains(&error) => Ok(Some(error)),
        Ok(error) if error >= 1.0 => Err(format!("{refusal}. {}", likely_meaning(flag, error))),
        _ => Err(refusal),
    }
}

fn likely_meaning(flag: &CliOption, number: f64) -> String {
    let otherwise = "A larger error needs a checker";
    if number.fract() == 0.0 && number <= MOST_DIGITS {
        let digits = text::count(number as usize, "decimal");
        return format!("For {digits}, give {flag} 1e-{number}. {otherwise}");
    }
    match format!("{number:e}").split_once('e') {
        Some((digits, exponent)) if exponent != "0" => {
            format!("If the minus is missing, give {flag} {digits}e-{exponent}. {otherwise}")
        }
        _ => otherwise.into(),
    }
}
