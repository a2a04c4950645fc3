//! Each limit, under a cap on memory and on the processor's time.

use std::iter::{once, repeat};

use serde_json::json;

use crate::run::{COMMANDS, Ran, capped, fixture, generated, pipe, run, widget};

fn endless(args: &str, start: &str, repeated: &str) -> Ran {
    pipe(&mut capped(args, 200), generated(once(start.into()).chain(repeat(repeated.repeat(4096)))))
}

#[test]
fn one_object_may_be_16_mib() {
    let object = |size: usize| {
        let start = r#"{"apiVersion":"v1","kind":"ConfigMap","data":{"a":""#;
        format!(r#"{start}{}"}}}}"#, "x".repeat(size - start.len() - 3))
    };
    let status = |args, text: String| pipe(&mut capped(args, 200), text.as_bytes());
    assert_eq!(status("status", object(16 << 20)).code, Some(0));
    assert_eq!(status("status", format!(r#"{{"kind":"List","items":[{}]}}"#, object(16 << 20))).code, Some(0));
    status("status", object((16 << 20) + 1)).assert_refused(&["16 MiB", "--max-object-size"]);
    assert_eq!(status("status --max-object-size 17MiB", object(17 << 20)).code, Some(0));
}

#[test]
fn every_command_stops_reading_at_a_limit() {
    for (command, _) in COMMANDS {
        endless(command, "{\"a\":\"", "x").assert_refused(&["16 MiB", "--max-object-size"]);
        endless(&format!("{command} --max-object-size 64KiB"), "a: ", "x").assert_refused(&["64 KiB"]);
        endless(command, "", "{\"a\":").assert_refused(&["256 levels", "--max-depth"]);
        endless(command, "", "\0").assert_refused(&["binary"]);
        endless(&format!("{command} input/refused/alias-bomb.yaml"), "", " ").assert_refused(&["aliases"]);
    }
}

#[test]
fn every_command_works_at_the_deepest_nesting() {
    for (command, file) in COMMANDS {
        for (flag, depth) in [("", 256), (" --max-depth 500", 500)] {
            let mut value: serde_json::Value = serde_json::from_str(&fixture(file)).unwrap();
            match value.get_mut("items") {
                Some(items) => items[0]["deep"] = json!({"a": "HOLE"}),
                None => value[if command == "composite" { "context" } else { "deep" }] = json!({"a": "HOLE"}),
            }
            let nested =
                |depth: usize| value.to_string().replace("\"HOLE\"", &("[".repeat(depth - 2) + &"]".repeat(depth - 2)));
            let (args, want) = (format!("{command} -o yaml{flag}"), run(&format!("{command} {file}"), "").code);
            let ran = run(&args, nested(depth));
            assert_eq!((ran.code, ran.err.as_str()), (want, ""), "{args}");
            run(&args, nested(depth + 1)).assert_refused(&[&format!("{depth} levels")]);
        }
    }
}

#[test]
fn the_limits_of_one_call_are_named() {
    let status = |args: &str| pipe(&mut capped(&format!("status input/clean.json {args}"), 400), std::io::empty());
    status("--component components/loop.wasm --deadline 200ms").assert_refused(&["time limit", "--deadline"]);
    status("--component components/memory.wasm --max-memory 64MiB").assert_refused(&["64 MiB", "--max-memory"]);
}

#[test]
fn a_policy_that_needs_its_objects_together_stops_reading_when_they_cannot_fit() {
    let ran = endless("fleet --max-memory 16MiB", "", &widget("web", "").to_string());
    ran.assert_refused(&["too many objects", "16 MiB", "--max-memory"]);
}
