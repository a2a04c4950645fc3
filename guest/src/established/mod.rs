//! The CRD Established gate: one step of a wait, with the sleeping and the reading left to the caller.

mod crd;

use kverdict_json::Shape;

use self::crd::Crd;
use crate::common::batch::{self, Batch};
pub use crate::exports::kverdict::policy::established::*;

const SHAPE: Shape = Shape::Fields(&[("metadata", Shape::FLAT), ("status", Shape::Tree)]);
const DEFAULT_INTERVAL_MS: u64 = 100;
const DEFAULT_TIMEOUT_MS: u64 = 5000;

/// Says whether an installer may go on, should read the CRD again, or should give up.
///
/// # Errors
///
/// If `objects` does not hold exactly one CRD, its conditions cannot be read, or the interval is 0.
pub fn step(objects: &[impl AsRef<[u8]>], options: &Options) -> Result<Report, Fault> {
    let interval = options.interval_ms.unwrap_or(DEFAULT_INTERVAL_MS);
    if interval == 0 {
        return Err(Fault::option("interval-ms", "`--interval-ms` must be at least 1"));
    }
    let batch = Batch::parse(objects, &SHAPE, 0)?;
    let entries = batch.entries_with_kinds()?;
    let cure = "pass the output of `kubectl get crd NAME -o json`";
    let crd = batch::exactly_one(&entries, crd::is_crd, "CustomResourceDefinition", cure)?.read(Crd::read)?;

    let elapsed = options.reread.as_ref().map_or(0, |reread| reread.elapsed_ms);
    let time_left = options.timeout_ms.unwrap_or(DEFAULT_TIMEOUT_MS).saturating_sub(elapsed);
    let (verdict, reason) = decide(&crd, options, time_left);
    let outcome = match verdict {
        Verdict::Skipped | Verdict::Established => Outcome::Ready,
        Verdict::Error => Outcome::Failed,
        Verdict::Retry => Outcome::Pending,
    };
    Ok(Report {
        verdict,
        reason: reason.into(),
        retry_after_ms: (verdict == Verdict::Retry).then_some(interval.min(time_left)),
        message: if outcome == Outcome::Ready { String::new() } else { crd.state_message() },
        name: crd.name.into_owned(),
        outcome,
    })
}

/// The first arm that matches wins.
fn decide(crd: &Crd<'_>, options: &Options, time_left: u64) -> (Verdict, &'static str) {
    match &options.reread {
        _ if options.mode == Mode::Initializing => (Verdict::Skipped, "Initializing"),
        _ if crd.is_established() => (Verdict::Established, "Established"),
        // Only a CRD that the API server has not looked at yet starts the polling.
        None if !crd.conditions.is_empty() => (Verdict::Error, "NotEstablished"),
        Some(Reread { read_error: Some(_), .. }) => (Verdict::Error, "ReadFailed"),
        _ if time_left == 0 => (Verdict::Error, "TimedOut"),
        None => (Verdict::Retry, "NoConditionsYet"),
        Some(_) => (Verdict::Retry, "StillWaiting"),
    }
}
