//! What things are called in Go.

use anyhow::{Result, bail};
use heck::ToUpperCamelCase;
use wit_parser::{Docs, Field, Type, TypeDef, TypeDefKind};

use crate::package::{JsonField, Package, json_field};

/// The Go package of an interface.
pub fn folder(interface: &str) -> String {
    interface.replace('-', "")
}

pub fn exported(name: &str) -> String {
    let word = |word: &str| match word {
        "api" | "crd" | "id" | "json" | "ttl" | "uid" | "url" => word.to_uppercase(),
        "apis" => "APIs".into(),
        _ => word.to_upper_camel_case(),
    };
    name.split('-').map(word).collect()
}

pub fn comment(docs: &Docs, prefix: &str) -> String {
    crate::package::comment(docs, prefix).replace("`none`", "nil")
}

/// An inline record is embedded, so its field has the name of its type.
pub fn field(package: &Package, field: &Field) -> Result<String> {
    let JsonField::Inline = json_field(field) else { return Ok(exported(&field.name)) };
    Ok(go_type(package, field.ty, "")?.rsplit('.').next().unwrap_or_default().into())
}

/// Whether nil is free to stand for `none`, with no pointer.
pub fn is_slice(package: &Package, ty: Type) -> bool {
    match package.definition(ty).map(|def| &def.kind) {
        Some(TypeDefKind::Option(_)) | None => false,
        Some(kind) => matches!(kind, TypeDefKind::List(_)) || package.is_verbatim(ty),
    }
}

/// A type as it is written in the package of the interface `within`.
pub fn go_type(package: &Package, ty: Type, within: &str) -> Result<String> {
    Ok(match (ty, package.definition(ty)) {
        (_, Some(def @ TypeDef { name: Some(name), .. })) => match package.owner(def)? {
            owner if owner == within => exported(name),
            owner => format!("{}.{}", folder(owner), exported(name)),
        },
        (_, Some(def)) => anonymous(package, &def.kind, within)?,
        (Type::Bool, _) => "bool".into(),
        (Type::U8, _) => "byte".into(),
        (Type::U32, _) => "uint32".into(),
        (Type::U64, _) => "uint64".into(),
        (Type::S64, _) => "int64".into(),
        (Type::String, _) => "string".into(),
        (other, _) => bail!("no Go form for {other:?}"),
    })
}

pub fn anonymous(package: &Package, kind: &TypeDefKind, within: &str) -> Result<String> {
    let of = |ty: Type| go_type(package, ty, within);
    Ok(match *kind {
        TypeDefKind::Type(ty) => of(ty)?,
        TypeDefKind::List(item) => format!("[]{}", of(item)?),
        TypeDefKind::Option(inner) if is_slice(package, inner) => of(inner)?,
        TypeDefKind::Option(inner) => format!("*{}", of(inner)?),
        TypeDefKind::Result(wit_parser::Result_ { ok: Some(ok), err: Some(err) }) => {
            format!("abi.Result[{}, {}]", of(ok)?, of(err)?)
        }
        ref other => bail!("no Go form for this {}", other.as_str()),
    })
}

/// A word for a type, to name its helper functions by.
pub fn word(package: &Package, ty: Type) -> Result<String> {
    let Some(def) = package.definition(ty) else { return Ok(format!("{ty:?}")) };
    Ok(match (&def.name, &def.kind) {
        (Some(name), _) => exported(package.owner(def)?) + &exported(name),
        (_, TypeDefKind::List(item)) => format!("ListOf{}", word(package, *item)?),
        (_, TypeDefKind::Option(inner)) => format!("OptionOf{}", word(package, *inner)?),
        (_, TypeDefKind::Result(wit_parser::Result_ { ok: Some(ok), err: Some(err) })) => {
            format!("{}Or{}", word(package, *ok)?, word(package, *err)?)
        }
        (_, other) => bail!("no Go form for this {}", other.as_str()),
    })
}
