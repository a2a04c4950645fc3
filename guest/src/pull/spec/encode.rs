//! Writes a [`Record`] as Go's `encoding/json` does, to the byte.

use std::fmt::Write;

use super::fields::Written;
use super::value::{Record, Value};

pub fn encode(record: &Record<'_>) -> String {
    let mut out = String::new();
    write_record(record, &mut out);
    out
}

fn write_record(record: &Record<'_>, out: &mut String) {
    let mut members = record.fields.iter().filter_map(|field| match (field.written, record.get(field.key)?) {
        (Written::Never, _) => None,
        (Written::UnlessEmpty, value) if value.is_empty() => None,
        (_, value) => Some((field.key, value)),
    });
    write_object(&mut members, out);
}

fn write_object(members: &mut dyn Iterator<Item = (&str, &Value<'_>)>, out: &mut String) {
    out.push('{');
    for (position, (key, value)) in members.enumerate() {
        out.extend((position > 0).then_some(','));
        write_text(key, out);
        out.push(':');
        write_value(value, out);
    }
    out.push('}');
}

fn write_value(value: &Value<'_>, out: &mut String) {
    match value {
        Value::Null => out.push_str("null"),
        Value::Bool(flag) => _ = write!(out, "{flag}"),
        Value::Integer(number) => _ = write!(out, "{number}"),
        Value::Double(number) => write_double(*number, out),
        Value::Text(text) => write_text(text, out),
        Value::Record(record) => write_record(record, out),
        Value::Map(members) => write_object(&mut members.0.iter().map(|(key, value)| (key.as_ref(), value)), out),
        Value::List(items) => {
            out.push('[');
            for (position, item) in items.iter().enumerate() {
                out.extend((position > 0).then_some(','));
                write_value(item, out);
            }
            out.push(']');
        }
    }
}

/// Go writes a double as JavaScript does, except that a zero keeps its sign. Rust's own formatting would round some
/// ties the other way.
fn write_double(number: f64, out: &mut String) {
    out.extend((number == 0.0 && number.is_sign_negative()).then_some('-'));
    out.push_str(ryu_js::Buffer::new().format(number));
}

fn write_text(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\u{8}' => out.push_str("\\b"),
            '\u{c}' => out.push_str("\\f"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            ..' ' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => _ = write!(out, "\\u{:04x}", u32::from(c)),
            _ => out.push(c),
        }
    }
    out.push('"');
}
