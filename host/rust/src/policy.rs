//! A loaded component, with its limits and the user's rules.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fmt, fs};

use wasmtime::component::{ComponentNamedList, InstancePre, Lift, Linker, Lower};

use crate::component::Compiled;
use crate::export::Export;
use crate::generated::exports::Exports;
use crate::instance::{Budget, Instance};
use crate::types::Timestamp;
use crate::{Error, Limits};

/// Loads a [`Policy`] with other than the default settings.
#[derive(Clone, Debug, Default)]
pub struct Builder {
    limits: Limits,
}

impl Builder {
    /// Sets what one call may use.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits }
    }

    /// Loads the built-in component.
    ///
    /// # Errors
    ///
    /// If it cannot start within the limits.
    pub fn builtin(&self) -> Result<Policy, Error> {
        self.start(Compiled::builtin()?)
    }

    /// Loads a component from its bytes.
    ///
    /// # Errors
    ///
    /// If they are not a component, or it has imports or other types, or it cannot start within the limits.
    pub fn bytes(&self, component: &[u8]) -> Result<Policy, Error> {
        self.start(Compiled::new(component)?)
    }

    /// Loads a component from a file.
    ///
    /// # Errors
    ///
    /// As [`bytes`](Self::bytes), or if the file cannot be read.
    pub fn file(&self, path: impl AsRef<Path>) -> Result<Policy, Error> {
        let path = path.as_ref();
        self.bytes(&fs::read(path).map_err(|cause| Error::Read { path: path.into(), cause })?)
    }

    fn start(&self, Compiled { component, digest }: Compiled) -> Result<Policy, Error> {
        let pre = Linker::new(component.engine())
            .instantiate_pre(&component)
            .map_err(|error| Error::Imports(error.to_string()))?;
        let idle = Mutex::new(vec![Box::new(Instance::new(&pre, self.limits)?)]);
        Ok(Policy { loaded: Arc::new(Loaded { pre, digest, limits: self.limits, idle }), rules: None, now: None })
    }
}

struct Loaded {
    pre: InstancePre<Budget>,
    digest: String,
    limits: Limits,
    #[expect(clippy::vec_box, reason = "an instance is large, and moves in and out on every call")]
    idle: Mutex<Vec<Box<Instance>>>,
}

/// A component that is ready to be called, from any number of threads. Clones share its code and its instances.
#[derive(Clone)]
pub struct Policy {
    loaded: Arc<Loaded>,
    rules: Option<Arc<[u8]>>,
    now: Option<Timestamp>,
}

impl Policy {
    /// Starts to load a policy with other than the default settings.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Loads the built-in component.
    ///
    /// # Errors
    ///
    /// If this machine cannot run WebAssembly.
    pub fn builtin() -> Result<Self, Error> {
        Self::builder().builtin()
    }

    /// Loads a component from a file.
    ///
    /// # Errors
    ///
    /// As [`Builder::file`].
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::builder().file(path)
    }

    /// The same component, with a user's rules file for `status`.
    ///
    /// # Errors
    ///
    /// If a rule is broken.
    pub fn with_rules(&self, rules: impl AsRef<[u8]>) -> Result<Self, Error> {
        self.call(|exports| &exports.status_check_rules, (rules.as_ref(),))??;
        Ok(Self { rules: Some(rules.as_ref().into()), ..self.clone() })
    }

    /// The same policy with its clock stopped at `now`, in seconds since the Unix epoch.
    #[must_use]
    pub fn at(&self, now: Timestamp) -> Self {
        Self { now: Some(now), ..self.clone() }
    }

    /// `sha256:` and the digest of the uncompressed component.
    pub fn digest(&self) -> &str {
        &self.loaded.digest
    }

    pub(crate) fn rules(&self) -> Option<&[u8]> {
        self.rules.as_deref()
    }

    pub(crate) fn now(&self) -> Timestamp {
        let clock = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed();
        self.now.unwrap_or_else(clock)
    }

    pub(crate) fn fresh(&self) -> Result<Instance, Error> {
        Instance::new(&self.loaded.pre, self.loaded.limits)
    }

    /// Calls an idle instance, or a new one. An instance that was stopped is thrown away.
    pub(crate) fn call<Params, Output>(
        &self,
        function: impl FnOnce(&Exports) -> &Export<Params, Output>,
        params: Params,
    ) -> Result<Output, Error>
    where
        Params: ComponentNamedList + Lower,
        Output: Lift,
    {
        let idle = self.idle().pop();
        let mut instance = idle.map_or_else(|| self.fresh().map(Box::new), Ok)?;
        let output = instance.call(function, params);
        if !output.as_ref().is_err_and(Error::is_stopped) {
            self.idle().push(instance);
        }
        output
    }

    #[expect(clippy::vec_box, reason = "as the field")]
    fn idle(&self) -> MutexGuard<'_, Vec<Box<Instance>>> {
        self.loaded.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy").field("digest", &self.digest()).finish_non_exhaustive()
    }
}
