//! What the tests of the reader share.
#![allow(dead_code, reason = "each test file uses some of it")]

use std::fs;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use kverdict_input::{Found, Options, Reading, read_all, read_each};
use serde::Deserialize;
use serde_json::Value;

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/input")
}

pub fn fixture(name: &Value) -> Vec<u8> {
    fs::read(folder().join(name.as_str().unwrap())).unwrap()
}

pub fn index() -> Vec<Value> {
    serde_json::from_slice(&fixture(&"index.json".into())).unwrap()
}

pub fn parse(json: &str) -> Value {
    let mut parser = serde_json::Deserializer::from_str(json);
    parser.disable_recursion_limit();
    let value = Value::deserialize(&mut parser).unwrap();
    parser.end().unwrap();
    value
}

pub fn read(source: &[u8], options: &Options) -> Vec<Value> {
    read_all(source, options).unwrap().iter().map(|found| parse(&found.json)).collect()
}

pub fn objects(source: &[u8]) -> Vec<Value> {
    read(source, &Options::default())
}

/// A stream that comes in pieces of these sizes, round and round.
pub struct Pieces<'a>(pub &'a [u8], pub std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(*self.1.next().unwrap());
        self.0.read(&mut buffer[..size])
    }
}

/// Everything that a caller can see of a reading.
pub type Outcome = Result<Vec<Found>, (String, Option<u32>)>;

pub fn outcome(source: impl Read, options: &Options) -> Outcome {
    let mut found = Vec::new();
    let each = |json: &str, line| {
        found.push(Found { json: json.into(), line });
        ControlFlow::Continue(())
    };
    read_each(source, options, each).map_err(|error| (error.to_string(), error.line()))?;
    Ok(found)
}

pub fn documents() -> Options {
    Options { reading: Reading::Documents, ..Options::default() }
}
