//! Custom kinds and their CRDs.

use serde_json::{Value, json};

use crate::proxy::{Proxy, Treatment};
use crate::space::*;

pub fn widget(group: &str) -> Value {
    json!({"apiVersion": format!("{group}.example.com/v1"), "kind": "Widget", "metadata": {"name": "a"}, "spec": {"size": 1}})
}

fn condition(name: &str, generation: u32) -> Value {
    json!({"observedGeneration": generation, "conditions": [{"type": name, "status": "True", "reason": "Test"}]})
}

pub fn install(space: &Space, crd: Value) {
    space.create(std::slice::from_ref(&crd));
    space.wait(&format!("crd/{}", crd["metadata"]["name"].as_str().unwrap())).exits(0).unwrap();
}

#[test]
fn a_kind_may_come_and_go() {
    let space = Space::new("late-kind");
    space.file("a.json", &widget("late").to_string());
    assert_eq!(space.verdicts("-f a.json --timeout 0", 3), ["Widget/a Unknown"]);
    let mut waits = ["-f a.json", "latew/a", "widgets.late.example.com --all"].map(|args| space.wait(args));
    waits.iter_mut().for_each(|wait| wait.sees("KindNotFound").unwrap());
    install(&space, crd("late", "Widget", "latew"));
    space.create(&[widget("late")]);
    waits.iter_mut().for_each(|wait| wait.sees("Widget/a in late-kind: Progressing").unwrap());

    let mut deletion = space.wait("-f a.json --for delete");
    deletion.sees("Widget/a").unwrap();
    space.kubectl("delete crd/widgets.late.example.com");
    deletion.exits(0).unwrap();
    space.wait("-f a.json --for delete").exits(0).unwrap();
    waits[0].lasts(A_WHILE).unwrap();

    install(&space, crd("late", "Widget", "latew"));
    space.create(&[widget("late")]);
    space.set_status("widgets.late.example.com/a", condition("Ready", 1));
    for wait in waits {
        wait.exits(0).unwrap();
    }
}

#[test]
fn a_kind_that_joins_a_category_is_waited_for_too() {
    let space = Space::new("category");
    let join = |group: &str| {
        let mut crd = crd(group, "Widget", group);
        crd["spec"]["names"]["categories"] = json!(["growing"]);
        install(&space, crd);
        space.create(&[widget(group)]);
    };
    join("founder");
    let mut wait = space.wait("growing --all -o json");
    wait.sees("Progressing").unwrap();
    join("joiner");
    wait.lasts(A_WHILE).unwrap();
    space.set_status("widgets.founder.example.com/a", condition("Ready", 1));
    wait.lasts(A_WHILE).unwrap();
    space.set_status("widgets.joiner.example.com/a", condition("Ready", 1));
    assert_eq!(verdicts(&wait.exits(0).unwrap()), ["Widget/a Ready"; 2]);
}

#[test]
fn a_failure_of_the_previous_generation_does_not_end_the_wait() {
    let space = Space::new("stale");
    install(&space, crd("stale", "Widget", "stalew"));
    space.create(&[widget("stale")]);
    let object = "widgets.stale.example.com/a";
    space.set_status(object, condition("Stalled", 1));
    space.wait(object).exits(1).unwrap();
    space.kubectl(&format!(r#"patch {object} --type merge -p {{"spec":{{"size":2}}}}"#));
    let mut wait = space.wait(object);
    wait.sees("Progressing").unwrap();
    wait.lasts(A_WHILE).unwrap();
    space.set_status(object, condition("Ready", 2));
    wait.exits(0).unwrap();
}

#[test]
fn a_name_conflict_fails_a_crd_only_until_it_is_established() {
    let space = Space::new("conflict");
    install(&space, crd("conflict", "First", "taken"));
    space.create(&[crd("conflict", "Second", "taken")]);
    assert_has(&space.wait("crd/seconds.conflict.example.com").exits(1).unwrap().stdout, &["already in use"]);

    install(&space, crd("conflict", "Third", "free"));
    let third = "crd/thirds.conflict.example.com";
    space.kubectl(&format!(r#"patch {third} --type merge -p {{"spec":{{"names":{{"shortNames":["taken"]}}}}}}"#));
    space.kubectl(&format!("wait {third} --for condition=NamesAccepted=False --timeout 2m"));
    space.wait(third).exits(0).unwrap();
}

/// A real CRD is `Installing` only for an instant, so the proxy keeps showing that state.
#[test]
pub fn installing_is_no_failure_and_has_no_timeout_of_its_own() {
    const INSTALLING: &str = r#"{"metadata":{"resourceVersion":"1"},"items":[{
        "metadata":{"name":"widgets.slow.example.com"},
        "status":{"conditions":[
            {"type":"NamesAccepted","status":"True","reason":"NoConflicts"},
            {"type":"Established","status":"False","reason":"Installing"}]}}]}"#;
    let space = Space::new("installing");
    install(&space, crd("slow", "Widget", "sloww"));
    let proxy = Proxy::new(&space);
    proxy.treat("/customresourcedefinitions", Treatment::Freeze(INSTALLING));
    let mut wait = proxy.wait("crd/widgets.slow.example.com");
    wait.sees("Progressing: Installing").unwrap();
    wait.lasts(A_WHILE * 3).unwrap();
    proxy.behave();
    wait.exits(0).unwrap();
}
