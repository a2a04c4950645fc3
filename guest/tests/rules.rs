//! Users' rules: the language, and the parts of the format that are ours.
#![cfg(test)]

use kverdict_guest::json::{Document, Shape};
use kverdict_guest::object::Object;
use kverdict_guest::rules::Rules;
use kverdict_guest::status::{Status, Verdict};
use serde_json::{Value, json};

fn broker() -> Value {
    json!({"apiVersion": "queue.example.com/v1", "kind": "Broker",
        "metadata": {"name": "orders", "labels": {"a/b": "c"}}, "spec": {"nodes": 3, "paused": true},
        "status": {"mode": "Serving", "load": 0.5, "leader": null, "zones": ["a", "b"], "at": "2026-03-01T12:00:00Z",
            "conditions": [{"type": "Ready", "status": "True"}]}})
}

fn judge(mut rule: Value, object: &Value) -> Verdict {
    rule["apiVersion"] = object["apiVersion"].clone();
    let rules = Rules::load(json!([rule]).to_string().as_bytes()).unwrap();
    let text = object.to_string();
    let document = Document::parse(text.as_bytes(), &Shape::FLAT).unwrap();
    let object = Object::new(document.root());
    rules.find(&object).unwrap().judge(&object, true)
}

fn refusal(file: Value) -> String {
    Rules::load(file.to_string().as_bytes()).unwrap_err().message
}

#[test]
fn the_language_is_the_one_that_flux_accepts() {
    let untrue: Vec<_> = [
        "has(status.leader) && status.leader == null && !has(status.absent) && !has(metadata.labels.x)",
        "size(status) == 6 && status.mode == 'Serving' && 'mode' in status && metadata.labels['a/b'] == 'c'",
        "status.zones.exists_one(z, z == 'a') && status.zones.map(z, z != 'a', z + z) == ['bb']",
        "status.conditions.all(status, status.type == 'Ready') && status.conditions.all(c, c.status != kind)",
        "metadata.labels.all(k, k.contains('/')) && {'n': spec.nodes}.n == 3 && [spec.nodes][0] == 3",
        "(spec.paused ? spec : status).nodes == 3 && .spec.nodes == 3",
        "spec.nodes == 3.0 && spec.nodes > 2.5 && spec.nodes == 3u && 3.0 in [spec.nodes] && spec.nodes != '3'",
        "(status.absent || true) && !(false && status.absent) && !(status.absent && false) && (absent.x || true)",
        "int('7') == 7 && double(spec.nodes) == 3.0 && string(spec.nodes) == '3' && bool('true') && int(2.9) == 2",
        "type(spec.nodes) == int && type(status.load) == double && type(status) == map && dyn(1) == 1",
        "matches(status.mode, '^S') && status.mode.matches('(?i)^serv\\\\w+$') && !status.mode.matches('^v')",
        "timestamp(status.at).getHours() == 12 && timestamp(status.at).getHours('UTC') == 12",
        "timestamp(status.at) - timestamp('2026-03-01T13:00:00+02:00') == duration('1h')",
        "duration('1h30m').getMinutes() == 90 && duration('1.5s') > duration('1s')",
        "status.?absent.deeper.orValue(1) == 1 && status[?'mode'].value() == 'Serving' && !status.zones[?5].hasValue()",
        "optional.none().or(optional.of(2)).value() == 2 && [?status.?absent, 1] == [1]",
        "'héllo'.charAt(1) == 'é' && 'héllo'.indexOf('l') == 2 && 'héllo'.lastIndexOf('l') == 3",
        "'Ab'.lowerAscii() == 'ab' && 'Ab'.upperAscii() == 'AB' && 'aa'.replace('a', 'b', 1) == 'ba'",
        "'a b'.split(' ').join('-') == 'a-b' && 'abc'.substring(1, 2) == 'b' && ' a '.trim() == 'a'",
        "'abc'.reverse() == 'cba' && '%s %d %.1f'.format([kind, spec.nodes, status.load]) == 'Broker 3 0.5'",
        "strings.quote('a') == '\"a\"' && base64.encode(b'ok') == 'b2s=' && base64.decode('b2s') == b'ok'",
        "sets.contains(status.zones, []) && !sets.contains(status.zones, ['c']) && sets.contains([1, 2], [2.0])",
        "sets.equivalent(status.zones, ['b', 'a', 'a']) && !sets.equivalent(status.zones, ['a'])",
        "sets.intersects(status.zones, ['b', 'c']) && !sets.intersects(status.zones, [])",
        "// a comment\nstatus.mode.size() == 7\n",
    ]
    .into_iter()
    .map(|current| (current, judge(json!({"current": current}), &broker())))
    .filter(|(_, verdict)| verdict.status != Status::Ready)
    .map(|(current, verdict)| (current, verdict.message))
    .collect();
    assert_eq!(untrue, []);
}

