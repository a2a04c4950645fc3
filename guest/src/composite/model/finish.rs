//! Turns the model into the answer.

use kverdict_json::Type;

use super::{Composite, Severity, Value};
use crate::composite::{Error, Outcome, Part, Report, Status, wire};

impl Composite<'_> {
    /// Refuses what the protocol cannot carry: a policy may assign any value where there must be an object.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let wrong = |value: Option<Value<'_>>| value.is_some_and(|value| value.json_type() != Type::Object);
        if let Some((name, _)) = self.resources().find(|(_, resource)| wrong(resource.desired())) {
            return Err(Error::new(format_args!("the desired resource `{name}` must be an object")));
        }
        if wrong(self.desired()) || wrong(self.context()) {
            return Err(Error::new("the desired composite and the context must be objects"));
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Report {
        let parts = self.parts.take().unwrap_or_else(|| self.settle());
        self.report(parts)
    }

    /// Judges nothing, and adds a fatal result.
    pub(crate) fn refuse(mut self, error: &Error) -> Report {
        self.fatal(error.reason, &error.message);
        self.report(Vec::new())
    }

    fn report(&self, parts: Vec<Part>) -> Report {
        let outcome = if self.results().iter().any(|result| result.severity == Severity::Fatal) {
            Outcome::Failed
        } else if self.will_be_ready() {
            Outcome::Ready
        } else if parts.iter().any(|part| part.status == Status::Failed) {
            Outcome::Failed
        } else {
            Outcome::Pending
        };
        let response = wire::response::write(&self.request.tag, &self.response, self.request.knows_required_resources);
        Report { response, parts, outcome }
    }
}
