//! The files in `guest/kinds`, and what the build says of a bad one.

use kverdict_guest::object::group_of;
use kverdict_guest::status::{Rule, Status};
use serde_json::{Value, json};

use crate::{DEFAULT, fixtures, judge, kinds, yaml};

fn fits(pattern: &str, name: &str) -> bool {
    pattern.strip_prefix('*').map_or(pattern == name, |suffix| name.ends_with(suffix))
}

#[test]
fn every_entry_decides_one_of_its_fixtures() {
    for file in fixtures::files("guest/kinds") {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let (groups, entries) = yaml::read(&file, |root| {
            let kinds = root.get("entries").items().map(|entry| yaml::strings(entry.get("kinds")));
            Ok((yaml::strings(root.get("groups"))?, kinds.collect::<Result<Vec<_>, _>>()?))
        })
        .unwrap();
        for kinds in entries {
            let objects = fixtures::read(&fixtures::path(&format!("fixtures/kinds/{name}.yaml")));
            let is_decided = objects.iter().any(|object: &Value| {
                let group = group_of(object["apiVersion"].as_str().unwrap());
                (group == name || groups.iter().any(|pattern| fits(pattern, group)))
                    && kinds.iter().any(|pattern| fits(pattern, object["kind"].as_str().unwrap()))
                    && judge(object, DEFAULT).rule == Rule::Kind
            });
            assert!(is_decided, "fixtures/kinds/{name}.yaml needs an object that the entry for {kinds:?} decides");
        }
    }
}

#[test]
fn an_entry_never_overrides_deletion_or_a_stale_status() {
    let project = |metadata: Value, status: Value| {
        let object =
            json!({"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": metadata, "status": status});
        judge(&object, DEFAULT).status
    };
    let old = json!({"conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1}]});
    assert_eq!(project(json!({"generation": 1}), old.clone()), Status::Ready);
    assert_eq!(project(json!({"generation": 2}), old), Status::Progressing);
    assert_eq!(project(json!({"generation": 2}), json!({"observedGeneration": 1})), Status::Progressing);
    assert_eq!(project(json!({"deletionTimestamp": "2026-03-01T04:00:00Z"}), Value::Null), Status::Terminating);
}

fn compile(source: &str) -> Result<String, String> {
    let mut table = kinds::Table::default();
    yaml::parse(source.as_bytes(), |root| table.add("example.com", root))?;
    Ok(table.code())
}

#[test]
fn a_bad_rule_is_refused_with_its_place_and_its_cause() {
    let compile = |rule| compile(&format!("docs: https://example.com\nentries: [{{kinds: Cache, rules: [{rule}]}}]"));
    assert!(compile("{when: Ready is True, then: Ready}").is_ok());
    for (rule, error) in [
        ("{when: Ready is True, than: Ready}", ".than: unknown key"),
        ("{when: Ready is True, then: Healthy}", ": `then` must be one of"),
        ("{when: Ready=True, then: Ready}", ".when: `Ready=True` is not a test"),
        ("{when: Ready is true, then: Ready}", ".when: a condition is True, False or Unknown"),
        ("{when: [Ready is True, phase is Up], then: Ready}", ".when[1]: `phase` must start with metadata"),
        ("{when: .phase is Up, then: Ready}", ".when: `.phase` starts with a dot"),
        ("{when: status.*.phase is Up, then: Ready}", ".when: `status.*.phase` has a `*`"),
        ("{when: status.phase is Up |, then: Ready}", ".when: `Up |` has an empty choice"),
        ("{when: status.phase is *Up, then: Ready}", ".when: `*Up` starts with `*`"),
        ("{when: status.hash is not stale, then: Ready}", ".when: `stale` cannot go with `not`"),
        ("{when: status.up < spec.size, then: Progressing}", ": no test finds a condition or a value"),
        ("{then: Ready, message: 'Up {status.up'}", ".message: a `{` is not closed"),
    ] {
        let got = compile(rule).unwrap_err();
        assert!(got.starts_with(&format!("entries[0].rules[0]{error}")), "{rule}: {got}");
    }
}

#[test]
fn a_bad_file_is_refused() {
    let entry = "{kinds: Cache, rules: [{when: Ready is True, then: Ready}]}";
    for (file, error) in [
        ("statusless: Cache".into(), "`docs` must link"),
        ("docs: https://example.com\nentries: [".into(), "line "),
        (format!("docs: https://example.com\nentries: [{entry}, {entry}]"), "entries[1]: Cache of example.com already"),
    ] {
        let got = compile(&file).unwrap_err();
        assert!(got.starts_with(error), "{file}: {got}");
    }
}
