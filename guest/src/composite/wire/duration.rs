//! Durations: read as Go writes them, and written as protobuf does.

use std::time::Duration;

use kverdict_json::{Json, TypeError};

pub const EXPECTED: &str = "a duration such as 30s, 1m30s or 1.5h";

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

/// Reads a field that holds a duration; `None` if it is missing or null.
pub fn read(field: Json<'_>) -> Result<Option<Duration>, TypeError> {
    if field.is_unset() { Ok(None) } else { parse(&field.text()).map(Some).ok_or_else(|| field.mismatch(EXPECTED)) }
}

/// Seconds, with 0, 3, 6 or 9 decimals.
pub fn format(duration: Duration) -> String {
    let mut text = format!("{}.{:09}", duration.as_secs(), duration.subsec_nanos());
    while text.ends_with("000") {
        text.truncate(text.len() - 3);
    }
    format!("{}s", text.trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn go_durations_become_protobuf_durations() {
        for (text, want) in [
            ("0", "0s"),
            ("1000s", "1000s"),
            ("1m30s", "90s"),
            ("1.5h", "5400s"),
            (".5s1.s", "1.500s"),
            ("1\u{b5}s", "0.000001s"),
            ("1ms1ns", "0.001000001s"),
            ("0.3333333333333333333333333333333333333333333h", "1199.999999999s"),
        ] {
            assert_eq!(parse(text).map(format).as_deref(), Some(want), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "5", "00", "s", ".s", "1d", "-1s", "+1s", "1s ", "1m30", "1.2.3s", "1e3s", "2562048h"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
