//! Connects each exported function to its policy.

use crate::types::{Fault, Object, Source, Timestamp};
use crate::{about, composite, established, fleet, input, pull, status, summarize};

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

impl status::Guest for Builtin {
    fn judge(
        object: Object,
        rules: Option<Source>,
        options: status::Options,
        now: Timestamp,
    ) -> Result<status::Verdict, Fault> {
        status::judge(&object, rules.as_deref(), options, now)
    }

    fn judge_all(
        objects: Vec<Object>,
        rules: Option<Source>,
        options: status::Options,
        now: Timestamp,
    ) -> Result<status::Report, Fault> {
        status::judge_all(&objects, rules.as_deref(), options, now)
    }

    fn tally(statuses: Vec<status::Status>) -> status::Report {
        status::tally(statuses)
    }

    fn check_rules(rules: Source) -> Result<u32, Fault> {
        status::check_rules(&rules)
    }

    fn judge_stopped(object: Object, rules: Source, cause: String) -> Result<Option<status::Item>, Fault> {
        status::judge_stopped(&object, &rules, &cause)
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
