//! Checks the options, and says what they make of a condition.

use super::{Condition, Fault, Operation, Options, Polarity, Priority, Reasons};
use crate::common::condition::Reported;
use crate::common::order::Table;

pub const STATUSES: [&str; 3] = ["True", "False", "Unknown"];

/// Options that are known to fit their operation.
pub struct Settings<'a> {
    pub options: &'a Options,
    /// The first of the source types: the only one, for aggregate and mirror.
    pub source_type: &'a str,
    pub target_type: &'a str,
    /// Each source type's position among them.
    pub types: Table<'a, usize>,
    pub ignore_missing: Table<'a, usize>,
    negative: Table<'a, usize>,
}

impl<'a> Settings<'a> {
    pub fn check(options: &'a Options) -> Result<Self, Fault> {
        check_operation(options)?;
        check_values(options)?;
        let Some(source_type) = options.types.first() else {
            return Err(refuse("types", "is required: name the conditions to read, such as `--types Available`"));
        };
        let is_summary = options.operation == Operation::Summary;
        let table = |names: &'a [String]| Table::positions(names.iter().map(String::as_str));
        let settings = Self {
            options,
            source_type,
            target_type: options.target_type.as_deref().unwrap_or(if is_summary { "Ready" } else { source_type }),
            types: table(&options.types),
            ignore_missing: table(&options.ignore_missing),
            negative: table(&options.negative),
        };
        settings.check_types(is_summary)?;
        Ok(settings)
    }

    fn check_types(&self, is_summary: bool) -> Result<(), Fault> {
        let Options { types, negative, .. } = self.options;
        if let Some((_, again)) = (0..).zip(types).find(|(position, name)| self.types.get(name) != Some(position)) {
            Err(refuse("types", &format!("names `{again}` twice")))
        } else if is_summary && self.types.has(self.target_type) {
            let cause = format!("must name a type that is not among `--types`, but is `{}`", self.target_type);
            Err(refuse("as", &if self.target_type == "Ready" { cause + ", its default" } else { cause }))
        } else if !is_summary && types.len() > 1 {
            Err(refuse("types", "must name exactly one type for aggregate and mirror"))
        } else if !is_summary && negative.iter().any(|name| name != self.source_type) {
            Err(refuse("negative", &format!("may name only `{}` for aggregate and mirror", self.source_type)))
        } else {
            Ok(())
        }
    }

    pub fn polarity(&self, type_: &str) -> Polarity {
        if self.negative.has(type_) { Polarity::Negative } else { Polarity::Positive }
    }

    /// From the first rule that matches, or else from the status and the type's polarity.
    pub fn priority(&self, condition: &Reported<'_>) -> Priority {
        let fits = |pattern: &str, text: &str| pattern == "*" || pattern == text;
        let Reported { type_, status, reason, .. } = condition;
        let mut rules = self.options.priorities.iter();
        let rule =
            rules.find(|rule| fits(&rule.type_, type_) && fits(&rule.status, status) && fits(&rule.reason, reason));
        rule.map(|rule| rule.priority).unwrap_or_else(|| match (status.as_ref(), self.polarity(type_)) {
            ("True", Polarity::Positive) | ("False", Polarity::Negative) => Priority::Info,
            ("False", Polarity::Positive) | ("True", Polarity::Negative) => Priority::Issue,
            _ => Priority::Unknown,
        })
    }

    /// The result of a summary or an aggregate whose highest priority is `highest`.
    pub fn result(&self, highest: Priority, polarity: Polarity, message: String) -> Condition {
        let status = match (highest, polarity) {
            (Priority::Unknown, _) => "Unknown",
            (Priority::Info, Polarity::Positive) | (Priority::Issue, Polarity::Negative) => "True",
            (Priority::Issue, Polarity::Positive) | (Priority::Info, Polarity::Negative) => "False",
        };
        let reasons = self.options.reasons.as_ref();
        let reason = match highest {
            Priority::Issue => reasons.map_or("IssuesReported", |reasons| &reasons.issue),
            Priority::Unknown => reasons.map_or("UnknownReported", |reasons| &reasons.unknown),
            Priority::Info => reasons.map_or("InfoReported", |reasons| &reasons.info),
        };
        Condition {
            type_: self.target_type.into(),
            status: status.into(),
            reason: reason.into(),
            message,
            observed_generation: None,
            last_transition_time: None,
        }
    }
}

fn refuse(option: &str, problem: &str) -> Fault {
    Fault::option(option, format!("`--{option}` {problem}"))
}

/// Refuses an option that the operation would not use.
fn check_operation(options: &Options) -> Result<(), Fault> {
    let is = |operation: Operation| options.operation == operation;
    let uses = [
        ("ignore-missing", !options.ignore_missing.is_empty(), is(Operation::Summary), "summary"),
        ("priority", !options.priorities.is_empty(), !is(Operation::Mirror), "summary and aggregate"),
        ("reasons", options.reasons.is_some(), !is(Operation::Mirror), "summary and aggregate"),
        ("target-polarity", options.target_polarity.is_some(), is(Operation::Aggregate), "aggregate"),
        ("fallback", options.fallback.is_some(), is(Operation::Mirror), "mirror"),
    ];
    match uses.into_iter().find(|&(_, is_set, is_used, _)| is_set && !is_used) {
        Some((option, _, _, users)) => Err(refuse(option, &format!("is only for {users}; drop it, or change `--op`"))),
        None => Ok(()),
    }
}

fn check_values(options: &Options) -> Result<(), Fault> {
    let has_empty =
        |Reasons { issue, unknown, info }: &Reasons| issue.is_empty() || unknown.is_empty() || info.is_empty();
    if options.types.iter().any(String::is_empty) {
        Err(refuse("types", "holds an empty name"))
    } else if options.target_type.as_ref().is_some_and(String::is_empty) {
        Err(refuse("as", "is empty"))
    } else if options.reasons.as_ref().is_some_and(has_empty) {
        Err(refuse("reasons", "holds an empty reason"))
    } else if options.fallback.as_ref().is_some_and(|fallback| !STATUSES.contains(&fallback.status.as_str())) {
        Err(refuse("fallback", "must have the status `True`, `False` or `Unknown`"))
    } else {
        Ok(())
    }
}
