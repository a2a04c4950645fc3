//! Every file of `fixtures/input`.
#![cfg(test)]

mod common;

use common::{fixture, index, objects};
use kverdict_input::{Options, read_all};
use serde_json::Value;

fn problem(entry: &Value) -> Option<String> {
    let source = fixture(&entry["file"]);
    match (read_all(&source, &Options::default()), entry["refusal"].as_str()) {
        (Ok(_), Some(_)) => (entry["byPolicy"] != true).then(|| "it is accepted".into()),
        (Ok(_), None) => {
            let (found, clean) = (objects(&source), objects(&fixture(&entry["equals"])));
            let is_same = if entry["moreFields"] == true { found.len() == clean.len() } else { found == clean };
            (!is_same).then(|| format!("it gives {}", Value::from(found)))
        }
        (Err(error), refusal) => {
            let message = error.to_string();
            let is_right = refusal.is_some_and(|text| message.contains(text))
                && error.line().map(u64::from) == entry["line"].as_u64()
                && entry["hides"].as_str().is_none_or(|secret| !format!("{error} {error:?}").contains(secret));
            (!is_right).then(|| format!("line {:?}: {message}", error.line()))
        }
    }
}

#[test]
fn each_file_is_read_or_refused_as_the_index_says() {
    let problems: Vec<_> = index().iter().filter_map(|entry| Some(format!("{entry}: {}", problem(entry)?))).collect();
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn a_clean_list_gives_its_items() {
    for file in ["clean.json", "clean-repeated.json", "clean-none.json", "../cluster/app.json"] {
        let source = fixture(&file.into());
        assert_eq!(Value::from(objects(&source)), serde_json::from_slice::<Value>(&source).unwrap()["items"], "{file}");
    }
}

#[test]
fn the_index_names_every_file() {
    let index = index();
    for folder in ["same", "refused"] {
        for file in common::folder().join(folder).read_dir().unwrap() {
            let name = format!("{folder}/{}", file.unwrap().file_name().display());
            assert!(index.iter().any(|entry| entry["file"] == *name), "{name}");
        }
    }
}
