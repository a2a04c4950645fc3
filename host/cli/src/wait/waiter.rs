//! Starts the feeds, passes their updates to the board, and ends the wait.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use futures::future::{BoxFuture, FutureExt, pending};
use kverdict_host::types::Outcome;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::api::{Api, Failure};
use super::backoff::Backoff;
use super::board::Board;
use super::catalog::{Catalog, split_api_version};
use super::clock::Clock;
use super::discovery::discover;
use super::feed::{Feed, Update};
use super::pick::{KindName, Selection, Want};
use super::progress::Progress;
use super::set::Link;
use super::{Goal, Until, scope};

/// Watches are not in step with each other. Success over several must last this long, so that news that is already
/// on its way can still undo it.
const SETTLE: Duration = Duration::from_millis(50);
const JUDGE_AGAIN: Duration = Duration::from_secs(1);
/// How long the kinds of a category count as known.
const CATALOG_LIFE: Duration = Duration::from_secs(1);
/// How often a server that has never answered is tried.
const FIRST_TRIES: usize = 3;

pub struct Waiter<'a> {
    api: &'a Api,
    selection: &'a Selection,
    until: Until,
    clock: Clock,
    /// What is wanted of categories, and when their kinds were last looked up.
    categories: Vec<Want>,
    discovered: Instant,
    /// What is wanted of kinds that have not been found.
    unserved: Vec<Want>,
    feeds: JoinSet<()>,
    sender: mpsc::UnboundedSender<(usize, Update)>,
    updates: mpsc::UnboundedReceiver<(usize, Update)>,
    clear_since: Option<Instant>,
}

impl<'a> Waiter<'a> {
    pub fn new(api: &'a Api, selection: &'a Selection, until: Until, clock: Clock) -> Self {
        let (sender, updates) = mpsc::unbounded_channel();
        let (categories, discovered) = (Vec::new(), Instant::now());
        let (unserved, feeds, clear_since) = (selection.wants.clone(), JoinSet::new(), None);
        Self { api, selection, until, clock, categories, discovered, unserved, feeds, sender, updates, clear_since }
    }

    pub async fn run(mut self, board: &mut Board) -> Result<Outcome> {
        self.place(&self.first_catalog().await?, board)?;
        let mut catalog = self.next_catalog();
        let mut progress = Progress::new(self.until);
        let mut judged = Instant::now();
        loop {
            if let Some(outcome) = self.outcome(board)? {
                if outcome == Outcome::Ready && self.look_for_new_kinds(board).await? {
                    continue;
                }
                progress.finish(board);
                return Ok(outcome);
            }
            if !self.until.looks_once() {
                board.start_watches();
                progress.show(board);
            }
            let mut batch = Vec::new();
            tokio::select! {
                _ = self.updates.recv_many(&mut batch, 1024) => {}
                found = &mut catalog => {
                    self.place(&found, board)?;
                    catalog = self.next_catalog();
                }
                () = sleep(SETTLE) => {}
            }
            for (id, update) in batch {
                board.apply(id, update)?;
                self.clear_since = self.clear_since.filter(|_| board.is_current() && board.is_clear());
            }
            if judged.elapsed() >= JUDGE_AGAIN {
                board.judge_again()?;
                judged = Instant::now();
            }
        }
    }

    fn outcome(&mut self, board: &Board) -> Result<Option<Outcome>> {
        let (is_current, is_last) = (board.is_current(), self.clock.left().is_zero());
        let is_last = is_last || is_current && self.until.looks_once();
        self.clear_since = (is_current && board.is_clear()).then(|| self.clear_since.unwrap_or_else(Instant::now));
        if let Some(since) = self.clear_since {
            let is_settled = is_last || board.sets.len() <= 1 || since.elapsed() >= SETTLE;
            return Ok((is_settled && self.updates.is_empty()).then_some(Outcome::Ready));
        }
        if is_last {
            return if board.shows_failure() { Ok(Some(Outcome::Failed)) } else { self.timed_out(board).map(Some) };
        }
        Ok((board.is_past_grace() && !board.is_starting()).then_some(Outcome::Failed))
    }

