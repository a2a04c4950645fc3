//! One running copy of a component, inside its limits.

use std::time::Duration;

use wasmtime::component::{ComponentNamedList, InstancePre, Lift, Lower};
use wasmtime::{ResourceLimiter, Store, Trap};

use crate::export::{Export, Lookup};
use crate::generated::exports::Exports;
use crate::{Error, engine};

/// What one call may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How long it may run.
    pub deadline: Duration,
    /// How many bytes of memory its instance may have.
    pub memory: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { deadline: Duration::from_secs(10), memory: 1 << 30 }
    }
}

/// The memory that an instance has taken, across all of its memories and tables.
pub struct Budget {
    limits: Limits,
    used: usize,
}

impl Budget {
    fn take(&mut self, bytes: usize) -> wasmtime::Result<bool> {
        self.used = self.used.saturating_add(bytes);
        if self.used > self.limits.memory { Err(Error::Memory(self.limits.memory).into()) } else { Ok(true) }
    }
}

impl ResourceLimiter for Budget {
    fn memory_growing(&mut self, current: usize, desired: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        self.take(desired.saturating_sub(current))
    }

    fn table_growing(&mut self, current: usize, desired: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        self.take(desired.saturating_sub(current).saturating_mul(size_of::<usize>()))
    }
}

pub struct Instance {
    store: Store<Budget>,
    exports: Exports,
    ticks: u64,
}

impl Instance {
    pub fn new(pre: &InstancePre<Budget>, limits: Limits) -> Result<Self, Error> {
        let mut store = Store::new(pre.engine(), Budget { limits, used: 0 });
        let ticks = engine::ticks(limits.deadline);
        store.limiter(|budget| budget);
        store.set_epoch_deadline(ticks);
        let instance = pre.instantiate(&mut store).map_err(|error| stopped(error, limits))?;
        let exports = Exports::find(&mut Lookup { store: &mut store, instance })?;
        Ok(Self { store, exports, ticks })
    }

    pub fn call<Params, Output>(
        &mut self,
        function: impl FnOnce(&Exports) -> &Export<Params, Output>,
        params: Params,
    ) -> Result<Output, Error>
    where
        Params: ComponentNamedList + Lower,
        Output: Lift,
    {
        self.store.set_epoch_deadline(self.ticks);
        match function(&self.exports).get()?.call(&mut self.store, params) {
            Ok((output,)) => Ok(output),
            Err(error) => Err(stopped(error, self.store.data().limits)),
        }
    }
}

fn stopped(error: wasmtime::Error, limits: Limits) -> Error {
    match error.downcast_ref::<Trap>() {
        Some(Trap::Interrupt) => Error::Deadline(limits.deadline),
        Some(Trap::StackOverflow) => Error::StackOverflow,
        _ => error.downcast().unwrap_or_else(|error| Error::Trap(error.root_cause().to_string())),
    }
}
