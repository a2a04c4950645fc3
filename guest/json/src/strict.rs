//! The strict ways to read a value, as Go decodes into a struct: missing and null are empty, and a wrong type is an error.

use std::borrow::Cow;
use std::fmt;

use crate::children::Items;
use crate::value::{Json, Type};

/// A field does not hold what it must. The error never quotes the value, which may be secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeError {
    /// The field, as [`Json::path`] gives it.
    pub field: String,
    /// What it must be, such as `a string`.
    pub expected: &'static str,
    /// What it is.
    pub found: Type,
}

impl fmt::Display for TypeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = match self.found {
            Type::Missing => "missing",
            Type::Null => "null",
            Type::Bool => "a boolean",
            Type::Number if self.expected == INTEGER => "a fraction or too large",
            Type::Number => "a number",
            // With an example, what is expected is a string of a certain form.
            Type::String if self.expected.contains(" such as ") => "some other text",
            Type::String => "a string",
            Type::Array => "a list",
            Type::Object => "an object",
        };
        match self.field.as_str() {
            "" => write!(f, "the value must be {}, but is {found}", self.expected),
            field => write!(f, "`{field}` must be {}, but is {found}", self.expected),
        }
    }
}

impl std::error::Error for TypeError {}

const INTEGER: &str = "an integer";

impl<'a> Json<'a> {
    /// The error that says that this value is not `expected`, such as `a string`.
    #[cold]
    pub fn mismatch(self, expected: &'static str) -> TypeError {
        TypeError { field: self.path(), expected, found: self.json_type() }
    }

    #[inline]
    fn optional<T>(self, value: Option<T>, expected: &'static str) -> Result<Option<T>, TypeError> {
        if value.is_some() || self.is_unset() { Ok(value) } else { Err(self.mismatch(expected)) }
    }

    /// The value itself, if it is an object, null or missing.
    #[inline]
    pub fn object(self) -> Result<Self, TypeError> {
        self.optional(self.is_object().then_some(()), "an object").map(|_| self)
    }

    /// The member called `key`.
    #[inline]
    pub fn field(self, key: &str) -> Result<Self, TypeError> {
        Ok(self.object()?.get(key))
    }

    /// The items of an array.
    #[inline]
    pub fn list(self) -> Result<Items<'a>, TypeError> {
        self.optional(self.is_array().then_some(()), "a list").map(|_| self.items())
    }

    /// The text of a string.
    pub fn string(self) -> Result<Cow<'a, str>, TypeError> {
        self.optional(self.as_str(), "a string").map(Option::unwrap_or_default)
    }

    /// An integer, as [`as_i64`](Self::as_i64) reads it.
    pub fn integer(self) -> Result<Option<i64>, TypeError> {
        self.optional(self.as_i64(), INTEGER)
    }

    /// Any number.
    pub fn number(self) -> Result<Option<f64>, TypeError> {
        self.optional(self.as_f64(), "a number")
    }

    /// A boolean.
    pub fn boolean(self) -> Result<Option<bool>, TypeError> {
        self.optional(self.as_bool(), "a boolean")
    }
}
