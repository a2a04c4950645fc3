//! Connects each exported function to its policy.

use crate::types::{Fault, Object, Source, Timestamp};
use crate::{Amend, about, composite, established, fleet, input, object, pull, status, summarize};

/// Every policy, unchanged.
#[derive(Clone, Copy, Debug)]
pub struct Builtin;

impl about::Guest for Builtin {
    fn describe() -> about::Info {
        about::Info { name: "kverdict".into(), version: env!("CARGO_PKG_VERSION").into() }
    }
}

impl input::Guest for Builtin {
    fn read(source: Source, options: input::Options) -> Result<Vec<input::Found>, Fault> {
        input::read(&source, options)
    }
}

impl Amend for Builtin {
    fn amend(_: &object::Object<'_>, verdict: status::Verdict) -> status::Verdict {
        verdict
    }
}

impl established::Guest for Builtin {
    fn step(objects: Vec<Object>, options: established::Options) -> Result<established::Report, Fault> {
        established::step(&objects, &options)
    }
}

impl fleet::Guest for Builtin {
    fn fold(objects: Vec<Object>, options: fleet::Options, now: Timestamp) -> Result<fleet::Report, Fault> {
        fleet::fold(&objects, options, now)
    }
}

impl summarize::Guest for Builtin {
    fn run(objects: Vec<Object>, options: summarize::Options) -> Result<summarize::Report, Fault> {
        summarize::run(&objects, &options)
    }
}

impl pull::Guest for Builtin {
    fn plan(
        consumer: Vec<Object>,
        provider: Vec<Object>,
        options: pull::Options,
        now: Timestamp,
    ) -> Result<pull::Report, Fault> {
        pull::plan(&consumer, &provider, &options, now)
    }
}

impl composite::Guest for Builtin {
    fn run(request: Vec<u8>, options: composite::Options, now: Timestamp) -> Result<composite::Report, Fault> {
        composite::run(&request, &options, now)
    }
}
