//! A pause comes with `Retry`, and with nothing else.
#![no_main]

use kverdict_guest::established::{Mode, Options, Reread, Verdict, step};

kverdict_fuzz::json_target!(|data: &[u8]| {
    for reread in [None, Some(Reread { elapsed_ms: data.len() as u64 * 8, read_error: None })] {
        let options = Options { mode: Mode::Updating, reread, interval_ms: None, timeout_ms: None };
        if let Ok(report) = step(&kverdict_fuzz::objects(data), &options) {
            assert_eq!(report.retry_after_ms.is_some(), report.verdict == Verdict::Retry);
        }
    }
});
