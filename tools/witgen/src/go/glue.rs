//! One Go function for each WIT function, and the helpers that move its types in and out of the guest.
//!
//! The helpers only know where things lie. Every check on an address or a value is in the Go package `abi`.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use heck::ToLowerCamelCase;
use wit_parser::abi::{AbiVariant, WasmType};
use wit_parser::{Function, Record, Result_, Type, TypeDefKind};

use super::layout::{Layout, flat_count, structure};
use super::names::{self, exported, go_type, is_slice};
use crate::package::Package;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    /// Out of the guest's memory.
    Lift,
    /// Into the guest's memory.
    Store,
    /// Onto the arguments of the core function.
    Push,
}

impl Move {
    /// The arguments of a helper that puts `value` into the guest.
    fn arguments(self, at: &str, value: &str) -> String {
        if self == Self::Push { format!("c, {value}") } else { format!("c, {at}, {value}") }
    }
}

struct Glue<'a> {
    package: &'a Package,
    layout: Layout,
    helpers: BTreeMap<String, String>,
}

pub fn functions(package: &Package) -> Result<String> {
    let mut glue = Glue { package, layout: Layout::new(package), helpers: BTreeMap::new() };
    let (mut table, mut calls) = (Vec::new(), String::new());
    for (module, id, interface) in package.interfaces() {
        let full = package.resolve.id_of(id).unwrap_or_default();
        for function in interface.functions.values() {
            calls += &glue.call(module, table.len(), function).with_context(|| format!("in `{}`", function.name))?;
            table.push(signature(package, &full, function)?);
        }
    }
    let (table, helpers) = (table.concat(), glue.helpers.into_values().collect::<String>());
    Ok(format!(
        "\n// Functions lists what a component may export.\nvar Functions = []abi.Signature{{\n{table}}}\n{calls}{helpers}"
    ))
}

fn signature(package: &Package, interface: &str, function: &Function) -> Result<String> {
    let core = package.resolve.wasm_signature(AbiVariant::GuestExport, function);
    ensure!(core.retptr, "the Go host cannot take the result of `{}`, which is not passed in memory", function.name);
    let params = function.params.iter().map(|param| structure(package, param.ty)).collect::<Result<Vec<_>>>()?;
    let result = structure(package, function.result.context("no result")?)?;
    let ty = format!("func(params({}), {result})", params.join(", "));
    let allocates = core.params.iter().any(|ty| matches!(ty, WasmType::Pointer));
    let core: Vec<_> = core.params.iter().map(|ty| if *ty == WasmType::I64 { "i64" } else { "i32" }).collect();
    Ok(format!(
        "\t{{\n\t\tInterface: {interface:?},\n\t\tName:      {:?},\n\t\tType:      {ty:?},\n\
         \t\tCore:      {:?},\n\t\tAllocates: {allocates},\n\t}},\n",
        function.name,
        core.join(" "),
    ))
}

