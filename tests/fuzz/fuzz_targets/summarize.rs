//! A report is ready only if it has items and none of them is an issue or unknown.
#![no_main]

use kverdict_guest::summarize::{Operation, Options, Outcome, Priority, run};

kverdict_fuzz::json_target!(|data: &[u8]| {
    for (operation, types) in [
        (Operation::Summary, &["InfrastructureReady", "NodeHealthy"][..]),
        (Operation::Aggregate, &["Ready"]),
        (Operation::Mirror, &["Ready"]),
    ] {
        let options = Options {
            operation,
            types: types.iter().map(|&name| name.into()).collect(),
            target_type: None,
            kind: None,
            negative: Vec::new(),
            fresh: data.len().is_multiple_of(2),
            ignore_missing: Vec::new(),
            priorities: Vec::new(),
            reasons: None,
            target_polarity: None,
            fallback: None,
        };
        if let Ok(report) = run(&kverdict_fuzz::objects(data), &options) {
            let fine = !report.items.is_empty() && report.items.iter().all(|item| item.priority == Priority::Info);
            assert_eq!(report.outcome == Outcome::Ready, fine);
        }
    }
});
