//! The order of the objects does not change the report.
#![no_main]

use kverdict_fuzz::NOW;
use kverdict_guest::fleet::{Options, Step, fold};

kverdict_fuzz::json_target!(|data| {
    let mut objects = kverdict_fuzz::objects(data);
    for step in [Step::All, Step::Applied, Step::Available, Step::DiffReported] {
        let report = fold(&objects, Options { step }, NOW).ok();
        objects.reverse();
        assert_eq!(fold(&objects, Options { step }, NOW).ok(), report);
    }
});
