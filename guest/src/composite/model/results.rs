//! Results, which Crossplane turns into events.

use super::Composite;

/// How bad a result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Ends the pipeline. Nothing is applied, not even a change that would cure the failure.
    Fatal,
    /// A warning event.
    Warning,
    /// A normal event.
    Normal,
}

/// Who is told of a result or a condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// The composite alone.
    #[default]
    Composite,
    /// The composite, and its claim if it has one.
    CompositeAndClaim,
}

/// Something that the step has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionResult {
    /// How bad it is.
    pub severity: Severity,
    /// For programs.
    pub reason: String,
    /// For people.
    pub message: String,
    /// Who is told.
    pub target: Target,
}

impl FunctionResult {
    /// Changes who is told.
    pub fn target(&mut self, target: Target) -> &mut Self {
        self.target = target;
        self
    }
}

impl Composite<'_> {
    /// The results of this step so far.
    pub fn results(&self) -> &[FunctionResult] {
        &self.response.results
    }

    /// Adds a result.
    pub fn result(&mut self, severity: Severity, reason: &str, message: &str) -> &mut FunctionResult {
        let target = Target::default();
        self.response.results.push_mut(FunctionResult {
            severity,
            reason: reason.into(),
            message: message.into(),
            target,
        })
    }

    /// Adds a result that ends the pipeline.
    pub fn fatal(&mut self, reason: &str, message: &str) -> &mut FunctionResult {
        self.result(Severity::Fatal, reason, message)
    }

    /// Adds a warning.
    pub fn warning(&mut self, reason: &str, message: &str) -> &mut FunctionResult {
        self.result(Severity::Warning, reason, message)
    }

    /// Adds a normal event.
    pub fn normal(&mut self, reason: &str, message: &str) -> &mut FunctionResult {
        self.result(Severity::Normal, reason, message)
    }
}
