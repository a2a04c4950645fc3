//! The benchmark's floor: a `fleet` that checks each object's JSON, reads none of it, and only counts.

use kverdict_guest::fleet;
use kverdict_guest::json::{Document, Shape};
use kverdict_guest::types::{Fault, Object, Outcome, Timestamp};

struct Skip;

impl fleet::Guest for Skip {
    fn fold(objects: Vec<Object>, _: fleet::Options, _: Timestamp) -> Result<fleet::Report, Fault> {
        let mut works = 0;
        for object in &objects {
            Document::parse(object, &Shape::Lazy)?;
            works += 1;
        }
        Ok(fleet::Report {
            binding: fleet::Binding { kind: String::new(), name: String::new(), namespace: None },
            works,
            summary: fleet::Summary { applied: None, available: None, diff_reported: None },
            conditions: Vec::new(),
            changed: false,
            placements: None,
            blockers: Vec::new(),
            outcome: Outcome::Pending,
        })
    }
}

kverdict_guest::export! {
    Skip: fleet;
}
