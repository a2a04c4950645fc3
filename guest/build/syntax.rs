//! Translates tests, paths and messages, as `docs/kinds.md` defines them, to the types of `src/status/kinds`.

/// The translation of the parts of one rule.
#[derive(Default)]
pub struct Translator {
    /// Whether the rule has `each`, so that a path may start with a dot.
    pub has_items: bool,
    /// The fields that the tests name, as JSON Pointers.
    pub pointers: Vec<String>,
    /// Whether a test finds something from which a reason and a message can be taken.
    pub has_witness: bool,
}

impl Translator {
    pub fn test(&mut self, text: &str) -> Result<String, String> {
        if let Some((subject, rest)) = text.split_once(" is ") {
            let (negated, rest) = negation(rest);
            let is_condition = subject.starts_with(char::is_uppercase);
            return if is_condition {
                self.condition(subject, negated, rest)
            } else {
                self.field(subject, negated, rest)
            };
        }
        if let Some((left, right)) = text.split_once(" < ") {
            return Ok(format!("Test::Less(&[{}], &[{}])", self.sum(left)?, self.sum(right)?));
        }
        for (operator, zeros) in [(" != ", &["false", "0"][..]), (" !== ", &[])] {
            if let Some((left, right)) = text.split_once(operator) {
                let (left, right) = (self.path(left, false)?, self.path(right, false)?);
                return Ok(format!("Test::Differ({left}, {right}, &{zeros:?})"));
            }
        }
        Err(format!("`{text}` is not a test; expected `is`, `<` or `!=` between spaces"))
    }

    fn condition(&mut self, name: &str, negated: bool, rest: &str) -> Result<String, String> {
        if !name.chars().all(|c| c.is_alphanumeric() || c == '.') {
            return Err(format!("`{name}` is not the type of a condition"));
        }
        let (truth, reasons) = rest.split_once(" because ").map_or((rest, None), |(truth, why)| (truth, Some(why)));
        if !matches!(truth, "True" | "False" | "Unknown") {
            return Err(format!("a condition is True, False or Unknown, not `{truth}`"));
        }
        let reasons = match reasons.map(negation) {
            Some(_) if negated => return Err("`is not` cannot go with `because`".into()),
            Some((negated, reasons)) => choice(negated, reasons)?,
            None => "Choice::ANY".into(),
        };
        self.has_witness = true;
        Ok(if negated {
            format!("Test::Lacks({name:?}, Truth::{truth})")
        } else {
            format!("Test::Has({name:?}, Truth::{truth}, {reasons})")
        })
    }

    fn field(&mut self, path: &str, negated: bool, rest: &str) -> Result<String, String> {
        let path = self.path(path, false)?;
        Ok(match (rest, negated) {
            ("empty", false) => format!("Test::Empty({path})"),
            ("empty", true) => format!("Test::Filled({path})"),
            ("partial", false) => format!("Test::Partial({path})"),
            ("stale", false) => format!("Test::Stale({path})"),
            ("partial" | "stale", true) => return Err(format!("`{rest}` cannot go with `not`")),
            _ => {
                self.has_witness = true;
                format!("Test::Is({path}, {})", choice(negated, rest)?)
            }
        })
    }

    fn sum(&mut self, text: &str) -> Result<String, String> {
        let term = |term: &str| match term.parse::<i64>() {
            Ok(number) => Ok(format!("Term::Number({number}),")),
            Err(_) => Ok(format!("Term::Total({}),", self.path(term, true)?)),
        };
        text.split(" + ").map(term).collect()
    }

    /// `many` allows `*`.
    pub fn path(&mut self, text: &str, many: bool) -> Result<String, String> {
        let (is_relative, rest) = text.strip_prefix('.').map_or((false, text), |rest| (true, rest));
        let (dotted, last) = rest.strip_suffix(']').and_then(|rest| rest.split_once('[')).unzip();
        let keys: Vec<_> = dotted.unwrap_or(rest).split('.').chain(last).collect();
        let has_star = keys.contains(&"*");
        if keys.iter().any(|key| key.is_empty() || key.contains([' ', '[', ']', '(', ')'])) {
            return Err(format!("`{text}` is not a path"));
        } else if is_relative && !self.has_items {
            return Err(format!("`{text}` starts with a dot, which needs `each`"));
        } else if !is_relative && !matches!(keys.first(), Some(&("metadata" | "spec" | "status"))) {
            return Err(format!("`{text}` must start with metadata, spec, status or a dot"));
        } else if has_star && !many {
            return Err(format!("`{text}` has a `*`, which only `each` and the sides of `<` may have"));
        }
        let pointer = keys.iter().map(|key| format!("/{}", key.replace('~', "~0").replace('/', "~1"))).collect();
        if !is_relative && !has_star && !self.pointers.contains(&pointer) {
            self.pointers.push(pointer);
        }
        Ok(format!("Path {{ is_relative: {is_relative}, keys: &{keys:?} }}"))
    }

    pub fn message(&mut self, mut text: &str) -> Result<String, String> {
        let mut parts = String::new();
        while let Some((before, rest)) = text.split_once('{') {
            let (path, after) = rest.split_once('}').ok_or("a `{` is not closed")?;
            parts += &format!("Part::Text({before:?}), Part::Field({}), ", self.path(path, false)?);
            text = after;
        }
        Ok(if text.is_empty() { format!("&[{parts}]") } else { format!("&[{parts}Part::Text({text:?})]") })
    }
}

fn negation(text: &str) -> (bool, &str) {
    text.strip_prefix("not ").map_or((false, text), |rest| (true, rest))
}

fn choice(negated: bool, text: &str) -> Result<String, String> {
    let values: Vec<_> = text.split('|').map(str::trim).collect();
    if values.contains(&"") {
        return Err(format!("`{text}` has an empty choice"));
    }
    if let Some(value) = values.iter().find(|value| value.starts_with('*') && !value.ends_with('*')) {
        return Err(format!("`{value}` starts with `*`, so it must end with one"));
    }
    Ok(format!("Choice {{ negated: {negated}, values: &{values:?} }}"))
}
