//! Walks a `status` once, and keeps one example of each sign that the general rules ask about.

use std::borrow::Cow;

use kverdict_json::{Json, Type};

use crate::object::Object;
use crate::status::Profile;
use crate::status::condition::{Condition, Conditions, Truth};
use crate::status::words::{Class, Words, last_word};

/// Something that a status can show.
#[derive(Clone, Copy)]
pub enum Sign {
    /// The first top `Ready` condition.
    Ready,
    /// The first top `Available` condition.
    Available,
    AnyCondition,
    OldCondition,
    Stalled,
    Reconciling,
    PauseCondition,
    BadCondition,
    BusyCondition,
    /// A good condition that is True, and means it.
    GoodCondition,
    /// A condition of a type that is always watched: False for a bad reason, False, or Unknown.
    WatchedFailing,
    WatchedFalse,
    WatchedUnknown,
    /// The same for any other good condition. These count only while the lead is not True.
    OtherFailing,
    OtherFalse,
    OtherUnknown,
    MainState,
    GoodMainState,
    PauseMainState,
    GoodSideState,
    BadState,
    BusyState,
    ErrorText,
    FalseFlag,
    TrueFlag,
}

/// A value that shows a sign, and the key that it is under.
#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub key: &'a str,
    pub value: Json<'a>,
}

pub struct Signals<'a> {
    examples: [Option<Example<'a>>; Sign::TrueFlag as usize + 1],
    generation: Option<i64>,
    kind: &'a str,
    /// Whether the status holds nothing but `observedGeneration` and empty values.
    pub is_blank: bool,
}

impl<'a> Signals<'a> {
    pub fn gather(object: &Object<'a>, generation: Option<i64>) -> Self {
        let kind = borrowed(&object.kind);
        let mut signals = Self { examples: [None; _], generation, kind, is_blank: true };
        if object.status.json_type() == Type::String {
            signals.field("status", object.status);
        }
        for (key, value) in object.status.members() {
            signals.field(borrowed(&key), value);
        }
        signals
    }

    pub fn get(&self, sign: Sign) -> Option<Example<'a>> {
        self.examples.get(sign as usize).copied().flatten()
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.get(sign).is_some()
    }

    /// Of two examples, the one with the lesser key stays, so that the order of fields does not matter.
    fn note(&mut self, sign: Sign, key: &'a str, value: Json<'a>) {
        let is_string = value.json_type() == Type::String;
        let precedes = |old: Example<'_>| key < old.key || is_string && key == old.key && value.raw() < old.value.raw();
        if let Some(slot) = self.examples.get_mut(sign as usize).filter(|slot| slot.is_none_or(precedes)) {
            *slot = Some(Example { key, value });
        }
    }

    fn field(&mut self, key: &'a str, value: Json<'a>) {
        self.is_blank = self.is_blank && (key == "observedGeneration" || is_empty(value));
        match (value.json_type(), key) {
            (Type::Array, "conditions") => self.conditions("", value),
            (Type::Array | Type::Object, _) => self.container(key, value),
            (Type::Bool, "ready" | "healthy" | "readyToUse") => {
                self.note(if value.is_true() { Sign::TrueFlag } else { Sign::FalseFlag }, key, value);
            }
            (Type::String, _) if is_empty(value) => {}
            (Type::String, "phase" | "state" | "status" | "health") => self.state(key, value, true),
            (Type::String, "error" | "errMsg" | "errorMessage" | "failureMessage" | "failureReason") => {
                self.note(Sign::ErrorText, key, value);
            }
            (Type::String, _) if ends_in(key, STATE_KEYS) || ends_in(key, &["compliant"]) => {
                self.state(key, value, false);
            }
            _ => {}
        }
    }

    fn container(&mut self, key: &'a str, value: Json<'a>) {
        for holder in value.items().chain([value]).filter(|holder| holder.is_object()) {
            self.conditions(key, holder.get("conditions"));
        }
        if ends_in(key, STATE_KEYS) || ends_in(key, &["statuses", "result"]) {
            self.inner_states(value, 2);
        }
    }

    fn inner_states(&mut self, holder: Json<'a>, levels: u8) {
        let items = holder.items().map(|item| (Cow::Borrowed(""), item));
        for (key, value) in holder.members().chain(items) {
            match value.json_type() {
                Type::String if ends_in(&key, STATE_KEYS) => self.state(borrowed(&key), value, false),
                Type::Object | Type::Array if levels > 1 => self.inner_states(value, levels - 1),
                _ => {}
            }
        }
    }

    fn state(&mut self, key: &'a str, value: Json<'a>, is_main: bool) {
        let words = Words::of(&value.text());
        let sign = match words.class() {
            Class::Bad => Some(Sign::BadState),
            Class::Pause if is_main => Some(Sign::PauseMainState),
            Class::Pause | Class::Busy => Some(Sign::BusyState),
            Class::Good if words.is_ongoing() && Words::of(last_word(self.kind)).is_finite() => Some(Sign::BusyState),
            Class::Good => Some(if is_main { Sign::GoodMainState } else { Sign::GoodSideState }),
            Class::Neutral => is_main.then_some(Sign::MainState),
        };
        if let Some(sign) = sign {
            self.note(sign, key, value);
        }
    }

    /// `key` is empty for the top conditions.
    fn conditions(&mut self, key: &'a str, list: Json<'a>) {
        for condition in (Conditions { list, profile: Profile::Default }).iter() {
            let mut note = |sign: Option<Sign>| sign.map(|sign| self.note(sign, key, condition.json));
            let class = Words::of(&condition.name).class();
            note(Some(Sign::AnyCondition));
            note(top_sign(&condition, class).filter(|_| key.is_empty()));
            note(sign(&condition, class));
            if condition.is_old(self.generation) {
                self.note(Sign::OldCondition, key, condition.json);
            }
        }
    }
}

