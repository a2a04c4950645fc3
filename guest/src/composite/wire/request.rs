//! Checks a `RunFunctionRequest`. The objects in it stay as they are written.

use std::borrow::Cow;
use std::collections::BTreeMap;

use kverdict_json::Json;

use super::READY;
use super::message::{bytes, enumeration, fields, map, present, structure};
use crate::composite::model::{Resource, Secrets};
use crate::composite::{Observed, Value};
use crate::types::Fault;

const CAPABILITIES: [&str; 6] = [
    "CAPABILITY_UNSPECIFIED",
    "CAPABILITY_CAPABILITIES",
    "CAPABILITY_REQUIRED_RESOURCES",
    "CAPABILITY_CREDENTIALS",
    "CAPABILITY_CONDITIONS",
    "CAPABILITY_REQUIRED_SCHEMAS",
];
const REQUIRED_RESOURCES: i32 = 2;

#[derive(Debug)]
pub struct Request<'a> {
    pub tag: Cow<'a, str>,
    /// Whether the caller reads `requirements.resources`, as Crossplane 2 does.
    pub knows_required_resources: bool,
    pub observed: State<Observed<'a>>,
    pub desired: State<Resource<'a>>,
    pub input: Option<Json<'a>>,
    pub context: Option<Json<'a>>,
    pub credentials: BTreeMap<String, Secrets>,
    /// `required_resources` over `extra_resources`.
    pub required: BTreeMap<String, Vec<Observed<'a>>>,
}

#[derive(Debug)]
pub struct State<R> {
    pub composite: Option<R>,
    pub resources: BTreeMap<String, R>,
}

impl<'a> Request<'a> {
    pub fn read(root: Json<'a>) -> Result<Self, Fault> {
        let names = [
            "meta",
            "observed",
            "desired",
            "input",
            "context",
            "extraResources",
            "credentials",
            "requiredResources",
            "requiredSchemas",
        ];
        let [meta, seen, wanted, input, context, extra, credentials, fetched, schemas] = fields(present(root)?, names)?;
        let [tag, capabilities] = fields(meta, ["tag", "capabilities"])?;
        let mut knows_required_resources = false;
        for capability in capabilities.list()? {
            knows_required_resources |= enumeration(capability, &CAPABILITIES)? == REQUIRED_RESOURCES;
        }
        for (_, schema) in schemas.object()?.members() {
            let [openapi] = fields(present(schema)?, ["openapiV3"])?;
            structure(openapi)?;
        }
        let mut required = map(extra, items)?;
        required.extend(map(fetched, items)?);
        Ok(Self {
            tag: tag.string()?,
            knows_required_resources,
            observed: state(seen, observed)?,
            desired: state(wanted, desired)?,
            input: structure(input)?,
            context: structure(context)?,
            credentials: map(credentials, credential)?,
            required,
        })
    }
}

fn state<'a, R>(message: Json<'a>, read: fn(Json<'a>) -> Result<R, Fault>) -> Result<State<R>, Fault> {
    let [composite, resources] = fields(message, ["composite", "resources"])?;
    let composite = (!composite.is_unset()).then(|| read(composite)).transpose()?;
    Ok(State { composite, resources: map(resources, read)? })
}

fn resource(message: Json<'_>) -> Result<(Option<Json<'_>>, Secrets, i32), Fault> {
    let [object, connection, ready] = fields(present(message)?, ["resource", "connectionDetails", "ready"])?;
    let ready = if ready.is_unset() { 0 } else { enumeration(ready, &READY)? };
    Ok((structure(object)?, map(connection, bytes)?, ready))
}

fn observed(message: Json<'_>) -> Result<Observed<'_>, Fault> {
    resource(message).map(|(object, connection, _)| Observed { object, connection })
}

fn desired(message: Json<'_>) -> Result<Resource<'_>, Fault> {
    resource(message).map(|(object, connection, ready)| Resource { object: object.map(Value::from), connection, ready })
}

fn items(message: Json<'_>) -> Result<Vec<Observed<'_>>, Fault> {
    let [items] = fields(present(message)?, ["items"])?;
    items.list()?.map(observed).collect()
}

fn credential(message: Json<'_>) -> Result<Secrets, Fault> {
    let [source] = fields(present(message)?, ["credentialData"])?;
    let [data] = fields(source, ["data"])?;
    map(data, bytes)
}
