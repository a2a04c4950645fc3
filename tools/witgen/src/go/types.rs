//! The types of one interface, with their JSON form.

use std::fmt::Write;

use anyhow::{Result, ensure};
use wit_parser::{Enum, EnumCase, Interface, Record, Type, TypeDef, TypeDefKind};

use super::names::{anonymous, comment, exported, go_type};
use crate::package::{JsonField, Package, json_case, json_field};

pub fn declarations(package: &Package, within: &str, interface: &Interface) -> Result<String> {
    let mut out = namesake(package, within, interface)?;
    for (wit_name, def) in package.declared(interface) {
        let name = exported(wit_name);
        write!(out, "\n{}", comment(&def.docs, "//"))?;
        let is_verbatim = interface.types.get(wit_name).is_some_and(|&id| package.is_verbatim(Type::Id(id)));
        match &def.kind {
            TypeDefKind::Record(record) => out += &structure(package, within, &name, record)?,
            TypeDefKind::Enum(cases) => out += &enumeration(&name, def, cases)?,
            _ if is_verbatim => writeln!(out, "type {name} = json.RawMessage")?,
            other => writeln!(out, "type {name} = {}", anonymous(package, other, within)?)?,
        }
    }
    Ok(out)
}

/// Short names for an enum that the interface is named after and takes from another: `status.Ready`.
fn namesake(package: &Package, within: &str, interface: &Interface) -> Result<String> {
    let Some(ty) = interface.types.get(within).map(|&id| Type::Id(id)) else { return Ok(String::new()) };
    let Some(def @ TypeDef { kind: TypeDefKind::Enum(cases), .. }) = package.definition(ty) else {
        return Ok(String::new());
    };
    let (name, original) = (exported(within), go_type(package, ty, within)?);
    let alias = if name == original {
        String::new()
    } else {
        format!("\n{}type {name} = {original}\n", comment(&def.docs, "//"))
    };
    let constant =
        |case: &EnumCase| format!("{}\t{1} = {original}{1}\n", comment(&case.docs, "\t//"), exported(&case.name));
    let constants = cases.cases.iter().map(constant).collect::<Vec<_>>().join("\n");
    Ok(format!("{alias}\n// The cases of [{name}]. The first is the zero value.\nconst (\n{constants})\n"))
}

fn structure(package: &Package, within: &str, name: &str, record: &Record) -> Result<String> {
    let mut fields = Vec::new();
    for field in &record.fields {
        let (ident, ty) = (exported(&field.name), go_type(package, field.ty, within)?);
        let is_option = package.definition(field.ty).is_some_and(|def| matches!(def.kind, TypeDefKind::Option(_)));
        let declaration = match json_field(field) {
            JsonField::Named(json) if is_option => format!("{ident} {ty} `json:\"{json},omitzero\"`"),
            JsonField::Named(json) => format!("{ident} {ty} `json:\"{json}\"`"),
            JsonField::Omitted => format!("{ident} {ty} `json:\"-\"`"),
            JsonField::Inline => ty,
        };
        fields.push(format!("{}\t{declaration}\n", comment(&field.docs, "\t//")));
    }
    Ok(format!("type {name} struct {{\n{}}}\n", fields.join("\n")))
}

fn enumeration(name: &str, def: &TypeDef, cases: &Enum) -> Result<String> {
    let first = cases.cases.first().map(|case| case.name.as_str());
    ensure!(
        !matches!(first, Some("ready" | "established" | "true")),
        "the first case of `{name}` is its zero value in Go, and must not mean ready"
    );
    ensure!(cases.cases.len() <= 256, "`{name}` has too many cases for a byte");
    let (mut constants, mut names) = (Vec::new(), Vec::new());
    for (index, case) in cases.cases.iter().enumerate() {
        let ident = exported(&case.name);
        constants.push(format!("{}\t{name}{ident} {name} = {index}\n", comment(&case.docs, "\t//")));
        names.push(format!("{:?}", json_case(def, case)));
    }
    let (constants, names) = (constants.join("\n"), names.join(", "));
    Ok(format!(
        "type {name} uint8\n\n// The cases of [{name}]. The first is the zero value.\nconst (\n{constants})\n\n\
         var namesOf{name} = enum.Names[{name}]{{{names}}}\n\n\
         // String returns the case's name in JSON.\n\
         func (v {name}) String() string {{\n\treturn namesOf{name}.Name(v)\n}}\n\n\
         // MarshalText returns the case's name in JSON.\n\
         func (v {name}) MarshalText() ([]byte, error) {{\n\treturn namesOf{name}.Marshal(v)\n}}\n\n\
         // UnmarshalText accepts a case's name in JSON.\n\
         func (v *{name}) UnmarshalText(text []byte) error {{\n\treturn namesOf{name}.Unmarshal(v, text)\n}}\n"
    ))
}
