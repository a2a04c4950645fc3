//! Counts verdicts.

use super::{Outcome, Report, Status, Summary};

/// The report on objects with these statuses, less its items.
pub fn tally(statuses: impl IntoIterator<Item = Status>) -> Report {
    let mut summary =
        Summary { total: 0, ready: 0, progressing: 0, suspended: 0, failed: 0, terminating: 0, unknown: 0 };
    for status in statuses {
        summary.total += 1;
        *match status {
            Status::Ready => &mut summary.ready,
            Status::Progressing => &mut summary.progressing,
            Status::Suspended => &mut summary.suspended,
            Status::Failed => &mut summary.failed,
            Status::Terminating => &mut summary.terminating,
            Status::Unknown => &mut summary.unknown,
        } += 1;
    }
    let outcome = match summary {
        Summary { failed: 1.., .. } => Outcome::Failed,
        Summary { total: total @ 1.., ready, .. } if ready == total => Outcome::Ready,
        _ => Outcome::Pending,
    };
    Report { items: Vec::new(), summary, outcome }
}
