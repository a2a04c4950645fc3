//! What the tests of the reader share.
#![allow(dead_code, reason = "each test file uses some of it")]

use std::fs;
use std::path::{Path, PathBuf};

use kverdict_input::{Options, read_all};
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