    /// Running out of time is an answer only if there was something to see.
    fn timed_out(&self, board: &Board) -> Result<Outcome> {
        for set in &board.sets {
            match &set.link {
                Link::Starting => bail!("timed out before {} had listed {}", self.api.server, set.scope),
                Link::Failing(failure) => bail!("timed out: {failure}"),
                _ => {}
            }
        }
        Ok(Outcome::Pending)
    }

    /// Before a success, adds the kinds that have joined a category. Says whether there were any.
    async fn look_for_new_kinds(&mut self, board: &mut Board) -> Result<bool> {
        let is_fresh = self.discovered.elapsed() < CATALOG_LIFE;
        if self.categories.is_empty() || is_fresh || self.until.looks_once() || self.clock.left().is_zero() {
            return Ok(false);
        }
        let (catalog, known) = (self.first_catalog().await?, board.sets.len());
        self.unserved.append(&mut self.categories);
        self.place(&catalog, board)?;
        Ok(board.sets.len() > known)
    }

    /// A server that is busy is waited for. One that is not there at all is more likely the wrong one.
    async fn first_catalog(&self) -> Result<Catalog> {
        let mut last = Failure::new(format!("no answer from {}", self.api.server));
        let tries = async {
            let mut backoff = Backoff::default();
            for tried in 1.. {
                match discover(self.api).await {
                    Ok(catalog) => return Some(catalog),
                    Err(failure) => last = failure,
                }
                let is_busy = last.is_throttling() || last.code.is_some() && !self.until.looks_once();
                if last.is_refusal() || !is_busy && tried >= FIRST_TRIES {
                    break;
                }
                backoff.pause(last.retry_after).await;
            }
            None
        };
        match timeout(self.clock.left(), tries).await {
            Ok(catalog) => catalog.ok_or_else(|| last.into()),
            Err(_) => Err(anyhow!("timed out: {last}")),
        }
    }

    /// The first catalog to have one of the kinds that are missing.
    fn next_catalog(&self) -> BoxFuture<'static, Catalog> {
        if self.unserved.is_empty() || self.until.looks_once() {
            return pending().boxed();
        }
        let (api, wants) = (self.api.clone(), self.unserved.clone());
        let search = async move {
            let (mut backoff, mut asked) = (Backoff::default(), None);
            loop {
                backoff.pause(asked.take()).await;
                match discover(&api).await {
                    Ok(catalog) if wants.iter().any(|want| !catalog.find(&want.kind).is_empty()) => return catalog,
                    Ok(_) => {}
                    Err(failure) => asked = failure.retry_after,
                }
            }
        };
        search.boxed()
    }

    /// Starts a feed for each scope that the catalog makes known.
    fn place(&mut self, catalog: &Catalog, board: &mut Board) -> Result<()> {
        let wants = mem::take(&mut self.unserved);
        let is_category = |want: &&Want| catalog.is_category(&want.kind) && !catalog.find(&want.kind).is_empty();
        self.categories.extend(wants.iter().filter(is_category).cloned());
        self.discovered = Instant::now();
        let (scopes, unserved) = scope::plan(wants, self.selection, catalog, self.api.default_namespace())?;
        match self.until.goal {
            Goal::Ready => self.unserved = unserved,
            Goal::Delete => unserved.iter().try_for_each(|want| check_gone(&want.kind, catalog))?,
        }
        board.set_unserved(&self.unserved);
        for scope in scopes {
            if board.covers(&scope) {
                continue;
            }
            let id = board.add(scope.clone());
            self.feeds.spawn(Feed { api: self.api.clone(), scope, id, updates: self.sender.clone() }.run());
        }
        Ok(())
    }
}

/// A manifest's kind that is not served went with its CRD. An unknown argument is as likely a typing error.
fn check_gone(kind: &KindName, catalog: &Catalog) -> Result<()> {
    match kind {
        // The group of every CRD has a dot.
        KindName::Declared { api_version, .. } if !split_api_version(api_version).0.contains('.') => {
            bail!("the server has no kind `{kind}` in `{api_version}`")
        }
        KindName::Declared { api_version, .. } if catalog.is_complete_for(api_version) => Ok(()),
        KindName::Declared { api_version, .. } => {
            bail!("cannot look for `{kind}`: the API `{api_version}` does not answer")
        }
        KindName::Typed(_) => bail!("the server has no kind `{kind}`"),
    }
}