#[test]
fn an_error_is_never_ready() {
    for current in [
        "has(absent.x)",
        "status.mode.deeper == 1",
        "status.leader.name == ''",
        "status.zones[2] == 'a'",
        "1 / 0 == 1",
        "9223372036854775807 + 1 > 0",
        "status.mode < 1",
        "status.mode.matches('(')",
        "status.?mode",
        "status.mode && true",
        "!status.leader",
        "status.zones.all(z, z)",
        "Broker{a: 1} == 1",
    ] {
        let verdict = judge(json!({"current": current}), &broker());
        assert_eq!((verdict.status, verdict.reason.as_str()), (Status::Unknown, "RuleError"), "{current}");
    }
}

#[test]
fn suspended_comes_first_and_a_broken_message_changes_no_verdict() {
    let rule =
        |message| json!({"suspended": "spec.paused", "inProgress": "true", "current": "true", "message": message});
    let verdict = judge(rule("'mode ' + status.mode"), &broker());
    assert_eq!(
        (verdict.status, &*verdict.reason, &*verdict.message),
        (Status::Suspended, "RuleSuspended", "mode Serving")
    );
    for broken in ["status.absent", "spec.nodes"] {
        let verdict = judge(rule(broken), &broker());
        assert_eq!((verdict.status, &*verdict.message), (Status::Suspended, "The rule's `suspended` is true"));
    }
}

#[test]
fn the_explanation_names_the_fields_that_the_deciding_expression_reads() {
    let rule = json!({"failed": "status.zones.exists(z, z == status.mode)", "current": "spec.nodes > 1"});
    let steps = judge(rule, &broker()).explanation.unwrap();
    let pointers = |step: usize| steps[step].fields.iter().map(|field| field.pointer.as_str()).collect::<Vec<_>>();
    assert_eq!(steps.iter().map(|step| step.decided).collect::<Vec<_>>(), [false, false, false, true]);
    assert_eq!((pointers(2), pointers(3)), (vec!["/status/mode", "/status/zones"], vec!["/spec/nodes"]));
}

#[test]
fn no_error_or_explanation_shows_a_secret() {
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "data": {"key": "hunter2"}});
    for current in ["int(data.key) > 0", "data + 1 == 1", "data[data.key] == ''", "data.key", "timestamp(data.key)"] {
        let verdict = judge(json!({"current": current}), &secret);
        assert_eq!(verdict.reason, "RuleError");
        assert!(!format!("{verdict:?}").contains("hunter2"), "{verdict:?}");
    }
    assert!(!judge(json!({"current": "true", "message": "data.key"}), &secret).message.contains("hunter2"));
}

#[test]
fn a_broken_rule_is_named_with_its_column() {
    let file = json!([{"apiVersion": "v1", "current": "true"}, {"apiVersion": "a.io/v1", "kind": "B", "current": "x == == 1"}]);
    let message = refusal(file);
    assert!(message.starts_with("rule 2 (a.io/v1 B): `[1].current` does not parse at column 6"), "{message}");
    assert!(refusal(json!([{"apiVersion": "v1", "current": "has(status)"}])).contains("does not parse"));
    assert!(refusal(json!([{"apiVersion": "v1", "current": true}])).contains("put it in quotes"));
    assert!(refusal(json!([{"apiVersion": "a.io", "current": "true"}])).contains("`a.io/v1`"));
    assert!(refusal(json!([{"current": "true"}])).contains("apiVersion"));
    assert!(refusal(json!({"kind": "Kustomization", "spec": {}})).contains("no rules here"));
}

#[test]
fn a_file_that_differs_by_one_byte_is_not_taken_for_the_last() {
    let file = br#"[{"apiVersion":"v1","current":"true"}]"#;
    for at in 0..file.len() {
        let mut broken = file.to_vec();
        broken[at] = 1;
        assert!(Rules::load(file).is_ok() && Rules::load(&broken).is_err(), "{at}");
    }
}

#[test]
fn rules_are_gathered_from_a_list_of_kustomizations() {
    let with = |kind| json!({"spec": {"healthCheckExprs": [{"apiVersion": "v1", "kind": kind, "current": "true"}]}});
    let list = json!({"kind": "List", "items": [with("A"), {"spec": {}}, with("B")]});
    assert_eq!(Rules::load(list.to_string().as_bytes()).unwrap().count(), 2);
}
