//! `kverdict serve`: every policy over HTTP.

mod admission;
mod endpoint;
mod problem;
mod query;
mod routes;
mod sides;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};
use kverdict_host::types::Outcome;
use kverdict_input::Reading;

use self::admission::Admission;
pub use self::endpoint::Endpoint;
use crate::flags;
use crate::service::{self, ServiceFlags, http, log};
use crate::sources::LimitFlags;

pub const EXAMPLE: &str = "Example:\n  kverdict serve --rules rules.yaml &\n  \
    kubectl get deploy -o json | curl --data-binary @- http://127.0.0.1:8080/v1/status";

#[derive(Args)]
pub struct Serve {
    /// Where to listen: HOST:PORT, or :PORT for every interface
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Serve /metrics, /healthz and /readyz here as well, where no policy can be called
    #[arg(long, value_name = "ADDR")]
    metrics_address: Option<String>,
    /// Your own rules for status. They are reloaded when the file changes, as the component is
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Refuse a component that lacks one of these policies, even before it has been called
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', value_parser = PossibleValuesParser::new(Endpoint::names()))]
    require: Vec<String>,
    #[command(flatten)]
    limits: ServerLimits,
    #[command(flatten, next_help_heading = "Limits")]
    input: LimitFlags,
    #[command(flatten)]
    service: ServiceFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct ServerLimits {
    /// The largest request body
    #[arg(long, value_name = "SIZE", default_value = "32MiB", value_parser = flags::bytes)]
    max_body: usize,
    /// How many calls run at once; the others wait their turn
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..))]
    max_concurrency: u16,
    /// How many connections are open at once
    #[arg(long, value_name = "N", default_value_t = http::Limits::default().connections)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    max_connections: u16,
    /// How long a client has to send its headers, to send its body and to read the answer [default: 30s]
    #[arg(long, value_name = "DURATION", value_parser = timeout)]
    client_timeout: Option<Duration>,
    /// How long a request may wait for its turn
    #[arg(long, value_name = "DURATION", default_value = "10s", value_parser = timeout)]
    queue_timeout: Duration,
    /// How long requests in flight may take after SIGTERM [default: 20s]
    #[arg(long, value_name = "DURATION", value_parser = timeout)]
    drain_timeout: Option<Duration>,
}

/// The timers add it to the present time, which must not overflow.
fn timeout(text: &str) -> Result<Duration> {
    Ok(flags::duration(text)?.min(Duration::from_secs(u32::MAX.into())))
}

impl ServerLimits {
    fn http(&self) -> http::Limits {
        let defaults = http::Limits::default();
        http::Limits {
            connections: self.max_connections,
            client_timeout: self.client_timeout.unwrap_or(defaults.client_timeout),
            drain_timeout: self.drain_timeout.unwrap_or(defaults.drain_timeout),
        }
    }
}

impl Serve {
    pub fn run(&self) -> Result<Outcome> {
        let required: Vec<&str> = self.require.iter().map(String::as_str).collect();
        let service = self.service.start(self.rules.as_deref(), &required)?;
        let routes = routes::routes(&service, Admission::new(&self.limits), self.input.reader(Reading::Objects));
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            let (stop, listener) = (service::stop_signal()?, http::bind(&self.listen).await?);
            service.listen(self.metrics_address.as_deref()).await?;
            log(format_args!("listening on http://{}", listener.local_addr()?));
            http::serve(listener, routes, self.limits.http(), stop).await;
            Ok(Outcome::Ready)
        });
        // A call whose client has gone is not waited for.
        runtime.shutdown_background();
        served
    }
}
