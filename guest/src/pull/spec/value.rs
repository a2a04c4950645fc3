//! A spec, or a part of one, as a tree that can be changed.

use std::borrow::Cow;

use super::fields::Field;
use crate::common::order::Table;

#[derive(Debug)]
pub enum Value<'a> {
    /// Only inside free-form values.
    Null,
    Bool(bool),
    Integer(i64),
    /// Finite.
    Double(f64),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Map(Table<'a, Value<'a>>),
    Record(Record<'a>),
}

/// An object with known fields, of which it holds those that are present.
#[derive(Debug)]
pub struct Record<'a> {
    pub fields: &'static [Field],
    present: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Record<'a> {
    pub fn new(fields: &'static [Field]) -> Self {
        Self { fields, present: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.present.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value<'a>> {
        self.present.iter_mut().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    pub fn remove(&mut self, key: &str) -> Option<Value<'a>> {
        let position = self.present.iter().position(|(own, _)| *own == key)?;
        Some(self.present.swap_remove(position).1)
    }

    pub fn set(&mut self, key: &'static str, value: impl Into<Value<'a>>) {
        self.remove(key);
        self.present.push((key, value.into()));
    }

    #[must_use]
    pub fn with(mut self, key: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.set(key, value);
        self
    }

    /// Empty if the field is absent.
    pub fn text(&self, key: &str) -> &str {
        if let Some(Value::Text(text)) = self.get(key) { text } else { "" }
    }

    pub fn is_true(&self, key: &str) -> bool {
        matches!(self.get(key), Some(Value::Bool(true)))
    }

    pub fn record(&self, key: &str) -> Option<&Self> {
        self.get(key)?.as_record()
    }

    /// The items of a list of records.
    pub fn records(&self, key: &str) -> impl Iterator<Item = &Self> + use<'_, 'a> {
        let items = if let Some(Value::List(items)) = self.get(key) { items.as_slice() } else { &[] };
        items.iter().filter_map(Value::as_record)
    }
}

impl<'a> Value<'a> {
    fn as_record(&self) -> Option<&Record<'a>> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }

    /// Whether Go's `omitempty` leaves it out.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Text(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(members) => members.0.is_empty(),
            other => matches!(other, Self::Bool(false) | Self::Integer(0)),
        }
    }
}

impl From<bool> for Value<'_> {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<Record<'a>> for Value<'a> {
    fn from(record: Record<'a>) -> Self {
        Self::Record(record)
    }
}
