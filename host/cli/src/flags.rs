//! Parsers for the values of flags.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kverdict_host::Named;
use kverdict_host::types::Timestamp;

/// A case of one of the WIT package's enums, by its name in JSON.
pub fn named<T: Named + Default + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|case| case.name())).map(|name| T::from_name(&name).unwrap_or_default())
}

pub fn timestamp(text: &str) -> Result<Timestamp> {
    let time: jiff::Timestamp = text.parse().ok().context("expected a time such as 2026-03-01T12:00:00Z")?;
    Ok(time.as_second() - i64::from(time.subsec_nanosecond() < 0))
}

pub fn duration(text: &str) -> Result<Duration> {
    let signed = if text == "0" { Some(jiff::SignedDuration::ZERO) } else { text.parse().ok() };
    signed.and_then(|signed| signed.try_into().ok()).context("expected a duration such as 30s, 5m or 1h30m")
}

pub fn bytes(text: &str) -> Result<usize> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let units = ["", "Ki", "Mi", "Gi"];
    let power = units.iter().position(|known| *known == unit.trim().trim_end_matches('B'));
    let size = || digits.parse::<usize>().ok()?.checked_mul(1 << (10 * power?));
    size().context("expected a size such as 512KiB, 16MiB or 1GiB")
}
