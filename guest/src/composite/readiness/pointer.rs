//! The JSON Pointers of `copy`, and the places in the model that they name.

use crate::composite::Condition;
use crate::composite::model::index;

pub const RESERVED_TYPE: &str = "names a condition type that Crossplane keeps for itself";
pub const OWN_CONDITIONS: &str = "names `status.conditions`, which Crossplane keeps for itself";

/// A pointer's segments, unescaped.
pub struct Pointer(Vec<String>);

/// A place in the model. A list is the rest of the path; for a place that needs a key, it starts with that.
#[derive(Clone, Copy)]
pub enum Place<'p> {
    Observed(&'p [&'p str]),
    Status(&'p [&'p str]),
    Context(&'p [&'p str]),
    Environment(&'p [&'p str]),
    Condition(&'p str, &'p [&'p str]),
    Connection(&'p str),
    Credential(&'p str, &'p str),
    Required(&'p str, usize, &'p [&'p str]),
    Resource(&'p str, InResource<'p>),
}

#[derive(Clone, Copy)]
pub enum InResource<'p> {
    Observed(&'p [&'p str]),
    Condition(&'p str, &'p [&'p str]),
    Connection(&'p str),
    Desired(&'p [&'p str]),
    ExternalName,
}

impl Pointer {
    pub fn parse(text: &str) -> Option<Self> {
        let escapes_are_valid = text.split('~').skip(1).all(|after| after.starts_with(['0', '1']));
        let segments = text.strip_prefix('/')?.split('/').map(|segment| segment.replace("~1", "/").replace("~0", "~"));
        escapes_are_valid.then(|| Self(segments.collect()))
    }

    pub fn segments(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).collect()
    }
}

impl<'p> Place<'p> {
    pub fn of(segments: &'p [&'p str]) -> Option<Self> {
        Some(match segments {
            ["observed", path @ ..] => Self::Observed(path),
            [_] | [_, "", ..] => return None,
            ["status", path @ ..] => Self::Status(path),
            ["context", path @ ..] => Self::Context(path),
            ["environment", path @ ..] => Self::Environment(path),
            ["conditions", type_, path @ ..] => Self::Condition(type_, path),
            ["connection", key] => Self::Connection(key),
            ["credentials", name, key] if !key.is_empty() => Self::Credential(name, key),
            ["required", name, position, path @ ..] => Self::Required(name, index(position)?, path),
            ["resources", name, rest @ ..] => Self::Resource(name, InResource::of(rest)?),
            _ => return None,
        })
    }

    pub fn is_secret(self) -> bool {
        matches!(self, Self::Connection(_) | Self::Credential(..) | Self::Resource(_, InResource::Connection(_)))
    }

    /// Why nothing may be copied here, if that is so.
    pub fn why_unwritable(self) -> Option<&'static str> {
        match self {
            Self::Status(["conditions", ..]) => Some(OWN_CONDITIONS),
            Self::Condition(type_, _) if Condition::is_reserved(type_) => Some(RESERVED_TYPE),
            Self::Condition(_, [_, ..]) => Some("names part of a condition, which can be written only as a whole"),
            Self::Status(_) | Self::Context(_) | Self::Environment(_) | Self::Condition(..) | Self::Connection(_) => {
                None
            }
            Self::Resource(_, InResource::Desired(_) | InResource::ExternalName) => None,
            _ => Some("names a place that can only be read"),
        }
    }
}

impl<'p> InResource<'p> {
    fn of(segments: &'p [&'p str]) -> Option<Self> {
        Some(match segments {
            ["observed", path @ ..] => Self::Observed(path),
            ["externalName"] => Self::ExternalName,
            [_] | [_, "", ..] => return None,
            ["conditions", type_, path @ ..] => Self::Condition(type_, path),
            ["connection", key] => Self::Connection(key),
            ["desired", path @ ..] => Self::Desired(path),
            _ => return None,
        })
    }
}
