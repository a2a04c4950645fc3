//! Durations: read as Go writes them, and written as protobuf does.

use std::time::Duration;

use kverdict_json::{Json, TypeError};

pub use crate::common::duration::parse;

pub const EXPECTED: &str = "a duration such as 30s, 1m30s or 1.5h";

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
