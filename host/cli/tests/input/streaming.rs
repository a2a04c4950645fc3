//! `status` on lists that take many batches.

use std::iter::once;

use kverdict_host::{Policy, status};

use crate::run::{capped, fixture, generated, pipe, run, widget};

#[test]
fn a_long_list_gives_the_report_of_one_call() {
    let list: serde_json::Value = serde_json::from_str(&fixture("cluster/app.json")).unwrap();
    let objects = list["items"].as_array().unwrap().iter().cycle().take(3000).enumerate().map(|(number, object)| {
        let mut object = object.clone();
        object["metadata"]["name"] = number.to_string().into();
        if number % 7 == 0 {
            object["metadata"]["namespace"].take();
        }
        object.to_string()
    });
    let objects: Vec<_> = objects.collect();
    let text = format!(r#"{{"apiVersion":"v1","items":[{}],"kind":"List"}}"#, objects.join(","));
    for (flag, explain) in [("", false), (" --explain", true)] {
        let options = status::Options { explain, ..status::Options::default() };
        let report = Policy::builtin().unwrap().status_all(&objects, &options).unwrap();
        let ran = run(&format!("status -o json{flag}"), &text);
        assert!(ran.out.trim_end() == serde_json::to_string_pretty(&report).unwrap(), "{flag}: {}", ran.err);
        assert_eq!(ran.code, Some(1));
    }
}

#[test]
fn a_list_may_be_larger_than_the_memory() {
    let mut object = widget("web", "starting");
    object["spec"] = "x".repeat(100_000).into();
    let object = object.to_string();
    for format in ["text", "json"] {
        let items = (1..1500).map(|_| format!("{object},"));
        let list = once(r#"{"apiVersion":"v1","items":["#.into())
            .chain(items)
            .chain([format!(r#"{object}],"kind":"List"}}"#)]);
        let ran = pipe(&mut capped(&format!("status -o {format}"), 100), generated(list));
        assert_eq!((ran.code, ran.err.as_str()), (Some(3), ""));
        assert!(ran.out.contains("1500"), "{format}");
    }
}

#[test]
fn items_with_no_kind_wait_for_their_lists() {
    let item = |number| format!(r#"{{"metadata":{{"name":"{number}"}},"data":{{"a":"{}"}}}}"#, "x".repeat(1000));
    let items: Vec<_> = (0..2000).map(item).collect();
    let ran =
        run("status -o json", format!(r#"{{"apiVersion":"v1","items":[{}],"kind":"ConfigMapList"}}"#, items.join(",")));
    assert_eq!((ran.code, ran.names()), (Some(0), (0..2000).map(|number| number.to_string()).collect()));
    assert_eq!(ran.json()["items"][1999]["kind"], "ConfigMap");
}

#[test]
fn the_first_fault_is_reported_and_nothing_is_printed() {
    let line =
        |number| if number == 5000 || number == 5600 { "{}\n".into() } else { format!("{}\n", widget("web", "")) };
    let cut_off = (1..5000).map(line).collect::<String>() + "{";
    run("status", cut_off).assert_refused(&["standard input:5000: ", "cut off"]);
    // The input never ends, so the fault must stop the reading too.
    pipe(&mut capped("status", 200), generated((1..).map(line))).assert_refused(&["standard input:5000: ", "has no"]);
}
