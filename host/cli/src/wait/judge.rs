//! Asks the component about objects.

use anyhow::{Result, ensure};
use kverdict_host::status::{self, Item, Profile, Rule, Status, Verdict};
use kverdict_host::types::ObjectRef;
use kverdict_host::{Error, Policy, established};

use super::object::Object;

/// Objects for one call, so that the sandbox's limits do not bound how many there may be.
const BATCH: usize = 100;

#[derive(Clone)]
pub struct Judge {
    policy: Policy,
    options: status::Options,
}

impl Judge {
    pub fn new(policy: Policy, options: status::Options) -> Self {
        Self { policy, options }
    }

    /// For the Pods behind a blocker. The kstatus profile would not say why one of them is stuck.
    pub fn for_causes(&self) -> Self {
        Self::new(self.policy.clone(), status::Options { profile: Profile::Default, explain: false })
    }

    /// One item for each object.
    pub fn items(&self, objects: &[Object]) -> Result<Vec<Item>> {
        let mut items = Vec::with_capacity(objects.len());
        for batch in objects.chunks(BATCH) {
            let report = self.policy.status_all(batch, &self.options)?;
            ensure!(report.items.len() == batch.len(), "the component did not give one verdict for each object");
            for (item, object) in report.items.into_iter().zip(batch) {
                items.push(if is_crd(&item.object) { self.gate(item, object)? } else { item });
            }
        }
        Ok(items)
    }

    pub fn report(&self, items: Vec<Item>) -> Result<status::Report> {
        Ok(self.policy.status_report(items)?)
    }

    /// `established` says whether a CRD is done. Until it is, `status` tells a name conflict from `Installing`.
    fn gate(&self, item: Item, crd: &Object) -> Result<Item> {
        if item.verdict.rule == Rule::User || item.verdict.status == Status::Terminating {
            return Ok(item);
        }
        // As a re-read at which no time has passed, the gate neither gives up nor times out.
        let options = established::Options { reread: Some(established::Reread::default()), ..Default::default() };
        let step = match self.policy.established(&[crd], &options) {
            Err(Error::NotExported(_)) => return Ok(item),
            step => step?,
        };
        let status = match (step.verdict == established::Verdict::Established, item.verdict.status) {
            (true, Status::Ready) => return Ok(item),
            (true, _) => Status::Ready,
            (false, Status::Ready) => Status::Progressing,
            (false, _) => return Ok(item),
        };
        let verdict =
            Verdict { status, reason: step.reason, message: step.message, rule: item.verdict.rule, explanation: None };
        Ok(Item { verdict, ..item })
    }
}

fn is_crd(object: &ObjectRef) -> bool {
    object.kind == "CustomResourceDefinition" && object.api_version.starts_with("apiextensions.k8s.io/")
}

/// The item for an object that the component cannot be asked about, since it is not in sight.
pub fn unseen(object: ObjectRef, reason: &str, message: impl Into<String>) -> Item {
    let (reason, message) = (reason.into(), message.into());
    Item {
        object,
        verdict: Verdict { status: Status::Unknown, reason, message, rule: Rule::Builtin, explanation: None },
    }
}
