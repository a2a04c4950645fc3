//! Writes a `RunFunctionResponse`.

use super::{READY, duration};
use crate::composite::model::{Resource, Response, encoded};
use crate::composite::{By, Condition, FunctionResult, Selector, Severity, Target, Value};

/// A field of a message; `None` is left out.
type Field<'a> = Option<Value<'a>>;

pub fn write(tag: &str, response: &Response<'_>, knows_required_resources: bool) -> String {
    let resources = response.resources.iter().map(|(name, composed)| (name, resource(&composed.desired)));
    let desired = [("composite", response.composite.as_ref().map(resource)), ("resources", map(resources))];
    let selectors = map(response.requirements.iter().map(|(name, wanted)| (name, selector(wanted))));
    let requirements = selectors.map(|selectors| {
        let deprecated = (!knows_required_resources).then(|| selectors.clone());
        message([("extraResources", deprecated), ("resources", Some(selectors))])
    });
    message([
        ("meta", Some(message([("tag", text(tag)), ("ttl", text(&duration::format(response.ttl)))]))),
        ("desired", Some(message(desired))),
        ("results", list(response.results.iter().map(result))),
        ("context", response.context.clone()),
        ("requirements", requirements),
        ("conditions", list(response.conditions.iter().map(|(set, to)| condition(set, *to)))),
    ])
    .to_json()
}

fn message<'a, const N: usize>(fields: [(&str, Field<'a>); N]) -> Value<'a> {
    Value::object(fields.into_iter().filter_map(|(name, value)| Some((name, value?))))
}

fn text<'a>(text: &str) -> Field<'a> {
    (!text.is_empty()).then(|| text.into())
}

fn map<'a, 'k>(entries: impl ExactSizeIterator<Item = (&'k String, Value<'a>)>) -> Field<'a> {
    (entries.len() > 0).then(|| Value::object(entries))
}

fn list<'a>(items: impl ExactSizeIterator<Item = Value<'a>>) -> Field<'a> {
    (items.len() > 0).then(|| Value::list(items))
}

fn resource<'a>(resource: &Resource<'a>) -> Value<'a> {
    let name = usize::try_from(resource.ready).ok().and_then(|number| READY.get(number));
    let ready = || name.map_or_else(|| f64::from(resource.ready).into(), |name| Value::from(*name));
    message([
        ("resource", resource.object.clone()),
        ("connectionDetails", map(encoded(&resource.connection))),
        ("ready", (resource.ready != 0).then(ready)),
    ])
}

fn selector<'a>(selector: &Selector) -> Value<'a> {
    let by = match &selector.by {
        By::Name(name) => ("matchName", Some(name.as_str().into())),
        By::Labels(labels) => {
            let labels = map(labels.iter().map(|(key, value)| (key, value.as_str().into())));
            ("matchLabels", Some(message([("labels", labels)])))
        }
    };
    let namespace = selector.namespace.as_deref().map(Value::from);
    message([("apiVersion", text(&selector.api_version)), ("kind", text(&selector.kind)), by, ("namespace", namespace)])
}

fn target<'a>(target: Target) -> Field<'a> {
    text(match target {
        Target::Composite => "TARGET_COMPOSITE",
        Target::CompositeAndClaim => "TARGET_COMPOSITE_AND_CLAIM",
    })
}

fn result<'a>(result: &FunctionResult) -> Value<'a> {
    let severity = match result.severity {
        Severity::Fatal => "SEVERITY_FATAL",
        Severity::Warning => "SEVERITY_WARNING",
        Severity::Normal => "SEVERITY_NORMAL",
    };
    message([
        ("severity", text(severity)),
        ("message", text(&result.message)),
        ("reason", text(&result.reason)),
        ("target", target(result.target)),
    ])
}

fn condition<'a>(condition: &Condition, to: Target) -> Value<'a> {
    let status = match condition.status {
        Some(true) => "STATUS_CONDITION_TRUE",
        Some(false) => "STATUS_CONDITION_FALSE",
        None => "STATUS_CONDITION_UNKNOWN",
    };
    message([
        ("type", text(&condition.type_)),
        ("status", text(status)),
        ("reason", text(&condition.reason)),
        ("message", text(&condition.message)),
        ("target", target(to)),
    ])
}
