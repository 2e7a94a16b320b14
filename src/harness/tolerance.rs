//! Whether two numbers are equal within a tolerance, however many digits they have.

/// Covers the rounding of the tolerance itself, so that an error of exactly that much passes.
const ROUNDING: f64 = 1e-12;

/// The error that a number may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    Absolute(f64),
    AbsoluteOrRelative(f64),
}

impl Tolerance {
    /// `None` unless both words are numbers.
    pub fn allows(self, expected: &str, got: &str) -> Option<bool> {
        let right = finite_number(expected)?;
        let near = finite_number(got)?;
        let allowed = match self {
            Tolerance::Absolute(error) => error,
            Tolerance::AbsoluteOrRelative(error) => error * right.abs().max(1.0),
        };
        // Most numbers are within the tolerance by more than the rounding error of an `f64`. The
        // others are compared digit by digit.
        let lost = f64::EPSILON * (right.abs() + near.abs());
        if (right - near).abs() + lost < allowed {
            return Some(true);
        }
        Some(Decimal::parse(expected)?.is_within(allowed, &Decimal::parse(got)?))
    }
}

fn finite_number(word: &str) -> Option<f64> {
    word.parse::<f64>().ok().filter(|number| number.is_finite())
}

/// A number with all its digits. A place is a power of ten.
struct Decimal {
    /// From the lowest place up. They are negative if the number is.
    digits: Vec<i8>,
    lowest_place: i32,
}

impl Decimal {
    /// The word must be a finite number.
    fn parse(word: &str) -> Option<Decimal> {
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let decimals = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let sign = if mantissa.starts_with('-') { -1 } else { 1 };
        let digits = mantissa.bytes().rev().filter(u8::is_ascii_digit);
        Some(Decimal {
            digits: digits.map(|digit| sign * (digit - b'0') as i8).collect(),
            lowest_place: i32::from(exponent.parse::<i16>().ok()?) - decimals as i32,
        })
    }

    fn highest_place(&self) -> i32 {
        self.lowest_place + self.digits.len() as i32 - 1
    }

    fn digit_at(&self, place: i32) -> i8 {
        let Ok(index) = usize::try_from(place - self.lowest_place) else { return 0 };
        self.digits.get(index).copied().unwrap_or(0)
    }

    /// Subtracts from the highest place down, until further digits make no difference.
    fn is_within(&self, allowed: f64, other: &Decimal) -> bool {
        let lowest = self.lowest_place.min(other.lowest_place);
        let mut place = self.highest_place().max(other.highest_place()) + 1;
        let mut units: i64 = 0;
        while place > lowest && units.abs() < 10_i64.pow(17) {
            place -= 1;
            units = 10 * units + i64::from(self.digit_at(place) - other.digit_at(place));
        }
        units == 0 || units.abs() as f64 <= allowed / 10_f64.powi(place) * (1.0 + ROUNDING)
    }
}
