//! Every response is JSON.
#![no_main]

use kverdict_guest::composite::{Options, run};
use kverdict_guest::json::{Document, Shape};

kverdict_fuzz::json_target!(|data| {
    if let Ok(report) = run(data, &Options { ttl: None }, kverdict_fuzz::NOW) {
        Document::parse(report.response.as_bytes(), &Shape::Lazy).expect("the response is broken");
    }
});
