//! `kverdict wait`.
//!
//! `pick` reads what is wanted, and `scope` turns that into one list and watch for each kind and namespace. A `feed`
//! keeps each of them going, the `board` holds the verdicts, and the `waiter` ends the wait.

mod api;
mod backoff;
mod board;
mod catalog;
mod causes;
mod clock;
mod connect;
mod credentials;
mod discovery;
mod events;
mod feed;
mod judge;
mod live;
mod object;
mod pick;
mod progress;
mod report;
mod scope;
mod set;
mod surroundings;
mod waiter;

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::{Args, ValueEnum};
use kverdict_host::types::Outcome;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use self::board::Board;
use self::clock::Clock;
use self::connect::ConnectFlags;
use self::judge::Judge;
use self::pick::PickFlags;
use self::report::Ending;
use self::waiter::Waiter;
use crate::flags;
use crate::load::ComponentFlags;
use crate::output::Format;
use crate::policies::status;

/// How long the one look of `--timeout 0` may take.
const ONE_LOOK: Duration = Duration::from_secs(60);

#[derive(Args)]
#[group(id = "wait")]
#[command(args_override_self = true)]
pub struct Flags {
    #[command(flatten)]
    pick: PickFlags,
    #[command(flatten)]
    until: Until,
    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,
    #[command(flatten)]
    status: status::Flags,
    #[command(flatten)]
    connect: ConnectFlags,
    #[command(flatten)]
    component: ComponentFlags,
}

/// When the wait ends.
#[derive(Args, Clone, Copy)]
struct Until {
    /// What to wait for: ready or delete
    #[arg(long = "for", value_name = "GOAL", default_value = "ready", value_parser = Goal::parse)]
    goal: Goal,
    /// Give up after this long; 0 looks once
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = flags::duration)]
    timeout: Duration,
    /// Let a failed object recover for this long before giving up
    // After a rollback, a Deployment shows its old failure under the new generation for a moment.
    #[arg(long, value_name = "DURATION", default_value = "1s", value_parser = flags::duration)]
    grace: Duration,
    /// Count objects with this status as done too
    #[arg(long, value_name = "STATUS", value_enum, ignore_case = true)]
    accept: Option<Accept>,
}

impl Until {
    fn looks_once(&self) -> bool {
        self.timeout.is_zero()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// All are ready at the same moment.
    Ready,
    /// All are gone.
    Delete,
}

impl Goal {
    fn parse(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "ready" => Ok(Self::Ready),
            "delete" => Ok(Self::Delete),
            _ if text.contains('=') => bail!("no condition is needed: leave out --for, or write a rule for --rules"),
            _ => bail!("expected ready or delete"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Accept {
    /// Idle on purpose
    Suspended,
}

pub fn after_help() -> String {
    let wait = format!("{} wait", crate::plugin::invoked_as());
    format!(
        "Examples:\n  kubectl apply -f app/ && {wait} -f app/\n  {wait} deploy,sts -l app=shop --timeout 10m\n  \
        {wait} job/migrate --for delete\n\n\
        Exit codes:\n  0  all are ready, or gone\n  1  one has failed\n  2  cannot look\n  3  timed out"
    )
}

impl Flags {
    pub fn run(&self) -> Result<Outcome> {
        let selection = self.pick.selection()?;
        let policy = self.component.load(self.status.rules.as_deref())?;
        let clock = Clock::start(if self.until.looks_once() { ONE_LOOK } else { self.until.timeout });
        let judge = Judge::new(policy, self.status.options(), clock);
        // The feeds have a thread of their own, so that they keep reading while the component judges.
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let outcome = runtime.block_on(async {
            let connect = self.connect.clone();
            let connecting = timeout(clock.left(), spawn_blocking(move || connect.api()));
            let api =
                connecting.await.map_err(|_| anyhow!("timed out before the kubeconfig gave credentials"))???;
            let mut board = Board::new(judge.clone(), self.until);
            let outcome = Waiter::new(&api, &selection, self.until, clock).run(&mut board).await?;
            let ending = Ending::new(&api, &judge, &board, self.until, outcome).await?;
            ending.print(self.output).map(|()| outcome)
        });
        // A name lookup or a credential plugin may still be blocked, and must not hold up the exit.
        runtime.shutdown_background();
        outcome
    }
}
