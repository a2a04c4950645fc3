//! Asking for an explanation never changes a verdict, and a status that lags is never Ready.
#![no_main]

use kverdict_guest::json::{Document, Shape};
use kverdict_guest::status::{Options, Profile, Status, Verdict, judge};

kverdict_fuzz::json_target!(|data| {
    for object in kverdict_fuzz::objects(data) {
        for profile in [Profile::Default, Profile::Kstatus] {
            let judge = |explain| judge(&object, None, Options { profile, explain }, kverdict_fuzz::NOW);
            let (Ok(plain), Ok(document)) = (judge(false), Document::parse(&object, &Shape::Lazy)) else { continue };
            assert_eq!(judge(true).map(|verdict| Verdict { explanation: None, ..verdict }).as_ref(), Ok(&plain));
            let number = |path: [&str; 2]| document.root().at(&path).as_i64();
            if let (Some(wanted), Some(seen)) =
                (number(["metadata", "generation"]), number(["status", "observedGeneration"]))
            {
                assert!(seen >= wanted || plain.status != Status::Ready);
            }
        }
    }
});
