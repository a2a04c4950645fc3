//! The bindings that count, the automatic one included.

use std::borrow::Cow;

use kverdict_json::{Json, TypeError};

use super::connection::{self, Connection};
use super::{Fault, GROUP};
use crate::common::batch::Entry;
use crate::common::order::{Table, sorted};
use crate::object::Object;

/// What a ClusterBinding or a Binding asks for.
#[derive(Default)]
pub struct Request<'a> {
    /// `None` for an automatic binding that does not exist yet.
    pub entry: Option<&'a Entry<'a>>,
    /// `None` for a ClusterBinding.
    pub namespace: Option<Cow<'a, str>>,
    pub name: Cow<'a, str>,
    pub generation: i64,
    /// In the binding's own order, each once.
    pub apis: Vec<Cow<'a, str>>,
    /// Whether `conflictPolicy` is Adopt.
    pub adopts: bool,
}

/// The Connection's bindings: ClusterBindings first, then by namespace and name.
pub fn select<'a>(
    entries: &'a [Entry<'a>],
    connection: &Connection<'a>,
    auto_bind_apis: Option<&'a [String]>,
) -> Result<Vec<Request<'a>>, Fault> {
    let automatic = auto_bind_apis.map(|apis| apis.iter().map(Cow::from).collect::<Vec<_>>());
    let mut to_create = automatic.clone().filter(|apis| !apis.is_empty());
    let mut requests = Vec::new();
    for entry in entries {
        let is_cluster_wide = entry.object.is(GROUP, "ClusterBinding");
        let apis = match &automatic {
            Some(apis) if is_cluster_wide && entry.name() == connection.name => {
                to_create = None;
                (!apis.is_empty()).then(|| apis.clone())
            }
            _ if is_cluster_wide || entry.object.is(GROUP, "Binding") => {
                entry.read(|object| own_apis(object, &connection.name))?
            }
            _ => None,
        };
        if let Some(apis) = apis
            && !entry.read(connection::is_deleting)?
        {
            requests.push(Request::read(entry, is_cluster_wide, apis).map_err(|fault| entry.blame(fault))?);
        }
    }
    requests.extend(to_create.map(|apis| Request { name: connection.name.clone(), apis, ..Request::default() }));
    Ok(sorted(requests, |a, b| (&a.namespace, &a.name).cmp(&(&b.namespace, &b.name))))
}

/// The APIs that a binding lists; `None` if it is for another Connection.
fn own_apis<'a>(object: &Object<'a>, connection: &str) -> Result<Option<Vec<Cow<'a, str>>>, TypeError> {
    if object.spec.field("connectionRef")?.field("name")?.string()? != connection {
        return Ok(None);
    }
    let name = |api: Json<'a>| api.field("name")?.string();
    let names = object.spec.get("apis").list()?.map(name).collect::<Result<Vec<_>, _>>()?;
    let first = Table::positions(names.iter().map(AsRef::as_ref));
    let firsts = names.iter().enumerate().filter(|(position, name)| first.get(name) == Some(position));
    Ok(Some(firsts.map(|(_, name)| name.clone()).collect()))
}

impl<'a> Request<'a> {
    fn read(entry: &'a Entry<'a>, is_cluster_wide: bool, apis: Vec<Cow<'a, str>>) -> Result<Self, Fault> {
        let [namespace, name, generation] = entry.object.metadata.pick(["namespace", "name", "generation"]);
        Ok(Self {
            entry: Some(entry),
            namespace: (!is_cluster_wide).then(|| namespace.string()).transpose()?,
            name: name.string()?,
            generation: generation.integer()?.unwrap_or_default(),
            apis,
            adopts: connection::choice(
                entry.object.spec.field("conflictPolicy")?,
                &[("Fail", false), ("Adopt", true)],
            )?,
        })
    }
}
