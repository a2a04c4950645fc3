//! The default profile: Ready needs evidence, and Failed needs trouble that the object itself reports.

use kverdict_json::Json;

use super::finding::Finding;
use super::trace::{Checked, Decision, Trace};
use super::{Rule, builtin, generic};
use crate::object::Object;

pub fn decide<'a>(object: &Object<'a>, trace: &mut Trace<'a>) -> Decision<'a> {
    let [deleted, generation, annotations] = object.metadata.pick(["deletionTimestamp", "generation", "annotations"]);
    let is_builtin = builtin::has_group(object.group());
    trace.rule = if is_builtin { Rule::Builtin } else { Rule::Generic };
    check_deletion(deleted, trace)?;

    let generations = Generations::new(generation, object.status);
    if is_builtin {
        return builtin::decide(object, generations, trace);
    }
    generic::decide(object, generations, annotations, trace)
}

/// The first check of both profiles.
pub fn check_deletion<'a>(timestamp: Json<'a>, trace: &mut Trace<'a>) -> Checked<'a> {
    let found = (!timestamp.text().is_empty()).then(Finding::terminating);
    trace.check("Is it being deleted?", &["/metadata/deletionTimestamp"], found)
}

/// Which generation of the spec there is, and which one the status describes.
#[derive(Clone, Copy, Debug)]
pub struct Generations {
    pub current: Option<i64>,
    pub observed: Option<i64>,
}

impl Generations {
    fn new(generation: Json<'_>, status: Json<'_>) -> Self {
        let (current, observed) = (generation.as_i64(), status.get("observedGeneration"));
        // Some controllers write the number as text. Others put a hash there, which may happen to be all digits.
        let from_text = || {
            let digits = observed.as_str().filter(|text| text.len() <= 18 && text.bytes().all(|b| b.is_ascii_digit()));
            digits?.parse().ok().filter(|&number| Some(number) <= current)
        };
        Self { current, observed: observed.as_i64().or_else(from_text) }
    }

    /// Both generations, if they differ.
    pub fn gap(self) -> Option<(i64, i64)> {
        self.current.zip(self.observed).filter(|(current, observed)| current != observed)
    }

    /// Decides if the status describes another spec than the one that is there.
    pub fn check<'a>(self, kind: &str, trace: &mut Trace<'a>) -> Checked<'a> {
        trace.check(
            "Is the status for another generation?",
            &["/metadata/generation", "/status/observedGeneration"],
            self.gap().map(|(current, observed)| Finding::stale(kind, current, observed)),
        )
    }
}
