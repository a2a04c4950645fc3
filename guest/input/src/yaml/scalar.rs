//! Gives an unquoted scalar the type that kubectl gives it, which follows YAML 1.1.

use std::fmt::Write;

use kverdict_json::quote;

/// Appends an unquoted scalar to `out` as JSON.
pub fn resolve(text: &str, out: &mut String) {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => out.push_str("null"),
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "y" | "Y" | "on" | "On" | "ON" => out.push_str("true"),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "n" | "N" | "off" | "Off" | "OFF" => out.push_str("false"),
        _ if number(text, out).is_some() => {}
        // Timestamps are strings. So are `.inf` and `.nan`, which JSON lacks.
        _ => quote(text, out),
    }
}

/// The RFC 3339 form of a timestamp with a space in it, as Python's and Ruby's libraries write them. With no zone,
/// YAML means UTC.
pub fn spaced_time(text: &str) -> Option<String> {
    const SHAPE: &str = "0000-00-00 00:00:00";
    let (start, rest) = text.split_at_checked(SHAPE.len())?;
    let zone = rest.trim_start_matches(|c: char| c == '.' || c.is_ascii_digit());
    let (fraction, zone) = (rest.strip_suffix(zone)?, if zone.is_empty() { "Z" } else { zone.trim_start() });
    let fits = |text: &str, shape: &str| text.replace(|c: char| c.is_ascii_digit(), "0") == shape;
    let is_time = fits(start, SHAPE) && ["Z", "+00:00", "-00:00"].iter().any(|shape| fits(zone, shape));
    is_time.then(|| [&start.replace(' ', "T"), fraction, zone].concat())
}

fn number(text: &str, out: &mut String) -> Option<()> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '+' | '-' | '.')) {
        return None;
    }
    let digits = if text.starts_with('.') { text.into() } else { text.replace('_', "") };
    if let Some(integer) = integer(&digits) {
        return write!(out, "{integer}").ok();
    }
    let float = digits.parse().ok().filter(|float: &f64| float.is_finite())?;
    // As Go writes JSON: `3.0` is `3`.
    let is_ordinary = float == 0.0 || (1e-6..1e21).contains(&float.abs());
    if is_ordinary { write!(out, "{float}") } else { write!(out, "{float:e}") }.ok()
}

/// An integer of 64 bits, signed or not, in Go's notation.
fn integer(text: &str) -> Option<i128> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, unsigned.get(2..)?),
        [b'0', b'o' | b'O', ..] => (8, unsigned.get(2..)?),
        [b'0', b'b' | b'B', ..] => (2, unsigned.get(2..)?),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    let size = i128::from(u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?);
    let value = if text.starts_with('-') { -size } else { size };
    (text.len() == unsigned.len() || i64::try_from(value).is_ok()).then_some(value)
}

/// The JSON string that an unquoted `text` is as a condition's status. Programs write a boolean in lower case, so that
/// stays one.
pub fn truth(text: &str) -> Option<&'static str> {
    match text {
        "True" | "TRUE" => Some("\"True\""),
        "False" | "FALSE" => Some("\"False\""),
        _ => None,
    }
}
