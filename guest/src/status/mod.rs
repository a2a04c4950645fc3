//! Is an object ready, and if not, why?

use kverdict_json::{Document, Shape};

pub use crate::exports::kverdict::policy::status::*;

/// Judges one object.
pub fn judge(object: &[u8], _: Option<&[u8]>, _: Options, _: Timestamp) -> Result<Verdict, Fault> {
    Document::parse(object, &Shape::FLAT)?;
    Ok(Verdict {
        status: Status::Unknown,
        reason: "NotBuilt".into(),
        message: String::new(),
        rule: Rule::Generic,
        explanation: None,
    })
}

/// Judges each object alone.
pub fn judge_all(
    objects: &[impl AsRef<[u8]>],
    rules: Option<&[u8]>,
    options: Options,
    now: Timestamp,
) -> Result<Report, Fault> {
    let mut items = Vec::new();
    for object in objects {
        let document = Document::parse(object.as_ref(), &Shape::FLAT)?;
        items.push(Item {
            object: crate::object::Object::new(document.root()).reference(),
            verdict: judge(object.as_ref(), rules, options, now)?,
        });
    }
    let report = tally(items.iter().map(|item| item.verdict.status));
    Ok(Report { items, ..report })
}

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

/// Checks a rules file, and counts its rules.
pub fn check_rules(_: &[u8]) -> Result<u32, Fault> {
    Err(Fault::rules("not built yet"))
}

/// The item for an object whose call the sandbox stopped.
pub fn judge_stopped(_: &[u8], _: &[u8], _: &str) -> Result<Option<Item>, Fault> {
    Ok(None)
}
