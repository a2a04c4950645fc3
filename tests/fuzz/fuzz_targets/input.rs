//! Whatever the reader accepts, it turns into JSON.
#![no_main]

use kverdict_guest::json::{Document, Shape};
use kverdict_input::{Options, Reading, read_all};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for reading in [Reading::Objects, Reading::Documents] {
        for found in read_all(data, &Options { reading, ..Options::default() }).unwrap_or_default() {
            assert!(found.line >= 1);
            Document::parse(found.json.as_bytes(), &Shape::Lazy).expect("the reader gave broken JSON");
        }
    }
});
