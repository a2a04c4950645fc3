//! Every manifest of a plan is JSON. The input is the consumer's objects, then `0`, then the provider's.
#![no_main]

use kverdict_guest::json::{Document, Shape};
use kverdict_guest::pull::{Options, plan};

kverdict_fuzz::json_target!(|data| {
    let objects = kverdict_fuzz::objects(data);
    let mut sides = objects.splitn(2, |object| object == b"0");
    let (consumer, provider) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    if let Ok(report) = plan(consumer, provider, &Options { connection: None }, kverdict_fuzz::NOW) {
        for manifest in report.apis.iter().filter_map(|api| api.manifest.as_ref()) {
            Document::parse(manifest.as_bytes(), &Shape::Lazy).expect("a manifest is broken");
        }
    }
});
