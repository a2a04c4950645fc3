//! Every conformance case, through the command and the real component.
#![cfg(test)]

use std::fs;
use std::process::Command;

use kverdict_tests::{conformance, path};

#[test]
fn every_case_passes() {
    let files = fs::read_dir(path("fixtures/cases")).unwrap().map(|entry| entry.unwrap().path());
    let cases = files.filter(|file| file.extension().is_some_and(|extension| extension == "jsonl"));
    conformance(cases, Command::new(env!("CARGO_BIN_EXE_kverdict"))).unwrap();
}