impl Glue<'_> {
    fn call(&mut self, module: &str, index: usize, function: &Function) -> Result<String> {
        let types: Vec<_> = function.params.iter().map(|param| param.ty).collect();
        let (mut params, mut body) = (String::new(), format!("\tc.Begin({index})\n"));
        let spills = self.package.resolve.wasm_signature(AbiVariant::GuestExport, function).indirect_params;
        if spills {
            writeln!(body, "\tat := c.Spill({})", self.layout.extent(&types))?;
        }
        let how = if spills { Move::Store } else { Move::Push };
        for (param, at) in function.params.iter().zip(self.layout.addresses(&types)) {
            let ident = param.name.to_lower_camel_case() + "Arg";
            write!(params, ", {ident} {}", go_type(self.package, param.ty, "")?)?;
            writeln!(body, "\t{}({})", self.helper(how, param.ty)?, how.arguments(&at, &ident))?;
        }
        let result = function.result.context("the Go host needs a result")?;
        writeln!(
            body,
            "\treturn {}(c, c.Invoke({}))",
            self.helper(Move::Lift, result)?,
            self.layout.extent(&[result])
        )?;
        let (name, result) = (exported(module) + &exported(&function.name), go_type(self.package, result, "")?);
        Ok(format!(
            "\n// {name} calls {module}#{}.\nfunc {name}(c *abi.Call{params}) {result} {{\n{body}}}\n",
            function.name
        ))
    }

    /// The name of the Go function that moves a type, which is written on first use.
    fn helper(&mut self, how: Move, ty: Type) -> Result<String> {
        let kind = match self.package.definition(ty).map(|def| &def.kind) {
            None => return Ok(format!("abi.{how:?}{ty:?}")),
            Some(TypeDefKind::List(Type::U8)) => return Ok(format!("abi.{how:?}Bytes")),
            Some(TypeDefKind::Type(_)) if self.package.is_verbatim(ty) => return Ok(format!("abi.{how:?}JSON")),
            Some(TypeDefKind::Type(inner)) => return self.helper(how, *inner),
            Some(kind) => kind,
        };
        let name = format!("{how:?}").to_lowercase() + &names::word(self.package, ty)?;
        if !self.helpers.contains_key(&name) {
            let go = go_type(self.package, ty, "")?;
            let (head, body) = match how {
                Move::Lift => (format!("at uint32) (v {go})"), self.lift(&go, kind)?),
                Move::Store => (format!("at uint32, v {go})"), self.lower(how, kind)?),
                Move::Push => (format!("v {go})"), self.lower(how, kind)?),
            };
            self.helpers.insert(name.clone(), format!("\nfunc {name}(c *abi.Call, {head} {{\n{body}}}\n"));
        }
        Ok(name)
    }

    fn lift(&mut self, go: &str, kind: &TypeDefKind) -> Result<String> {
        Ok(match *kind {
            TypeDefKind::Enum(ref cases) => format!("\treturn {go}(abi.LiftCase(c, at, {}))\n", cases.cases.len()),
            TypeDefKind::List(item) => {
                let (extent, lift) = (self.layout.extent(&[item]), self.helper(Move::Lift, item)?);
                format!("\treturn abi.LiftList(c, at, {extent}, {lift})\n")
            }
            TypeDefKind::Option(inner) => {
                let (at, lift) = (self.layout.payload(&[inner]), self.helper(Move::Lift, inner)?);
                let some = if is_slice(self.package, inner) { "some" } else { "&some" };
                format!(
                    "\tif abi.LiftCase(c, at, 2) == 1 {{\n\t\tsome := {lift}(c, {at})\n\t\tv = {some}\n\t}}\n\treturn v\n"
                )
            }
            TypeDefKind::Result(Result_ { ok: Some(ok), err: Some(err) }) => {
                let at = self.layout.payload(&[ok, err]);
                let (ok, err) = (self.helper(Move::Lift, ok)?, self.helper(Move::Lift, err)?);
                format!(
                    "\tif abi.LiftCase(c, at, 2) == 0 {{\n\t\tv.Ok = {ok}(c, {at})\n\t}} else {{\n\
                     \t\terr := {err}(c, {at})\n\t\tv.Err = &err\n\t}}\n\treturn v\n"
                )
            }
            TypeDefKind::Record(ref record) => self.fields(Move::Lift, record)? + "\treturn v\n",
            ref other => bail!("the Go host cannot take this {}", other.as_str()),
        })
    }

    fn lower(&mut self, how: Move, kind: &TypeDefKind) -> Result<String> {
        let whole = how.arguments("at", "v");
        Ok(match *kind {
            TypeDefKind::Enum(ref cases) => format!("\tabi.{how:?}Case({whole}, {})\n", cases.cases.len()),
            TypeDefKind::List(item) => {
                let (extent, store) = (self.layout.extent(&[item]), self.helper(Move::Store, item)?);
                format!("\tabi.{how:?}List({whole}, {extent}, {store})\n")
            }
            TypeDefKind::Option(inner) => {
                let value = if is_slice(self.package, inner) { "v" } else { "*v" };
                let some =
                    format!("{}({})", self.helper(how, inner)?, how.arguments(&self.layout.payload(&[inner]), value));
                let none = match how {
                    Move::Push => format!(" else {{\n\t\tc.Pad({})\n\t}}", flat_count(self.package, inner)?),
                    Move::Store | Move::Lift => String::new(),
                };
                format!(
                    "\tabi.{how:?}Bool({})\n\tif v != nil {{\n\t\t{some}\n\t}}{none}\n",
                    how.arguments("at", "v != nil")
                )
            }
            TypeDefKind::Record(ref record) => self.fields(how, record)?,
            ref other => bail!("the Go host cannot pass a {}", other.as_str()),
        })
    }

    fn fields(&mut self, how: Move, record: &Record) -> Result<String> {
        let types: Vec<_> = record.fields.iter().map(|field| field.ty).collect();
        let mut out = String::new();
        for (field, at) in record.fields.iter().zip(self.layout.addresses(&types)) {
            let (helper, place) = (self.helper(how, field.ty)?, format!("v.{}", names::field(self.package, field)?));
            match how {
                Move::Lift => writeln!(out, "\t{place} = {helper}(c, {at})")?,
                Move::Store | Move::Push => writeln!(out, "\t{helper}({})", how.arguments(&at, &place))?,
            }
        }
        Ok(out)
    }
}
