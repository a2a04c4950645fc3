//! Users' rules: Flux's `healthCheckExprs`, in CEL.

use std::rc::Rc;

use kverdict_json::Json;

use crate::object::Object;
use crate::status::Verdict;
use crate::types::Fault;

/// A set of compiled rules.
#[derive(Debug, Default)]
pub struct Rules(Vec<UserRule>);

/// The rule for one kind, or for a whole group.
#[derive(Debug)]
pub struct UserRule;

impl Rules {
    /// Compiles a rules file. The last one is remembered, so passing it again costs only a comparison.
    pub fn load(_source: &[u8]) -> Result<Rc<Self>, Fault> {
        Err(Fault::rules("not built yet"))
    }

    /// Compiles a list of entries. A fault names its field by the path from the root of their document.
    pub fn compile(_entries: Json<'_>) -> Result<Self, Fault> {
        Err(Fault::rules("not built yet"))
    }

    /// How many rules there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The rule that names this object, if any.
    pub fn find(&self, _object: &Object<'_>) -> Option<&UserRule> {
        self.0.first()
    }
}

impl UserRule {
    /// The whole verdict, from the checks for deletion and staleness on.
    pub fn judge(&self, _object: &Object<'_>, _explain: bool) -> Verdict {
        self.stopped("not built yet")
    }

    /// The verdict for an object on which the sandbox had to stop this rule.
    pub fn stopped(&self, cause: &str) -> Verdict {
        use crate::status::{Rule, Status};
        Verdict {
            status: Status::Unknown,
            reason: "RuleError".into(),
            message: cause.into(),
            rule: Rule::User,
            explanation: None,
        }
    }
}
