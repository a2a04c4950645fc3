//! A binding's status once the plan's writes are done.

use kverdict_json::TypeError;

use super::action::{Reason, Step};
use super::binding::Request;
use super::connection::Connection;
use super::{Action, Binding, BoundApi, Condition, Fault, Timestamp};
use crate::common::condition::Reported;
use crate::common::order::{Table, sorted};
use crate::common::unless_empty;
use crate::object::Object;
use crate::time::Time;

/// What keeps a binding from being ready, the gravest first: the reasons of its APIs (`None` for one that is not
/// exported), then its own reason and how its message starts.
const OBSTACLES: [(&[Option<Reason>], &str, &str); 5] = [
    (&[None], "APINotExported", "APIs not exported by the provider yet"),
    (&[Some(Reason::OwnedByAnother)], "OwnedByAnother", "CRDs owned by another Connection"),
    (&[Some(Reason::ForeignObjectExists)], "ForeignObjectExists", "CRDs exist and are not managed by kbind"),
    (&[Some(Reason::IncompatibleUpdate)], "IncompatibleUpdate", "CRDs cannot be updated in place"),
    (&[Some(Reason::NotInstalled), Some(Reason::Terminating)], "Pending", "waiting for CRDs on the consumer"),
];

pub fn status(
    request: &Request<'_>,
    connection: &Connection<'_>,
    steps: &Table<'_, Step<'_>>,
    now: Timestamp,
) -> Result<Binding, Fault> {
    let usable = request.apis.iter().filter_map(|name| steps.get(name)).filter(|step| step.action != Action::Skip);
    let bound = usable.map(|step| BoundApi { name: step.export.api.name.clone(), crd_hash: step.hash_afterwards() });
    let obstacle = obstacle(request, connection, steps);
    let condition = |type_: &str, when_true: &str| -> Result<Condition, Fault> {
        let (status, reason, message) = match &obstacle {
            Some((reason, message)) => ("False", *reason, message.as_str()),
            None => ("True", "AsExpected", when_true),
        };
        let since = request.entry.map(|entry| entry.read(|object| since(object, type_, status))).transpose()?;
        Ok(Condition::from(Reported {
            type_: type_.into(),
            status: status.into(),
            reason: reason.into(),
            message: message.into(),
            observed_generation: request.generation,
            time: since.flatten().or(Some(now.into())),
        }))
    };
    Ok(Binding {
        kind: if request.namespace.is_some() { "Binding" } else { "ClusterBinding" }.into(),
        namespace: request.namespace.clone().and_then(unless_empty),
        name: request.name.as_ref().into(),
        bound_apis: sorted(bound, |a, b| a.name.cmp(&b.name)),
        conditions: vec![condition("Synced", "all APIs installed")?, condition("Ready", "binding ready")?],
    })
}

/// The reason and the message of a binding that is not ready.
fn obstacle(
    request: &Request<'_>,
    connection: &Connection<'_>,
    steps: &Table<'_, Step<'_>>,
) -> Option<(&'static str, String)> {
    if connection.is_deleting {
        return Some(("Pending", format!("Connection \"{}\" not ready yet", connection.name)));
    }
    OBSTACLES.into_iter().find_map(|(causes, reason, start)| {
        let held = request.apis.iter().filter(|name| causes.contains(&steps.get(name).map(|step| step.reason)));
        let names: Vec<&str> = held.map(AsRef::as_ref).collect();
        (!names.is_empty()).then(|| (reason, format!("{start}: {}", names.join(", "))))
    })
}

/// Since when the binding has had this status for this type, if it has it now.
fn since(binding: &Object<'_>, type_: &str, status: &str) -> Result<Option<Time>, TypeError> {
    for condition in binding.status.field("conditions")?.list()? {
        let (own, time) = Reported::read_untimed(condition)?;
        if own.type_ == type_ && own.status == status {
            return Time::read(time);
        }
    }
    Ok(None)
}
