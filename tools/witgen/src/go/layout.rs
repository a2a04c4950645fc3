//! How the canonical ABI sees a type.

use anyhow::{Result, bail};
use wit_parser::{Int, SizeAlign, Type, TypeDefKind};

use crate::package::Package;

/// Sizes and offsets in a 32-bit memory.
pub struct Layout(SizeAlign);

impl Layout {
    pub fn new(package: &Package) -> Self {
        let mut sizes = SizeAlign::default();
        sizes.fill(&package.resolve);
        Self(sizes)
    }

    /// `size, alignment` of these values side by side, as Go arguments.
    pub fn extent(&self, types: &[Type]) -> String {
        let whole = self.0.record(types);
        format!("{}, {}", whole.size.size_wasm32(), whole.align.align_wasm32())
    }

    /// The Go expression for the address of each of these values, when the first is at `at`.
    pub fn addresses(&self, types: &[Type]) -> Vec<String> {
        self.0.field_offsets(types).into_iter().map(|(offset, _)| address(offset.size_wasm32())).collect()
    }

    /// The same for the payload of an option or a result with these cases.
    pub fn payload(&self, cases: &[Type]) -> String {
        address(self.0.payload_offset(Int::U8, cases.iter().map(Some)).size_wasm32())
    }
}

fn address(offset: usize) -> String {
    if offset == 0 { "at".into() } else { format!("at+{offset}") }
}

/// A type's structure, in the notation that the Go host renders a component's own types in.
pub fn structure(package: &Package, ty: Type) -> Result<String> {
    let Some(def) = package.definition(ty) else { return Ok(format!("{ty:?}").to_lowercase()) };
    let of = |ty: Type| structure(package, ty);
    let side = |ty: Option<Type>| ty.map_or(Ok("_".into()), of);
    Ok(match &def.kind {
        TypeDefKind::Type(inner) => of(*inner)?,
        TypeDefKind::List(item) => format!("list({})", of(*item)?),
        TypeDefKind::Option(inner) => format!("option({})", of(*inner)?),
        TypeDefKind::Result(result) => format!("result({}, {})", side(result.ok)?, side(result.err)?),
        TypeDefKind::Enum(cases) => {
            format!("enum({})", cases.cases.iter().map(|case| case.name.as_str()).collect::<Vec<_>>().join(", "))
        }
        TypeDefKind::Record(record) => {
            let fields = record.fields.iter().map(|field| Ok(format!("{}: {}", field.name, of(field.ty)?)));
            format!("record({})", fields.collect::<Result<Vec<_>>>()?.join(", "))
        }
        other => bail!("no Go form for a {}", other.as_str()),
    })
}

/// How many core values an argument is passed as.
pub fn flat_count(package: &Package, ty: Type) -> Result<usize> {
    Ok(match package.definition(ty).map(|def| &def.kind) {
        None if ty == Type::String => 2,
        None | Some(TypeDefKind::Enum(_)) => 1,
        Some(TypeDefKind::List(_)) => 2,
        Some(TypeDefKind::Type(inner)) => flat_count(package, *inner)?,
        Some(TypeDefKind::Option(inner)) => 1 + flat_count(package, *inner)?,
        Some(TypeDefKind::Record(record)) => {
            record.fields.iter().map(|field| flat_count(package, field.ty)).sum::<Result<_>>()?
        }
        Some(other) => bail!("the Go host cannot pass a {}", other.as_str()),
    })
}
