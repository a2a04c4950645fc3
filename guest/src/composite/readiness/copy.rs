//! Copies a value from one place in the model to another. Secret bytes reach only the connection details.

use kverdict_json::{Json, Type};

use super::fields::{Field, fields};
use super::pointer::{InResource, Place, Pointer};
use crate::composite::model::Resource;
use crate::composite::{Composed, Composite, Condition, Error, Part, Required, SecretBytes, Target, Value};

pub struct Entry {
    from: Pointer,
    to: Pointer,
    /// The name of its verdict, if it is required.
    gate: Option<String>,
}

impl Entry {
    pub fn read(entry: Json<'_>) -> Result<Self, Error> {
        let [from, to, required] = fields(entry, ["from", "to", "required"])?;
        let gate = required.value.boolean()?.unwrap_or(false).then_some(from.text()?);
        let parse = |field: Field<'_>| {
            Pointer::parse(&field.text()?).ok_or_else(|| field.invalid("must be a JSON Pointer, such as /status/url"))
        };
        let copy = Self { from: parse(from)?, to: parse(to)?, gate };
        let (source, target) = (copy.from.segments(), copy.to.segments());
        let nowhere = "names no place in the composite, such as /status/KEY or /resources/NAME/observed/status";
        let source = Place::of(&source).ok_or_else(|| from.invalid(nowhere))?;
        let target = Place::of(&target).ok_or_else(|| to.invalid(nowhere))?;
        if let Some(why) = target.why_unwritable() {
            return Err(to.invalid(why));
        }
        if source.is_secret() && !target.is_secret() {
            return Err(to.invalid("must be under /connection/, since `from` is secret"));
        }
        Ok(copy)
    }

    /// Copies, and gives a verdict if the entry is required.
    pub fn run(&self, xr: &mut Composite<'_>, target: Target) -> Option<Part> {
        let written = self.apply(xr, target).is_some();
        Some(Part::of(self.gate.as_ref()?, written, if written { "Found" } else { "ValueMissing" }))
    }

    fn apply(&self, xr: &mut Composite<'_>, target: Target) -> Option<()> {
        let (from, to) = (self.from.segments(), self.to.segments());
        match (Place::of(&from)?, Place::of(&to)?) {
            (from, Place::Connection(key)) if from.is_secret() => {
                let bytes = read_secret(xr, from)?.clone();
                xr.set_connection(key, bytes);
                Some(())
            }
            (from, to) => write(xr, to, read(xr, from)?, target),
        }
    }
}

fn read_secret<'x>(xr: &'x Composite<'_>, from: Place<'_>) -> Option<&'x SecretBytes> {
    match from {
        Place::Connection(key) => xr.connection(key),
        Place::Credential(name, key) => xr.credential(name, key),
        Place::Resource(name, InResource::Connection(key)) => xr.observed_resource(name)?.connection(key),
        _ => None,
    }
}

fn read<'a>(xr: &Composite<'a>, from: Place<'_>) -> Option<Value<'a>> {
    let (root, path) = match from {
        Place::Observed(path) => (xr.observed()?, path),
        Place::Status([key, path @ ..]) => (xr.status(key)?, path),
        Place::Context(path) => (xr.context()?, path),
        Place::Environment(path) => (xr.environment()?, path),
        Place::Condition(type_, path) => (xr.condition(type_)?.to_value(), path),
        Place::Required(name, position, path) => match xr.required(name) {
            Required::Items(items) => (items.get(position)?.object().filter(|object| !names_secret(object))?, path),
            Required::NotFetched => return None,
        },
        Place::Resource(name, place) => {
            let undesired = Composed::new(Resource::default(), xr.observed_resource(name));
            read_resource(xr.resource(name).unwrap_or(&undesired), place)?
        }
        _ => return None,
    };
    let found = path.iter().try_fold(root, |value, key| value.get(key).filter(|_| !is_filled_secret(&value)))?;
    (!holds_secret(&found)).then_some(found)
}

fn read_resource<'a, 'p>(resource: &Composed<'a>, place: InResource<'p>) -> Option<(Value<'a>, &'p [&'p str])> {
    let desired_is_secret =
        || resource.api_version().as_deref() == Some("v1") && resource.kind().as_deref() == Some("Secret");
    Some(match place {
        InResource::Observed(path) => (resource.observed().filter(|object| !names_secret(object))?, path),
        InResource::Desired(path) => (resource.desired().filter(|_| !desired_is_secret())?, path),
        InResource::Condition(type_, path) => (resource.condition(type_)?.to_value(), path),
        InResource::ExternalName => (resource.external_name()?.into(), &[]),
        InResource::Connection(_) => return None,
    })
}

fn names_secret(value: &Value<'_>) -> bool {
    value.text_at(&["kind"]).as_deref() == Some("Secret") && value.text_at(&["apiVersion"]).as_deref() == Some("v1")
}

/// Inside another object, a reference to a Secret has the same `apiVersion` and `kind`, but nothing to hide.
fn is_filled_secret(value: &Value<'_>) -> bool {
    names_secret(value) && ["data", "stringData"].iter().any(|key| value.get(key).is_some())
}

/// Whether a Secret is anywhere in `value`, as in the manifest of a provider-kubernetes Object.
fn holds_secret(value: &Value<'_>) -> bool {
    is_filled_secret(value)
        || value.items().iter().any(holds_secret)
        || value.members().iter().any(|(_, member)| holds_secret(member))
}

fn write<'a>(xr: &mut Composite<'a>, to: Place<'_>, value: Value<'a>, target: Target) -> Option<()> {
    match to {
        Place::Status(path) => xr.desired_mut().set(&[&["status"], path].concat(), value).ok(),
        Place::Context(path) => xr.context_mut().set(path, value).ok(),
        Place::Environment(path) => xr.environment_mut().ok()?.set(path, value).ok(),
        Place::Condition(type_, _) => {
            value.get("status")?.as_str()?;
            let Condition { status, reason, message, .. } = Condition::read(type_, &value);
            xr.set_condition(type_, status, &reason, &message, target).ok()
        }
        Place::Connection(key) => {
            let scalar = matches!(value.json_type(), Type::Number | Type::Bool);
            xr.set_connection(key, if scalar { value.to_json() } else { value.as_str()?.into() });
            Some(())
        }
        Place::Resource(name, InResource::Desired(path)) => xr.resource_mut(name)?.desired_mut().set(path, value).ok(),
        Place::Resource(name, InResource::ExternalName) => {
            xr.resource_mut(name)?.set_external_name(&value.text_at(&[])?).ok()
        }
        _ => None,
    }
}