/// What a condition shows only if it is in `status.conditions` itself.
fn top_sign(condition: &Condition<'_>, class: Class) -> Option<Sign> {
    match (&*condition.name, condition.truth) {
        ("Ready", _) => Some(Sign::Ready),
        ("Available", _) => Some(Sign::Available),
        ("Stalled", Truth::True) => Some(Sign::Stalled),
        ("Reconciling", Truth::True) => Some(Sign::Reconciling),
        (_, Truth::True) if class == Class::Pause => Some(Sign::PauseCondition),
        _ => None,
    }
}

/// What a condition shows wherever it is.
fn sign(condition: &Condition<'_>, class: Class) -> Option<Sign> {
    let name = &*condition.name;
    let reason = || Words::of(&condition.reason.text()).class();
    let is_failing = || reason() == Class::Bad || condition.json.get("severity").is("Error");
    let is_watched = matches!(name, "Ready" | "Available" | "Healthy" | "Synced" | "Succeeded");
    match (condition.truth, class) {
        (Truth::True, Class::Bad) => Some(Sign::BadCondition),
        (Truth::True, Class::Busy) => (name != "Progressing" || reason() != Class::Good).then_some(Sign::BusyCondition),
        (Truth::True, Class::Good) => {
            // Crossplane says Synced before it says Ready.
            let is_early = name == "Running" || name == "Synced" && condition.reason.is("ReconcileSuccess");
            (!is_early && reason() != Class::Bad).then_some(Sign::GoodCondition)
        }
        (Truth::False, _) if name == "Progressing" => is_failing().then_some(Sign::WatchedFailing),
        (Truth::False, _) if is_watched => Some(if is_failing() { Sign::WatchedFailing } else { Sign::WatchedFalse }),
        (Truth::False, Class::Good) => Some(if is_failing() { Sign::OtherFailing } else { Sign::OtherFalse }),
        (Truth::Unknown, Class::Good) => Some(if is_watched { Sign::WatchedUnknown } else { Sign::OtherUnknown }),
        _ => None,
    }
}

const STATE_KEYS: &[&str] = &["phase", "state", "status", "health"];

fn ends_in(key: &str, words: &[&str]) -> bool {
    let last = last_word(key);
    words.iter().any(|word| word.eq_ignore_ascii_case(last))
}

fn is_empty(value: Json<'_>) -> bool {
    match value.json_type() {
        Type::Object => value.members().next().is_none(),
        Type::Array => value.items().next().is_none(),
        _ => value.is_unset() || value.raw() == "\"\"",
    }
}

/// A name that is written with escapes is none that the rules know.
fn borrowed<'a>(name: &Cow<'a, str>) -> &'a str {
    match name {
        Cow::Borrowed(name) => name,
        Cow::Owned(_) => "?",
    }
}
