//! Writes JSON as YAML, in kubectl's layout.
//!
//! Keys keep their order and numbers their digits. Readers of YAML 1.1 and 1.2 disagree on what a bare word means,
//! so a string goes without quotes only if it is a string to them all.

use std::io::{self, Write};

use kverdict_json::{Document, Json, Shape, Type, quote};

const KEYWORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
/// YAML needs a `?` before a key of more than 1024 characters, and one byte can take six to write.
const LONGEST_KEY: usize = 160;

pub fn write(json: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let document = Document::parse(json, &Shape::Tree).map_err(io::Error::other)?;
    value(document.root(), 0, out)
}

/// Writes a value from where the line has got to. Its other lines are indented by `indent`.
fn value(json: Json<'_>, indent: usize, out: &mut dyn Write) -> io::Result<()> {
    if !is_block(json) {
        scalar(json, out)?;
        return writeln!(out);
    }
    let mut margin = 0;
    for item in json.items() {
        write!(out, "{:margin$}- ", "")?;
        value(item, indent + 2, out)?;
        margin = indent;
    }
    for (key, member) in json.members() {
        write!(out, "{:margin$}", "")?;
        write_key(&key, indent, out)?;
        let inner = if member.is_array() { indent } else { indent + 2 };
        if is_block(member) { write!(out, ":\n{:inner$}", "") } else { write!(out, ": ") }?;
        value(member, inner, out)?;
        margin = indent;
    }
    Ok(())
}

fn is_block(json: Json<'_>) -> bool {
    json.items().next().is_some() || json.members().next().is_some()
}

fn write_key(key: &str, indent: usize, out: &mut dyn Write) -> io::Result<()> {
    if key.len() <= LONGEST_KEY {
        return string(key, out);
    }
    write!(out, "? ")?;
    string(key, out)?;
    write!(out, "\n{:indent$}", "")
}

fn scalar(json: Json<'_>, out: &mut dyn Write) -> io::Result<()> {
    match (json.json_type(), json.raw()) {
        (Type::Object, _) => write!(out, "{{}}"),
        (Type::Array, _) => write!(out, "[]"),
        (Type::String, _) => string(&json.text(), out),
        // In YAML 1.1 an exponent needs a point before it, and a sign.
        (Type::Number, raw) if let Some((digits, exponent)) = raw.split_once(['e', 'E']) => {
            let point = if digits.contains('.') { "" } else { ".0" };
            let sign = if exponent.starts_with(['+', '-']) { "" } else { "+" };
            write!(out, "{digits}{point}e{sign}{exponent}")
        }
        (_, raw) => out.write_all(raw.as_bytes()),
    }
}

fn string(text: &str, out: &mut dyn Write) -> io::Result<()> {
    let is_bare = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '/')
        && text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'#')
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !KEYWORDS.iter().any(|keyword| text.eq_ignore_ascii_case(keyword));
    if is_bare {
        return out.write_all(text.as_bytes());
    }
    let mut quoted = String::new();
    quote(text, &mut quoted);
    out.write_all(quoted.as_bytes())
}
