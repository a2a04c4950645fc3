//! Conditions, observed or set.

use kverdict_json::Json;

use super::{Composite, Target, Value};
use crate::composite::Error;

/// Crossplane sets these itself, and drops them from a response.
const RESERVED: [&str; 5] = ["Ready", "Synced", "Healthy", "UpToDate", "Responsive"];

/// A condition of the composite or of a resource.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Condition {
    /// What it is about.
    pub type_: String,
    /// `None` is `Unknown`.
    pub status: Option<bool>,
    /// For programs; may be empty.
    pub reason: String,
    /// For people; may be empty.
    pub message: String,
    /// When the observed condition last changed, as it is written.
    pub last_transition_time: Option<String>,
}

/// The first condition of this type in an object.
pub fn first<'a>(object: Json<'a>, type_: &str) -> Option<Json<'a>> {
    object.at(&["status", "conditions"]).items().find(|condition| condition.get("type").is(type_))
}

impl Condition {
    pub(crate) fn is_reserved(type_: &str) -> bool {
        RESERVED.contains(&type_)
    }

    pub(crate) fn read(type_: &str, fields: &Value<'_>) -> Self {
        let text = |key| fields.text_at(&[key]);
        let status = match text("status").as_deref() {
            Some("True") => Some(true),
            Some("False") => Some(false),
            _ => None,
        };
        Self {
            type_: type_.into(),
            status,
            reason: text("reason").unwrap_or_default(),
            message: text("message").unwrap_or_default(),
            last_transition_time: text("lastTransitionTime"),
        }
    }

    /// The condition as Kubernetes writes it, less what is empty.
    pub fn to_value<'a>(&self) -> Value<'a> {
        let fields = [
            ("type", self.type_.as_str()),
            ("status", self.status.map_or("Unknown", |holds| if holds { "True" } else { "False" })),
            ("reason", &self.reason),
            ("message", &self.message),
            ("lastTransitionTime", self.last_transition_time.as_deref().unwrap_or_default()),
        ];
        Value::object(fields.into_iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key, text.into())))
    }
}

impl Composite<'_> {
    /// The condition that this step set, else the first observed. Its time is always the observed one.
    pub fn condition(&self, type_: &str) -> Option<Condition> {
        let observed = self.request.observed.composite.as_ref().and_then(|xr| xr.condition(type_));
        match self.response.conditions.iter().find(|(set, _)| set.type_ == type_) {
            Some((set, _)) => {
                Some(Condition { last_transition_time: observed.and_then(|it| it.last_transition_time), ..set.clone() })
            }
            None => observed,
        }
    }

    /// Sets a condition of the composite. A `status` of `None` is `Unknown`, and an empty `reason` is `Unspecified`.
    ///
    /// # Errors
    ///
    /// If the type is empty, or one that Crossplane keeps for itself, such as `Ready` or `Synced`.
    pub fn set_condition(
        &mut self,
        type_: &str,
        status: Option<bool>,
        reason: &str,
        message: &str,
        target: Target,
    ) -> Result<(), Error> {
        if type_.is_empty() || Condition::is_reserved(type_) {
            return Err(Error::new(format_args!("a function cannot set a condition of type `{type_}`")));
        }
        let reason = if reason.is_empty() { "Unspecified" } else { reason }.into();
        let new =
            Condition { type_: type_.into(), status, reason, message: message.into(), last_transition_time: None };
        match self.response.conditions.iter_mut().find(|(set, _)| set.type_ == type_) {
            Some(old) => *old = (new, target),
            None => self.response.conditions.push((new, target)),
        }
        Ok(())
    }
}
