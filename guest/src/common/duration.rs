//! Durations as Go writes them.

use std::time::Duration;

const SECOND: u128 = 1_000_000_000;
const UNITS: [(&str, u128); 8] = [
    ("ns", 1),
    ("us", 1_000),
    ("\u{b5}s", 1_000),
    ("\u{3bc}s", 1_000),
    ("ms", 1_000_000),
    ("s", SECOND),
    ("m", 60 * SECOND),
    ("h", 3600 * SECOND),
];

/// Reads what Go's `time.ParseDuration` does, but for a sign.
pub fn parse(text: &str) -> Option<Duration> {
    if text == "0" {
        return Some(Duration::ZERO);
    }
    let numeric = |c: char| c.is_ascii_digit() || c == '.';
    let (mut rest, mut nanos) = (text, 0_u128);
    loop {
        let (number, tail) = rest.split_at(rest.find(|c| !numeric(c))?);
        let (unit, tail) = tail.split_at(tail.find(numeric).unwrap_or(tail.len()));
        nanos = nanos.checked_add(scale(number, UNITS.iter().find(|(name, _)| *name == unit)?.1)?)?;
        if tail.is_empty() {
            return Some(Duration::from_nanos(i64::try_from(nanos).ok()?.cast_unsigned()));
        }
        rest = tail;
    }
}

/// A decimal number times `unit`, rounded down.
fn scale(number: &str, unit: u128) -> Option<u128> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let digit = |c: char| c.to_digit(10).map(u128::from);
    let whole = whole.chars().try_fold(0_u128, |sum, c| sum.checked_mul(10)?.checked_add(digit(c)? * unit))?;
    whole.checked_add(fraction.chars().try_rfold(0, |sum, c| Some((sum + digit(c)? * unit) / 10))?)
}
