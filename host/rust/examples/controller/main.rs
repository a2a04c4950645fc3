//! Keeps the conditions of each `Stack` up to date from the Deployments that are labelled with its name.
//!
//! Usage: `controller COMPONENT [RULES]`. Both files are reloaded when they change. `crd.yaml` defines the kind.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use futures::StreamExt;
use futures::channel::mpsc;
use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Condition;
use kube::api::{Api, ApiResource, GroupVersionKind, ListParams, Object, Patch, PatchParams};
use kube::runtime::controller::{Action, Controller};
use kube::runtime::reflector::ObjectRef;
use kube::runtime::watcher;
use kube::{Client, ResourceExt};
use kverdict_host::{LivePolicy, Policy, Reload, k8s, status};
use serde::{Deserialize, Serialize};
use serde_json::json;

const LABEL: &str = "example.com/stack";

type Stack = Object<Option<serde_json::Value>, StackStatus>;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
struct StackStatus {
    #[serde(default)]
    conditions: Vec<Condition>,
}

fn stacks() -> ApiResource {
    ApiResource::from_gvk(&GroupVersionKind::gvk("example.com", "v1", "Stack"))
}

struct Context {
    client: Client,
    policy: LivePolicy,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Cluster(#[from] kube::Error),
    #[error(transparent)]
    Policy(#[from] kverdict_host::Error),
}

async fn reconcile(stack: Arc<Stack>, context: Arc<Context>) -> Result<Action, Error> {
    let (namespace, name) = (stack.namespace().unwrap_or_default(), stack.name_any());
    let deployments: Api<Deployment> = Api::namespaced(context.client.clone(), &namespace);
    let children = deployments.list(&ListParams::default().labels(&format!("{LABEL}={name}"))).await?;

    let report = context.policy.current().status_all(&k8s::to_json(&children)?, &status::Options::default())?;

    let mut status = stack.status.clone().unwrap_or_default();
    if k8s::set_conditions(&mut status.conditions, k8s::conditions(&report), stack.metadata.generation) {
        // The resource version makes the write fail if the cached Stack is out of date.
        let patch = json!({"metadata": {"resourceVersion": stack.resource_version()}, "status": status});
        let api: Api<Stack> = Api::namespaced_with(context.client.clone(), &namespace, &stacks());
        api.patch_status(&name, &PatchParams::default(), &Patch::Merge(patch)).await?;
        eprintln!("{namespace}/{name}: wrote {:?}", report.outcome);
    }
    // A child whose label is moved to another Stack wakes only that one, so each also looks again now and then.
    Ok(Action::requeue(Duration::from_secs(60)))
}

fn retry(stack: Arc<Stack>, error: &Error, _: Arc<Context>) -> Action {
    eprintln!("{}: {error}", stack.name_any());
    Action::requeue(Duration::from_secs(5))
}

fn parent(child: Deployment) -> Option<ObjectRef<Stack>> {
    Some(ObjectRef::new_with(child.labels().get(LABEL)?, stacks()).within(&child.namespace()?))
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let mut files = std::env::args().skip(1);
    let component = files.next().context("usage: controller COMPONENT [RULES]")?;
    let policy = LivePolicy::new(Policy::from_file(&component)?);
    policy.require("status")?;
    let mut watch = policy.watch().component(component);
    if let Some(rules) = files.next() {
        policy.swap_rules(std::fs::read(&rules).context(rules.clone())?)?;
        watch = watch.rules(rules);
    }
    // A new policy may judge the same children differently.
    let (swapped, swaps) = mpsc::unbounded();
    let _watcher = watch.start(move |reload| {
        eprintln!("{reload}");
        if matches!(reload, Reload::Swapped(_)) {
            _ = swapped.unbounded_send(());
        }
    })?;

    let client = Client::try_default().await?;
    Controller::new_with(Api::all_with(client.clone(), &stacks()), watcher::Config::default(), stacks())
        .watches(Api::all(client.clone()), watcher::Config::default().labels(LABEL), parent)
        .reconcile_all_on(swaps)
        .shutdown_on_signal()
        .run(reconcile, retry, Arc::new(Context { client, policy }))
        .for_each(async |result| {
            if let Err(kube::runtime::controller::Error::QueueError(error)) = result {
                eprintln!("{error}");
            }
        })
        .await;
    Ok(())
}
