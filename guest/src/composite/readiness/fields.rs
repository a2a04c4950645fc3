//! Strict reading of the input's fields. Each error names the field by its whole path.

use kverdict_json::Json;

use crate::composite::Error;

/// A field that may be missing, and so must carry its own name.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    parent: Json<'a>,
    name: &'static str,
    pub value: Json<'a>,
}

/// The fields of an object, which may have no others. A null field is absent.
pub fn fields<'a, const N: usize>(object: Json<'a>, names: [&'static str; N]) -> Result<[Field<'a>; N], Error> {
    refuse_others(object, &names)?;
    Ok(names.map(|name| Field { parent: object, name, value: object.get(name) }))
}

fn refuse_others(object: Json<'_>, names: &[&str]) -> Result<(), Error> {
    if !object.is_object() {
        return Err(object.mismatch("an object").into());
    }
    match object.members().find(|(key, value)| !value.is_unset() && !names.contains(&&**key)) {
        Some((_, other)) => Err(invalid(other, &format!("is not a field; expected one of: {}", names.join(", ")))),
        None => Ok(()),
    }
}

pub fn invalid(value: Json<'_>, problem: &str) -> Error {
    Error::new(format_args!("`{}` {problem}", value.path()))
}

impl<'a> Field<'a> {
    pub fn invalid(self, problem: &str) -> Error {
        let parent = self.parent.path();
        let dot = if parent.is_empty() { "" } else { "." };
        Error::new(format_args!("`{parent}{dot}{}` {problem}", self.name))
    }

    /// The value, unless it is missing or null.
    pub fn given(self) -> Option<Json<'a>> {
        (!self.value.is_unset()).then_some(self.value)
    }

    /// A string that must be there, and not be empty.
    pub fn text(self) -> Result<String, Error> {
        self.text_or_none()?.ok_or_else(|| self.invalid("is missing or empty"))
    }

    /// A string that may be left out, but not be empty.
    pub fn text_if_given(self) -> Result<Option<String>, Error> {
        self.given().map(|_| self.text()).transpose()
    }

    /// A string for which empty means left out.
    pub fn text_or_none(self) -> Result<Option<String>, Error> {
        Ok(Some(self.value.string()?.into_owned()).filter(|text| !text.is_empty()))
    }

    /// One of several words. The first is the default.
    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Error> {
        let found = choices.iter().find(|(word, _)| self.value.is_unset() || self.value.is(word));
        found.map(|(_, choice)| *choice).ok_or_else(|| {
            let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
            self.invalid(&format!("must be one of: {}", words.join(", ")))
        })
    }
}
