//! Compiles the files in `kinds/` to a function that finds the entry for a group and a kind.

use std::collections::BTreeMap;

use kverdict_json::Json;

use crate::syntax::Translator;
use crate::yaml::{blame, fields, list, string, strings};

const STATUSES: [&str; 5] = ["Ready", "Progressing", "Suspended", "Failed", "Unknown"];

/// What is known of one kind.
#[derive(Default)]
struct Known {
    is_statusless: bool,
    /// Its position in [`Table::entries`].
    entry: Option<usize>,
}

#[derive(Default)]
pub struct Table {
    /// The rules of each entry, in Rust.
    entries: Vec<String>,
    groups: BTreeMap<String, BTreeMap<String, Known>>,
}

impl Table {
    /// Adds a file. Its `name` is its group, unless it lists `groups`.
    pub fn add(&mut self, name: &str, root: Json<'_>) -> Result<(), String> {
        let [docs, groups, statusless, entries] = fields(root, ["docs", "groups", "statusless", "entries"])?;
        let docs = strings(docs)?;
        if docs.is_empty() || !docs.iter().all(|link| link.starts_with("https://")) {
            return Err("`docs` must link to the API docs that the file rests on".into());
        }
        let groups = if groups.is_missing() { vec![name.to_owned()] } else { strings(groups)? };
        let statusless = strings(statusless)?;
        for group in &groups {
            for kind in &statusless {
                self.known(group, kind).is_statusless = true;
            }
        }
        list(entries).into_iter().try_for_each(|entry| self.add_entry(&groups, entry))
    }

    fn add_entry(&mut self, groups: &[String], entry: Json<'_>) -> Result<(), String> {
        let [kinds, rules] = fields(entry, ["kinds", "rules"])?;
        let (kinds, rules) = (strings(kinds)?, list(rules));
        if kinds.is_empty() || rules.is_empty() {
            return Err(blame(entry, "an entry needs `kinds` and `rules`"));
        }
        let position = self.entries.len();
        self.entries.push(rules.into_iter().map(rule).collect::<Result<_, _>>()?);
        for group in groups {
            for kind in &kinds {
                if self.known(group, kind).entry.replace(position).is_some() {
                    return Err(blame(entry, format_args!("{kind} of {group} already has an entry")));
                }
            }
        }
        Ok(())
    }

    fn known(&mut self, group: &str, kind: &str) -> &mut Known {
        self.groups.entry(group.into()).or_default().entry(kind.into()).or_default()
    }

    pub fn code(&self) -> String {
        let mut code = String::new();
        for (position, rules) in self.entries.iter().enumerate() {
            code += &format!("static RULES_{position}: &[KindRule] = &[\n{rules}];\n");
        }
        let (mut exact, mut patterns) = (String::new(), String::new());
        for (group, kinds) in &self.groups {
            let arms = if group.starts_with('*') { &mut patterns } else { &mut exact };
            *arms += &arm("group", group, &match_kind(kinds));
        }
        code + &format!(
            "pub fn find(group: &str, kind: &str) -> Option<Entry> {{\n\
             let exact = match group {{\n{exact}_ => None }};\n\
             if exact.is_some() {{ return exact; }}\n\
             match group {{\n{patterns}_ => None }}\n}}\n"
        )
    }
}

fn match_kind(kinds: &BTreeMap<String, Known>) -> String {
    // `*` sorts before any letter, so this puts names before patterns, and `*` alone last.
    let arms = kinds.iter().rev().map(|(kind, Known { is_statusless, entry })| {
        let rules = entry.map_or("&[]".into(), |position| format!("RULES_{position}"));
        arm("kind", kind, &format!("Some(Entry {{ is_statusless: {is_statusless}, rules: {rules} }})"))
    });
    format!("match kind {{\n{}_ => None }}", arms.collect::<String>())
}

/// The arm of a `match` on `subject` for a name, or for `*` and a suffix.
fn arm(subject: &str, pattern: &str, value: &str) -> String {
    match pattern.strip_prefix('*') {
        None => format!("{pattern:?} => {value},\n"),
        Some(suffix) => format!("_ if {subject}.ends_with({suffix:?}) => {value},\n"),
    }
}

fn rule(rule: Json<'_>) -> Result<String, String> {
    let [each, when, then, reason, message] = fields(rule, ["each", "when", "then", "reason", "message"])?;
    let status = then.text();
    if !STATUSES.contains(&status.as_ref()) {
        return Err(blame(rule, format_args!("`then` must be one of {}", STATUSES.join(", "))));
    }
    let mut translator = Translator::default();
    let items = optional(each, |path| translator.path(path, true))?;
    translator.has_items = items.is_some();
    let tests = list(when).into_iter().map(|test| translate(test, |text| translator.test(text)));
    let tests = tests.collect::<Result<Vec<_>, _>>()?.join(", ");
    let (reason, message) = (optional(reason, |text| Ok(text.into()))?, optional(message, |t| translator.message(t))?);
    if !translator.has_witness && (message.is_none() || reason.is_none() && status != "Ready") {
        return Err(blame(rule, "no test finds a condition or a value to quote, so give `reason` and `message`"));
    }

    let asked = strings(when)?.join(", and ");
    let question = match each.as_str() {
        _ if asked.is_empty() => "Otherwise".into(),
        Some(path) => format!("In any of {path}: {asked}?"),
        None => format!("{asked}?"),
    };
    Ok(format!(
        "KindRule {{ question: {question:?}, pointers: &{:?}, each: {}, tests: &[{tests}], status: Status::{status}, \
         reason: {:?}, message: {} }},\n",
        translator.pointers,
        items.map_or("None".into(), |path| format!("Some({path})")),
        reason.unwrap_or_default(),
        message.unwrap_or("&[]".into()),
    ))
}

fn translate(field: Json<'_>, with: impl FnOnce(&str) -> Result<String, String>) -> Result<String, String> {
    with(&string(field)?).map_err(|cause| blame(field, cause))
}

fn optional(field: Json<'_>, with: impl FnOnce(&str) -> Result<String, String>) -> Result<Option<String>, String> {
    (!field.is_missing()).then(|| translate(field, with)).transpose()
}
