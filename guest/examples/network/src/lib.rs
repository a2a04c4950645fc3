//! A composition function: it composes a VPC, and a subnet once AWS has given the VPC its id.

use kverdict_guest::about;
use kverdict_guest::composite::{self, Composite, Engine, Error, Options, Policy, Report, Value};
use kverdict_guest::types::{Fault, Timestamp};

const EC2: &str = "ec2.aws.m.upbound.io/v1beta1";

struct Network;

impl Policy for Network {
    fn compose(&self, xr: &mut Composite<'_>) -> Result<(), Error> {
        xr.set_engine(Engine::Status);
        let region =
            xr.spec().and_then(|spec| spec.get("region")).ok_or_else(|| Error::new("spec.region is missing"))?;

        let vpc = xr.add("vpc", EC2, "VPC");
        let settings = Value::object([("region", region.clone()), ("cidrBlock", "10.0.0.0/16".into())]);
        vpc.desired_mut().set(&["spec", "forProvider"], settings)?;

        // Crossplane deletes what is no longer desired, so a subnet keeps its id while the VPC reports none.
        let kept = xr.observed_resource("subnet").and_then(|it| it.object()?.at(&["spec", "forProvider", "vpcId"]));
        let Some(id) = xr.resource("vpc").and_then(|vpc| vpc.status()?.at(&["atProvider", "id"])).or(kept) else {
            // Otherwise a ready VPC would be all there is to wait for.
            xr.set_ready(Some(false));
            xr.normal("WaitingForVPC", "The subnet needs the VPC's id");
            return Ok(());
        };

        let settings = Value::object([("region", region), ("cidrBlock", "10.0.1.0/24".into()), ("vpcId", id.clone())]);
        xr.add("subnet", EC2, "Subnet").desired_mut().set(&["spec", "forProvider"], settings)?;
        xr.set_status("vpcId", id)
    }
}

impl composite::Guest for Network {
    fn run(request: Vec<u8>, options: Options, now: Timestamp) -> Result<Report, Fault> {
        composite::run_with(&Network, &request, &options, now)
    }
}

impl about::Guest for Network {
    fn describe() -> about::Info {
        about::Info { name: env!("CARGO_PKG_NAME").into(), version: env!("CARGO_PKG_VERSION").into() }
    }
}

kverdict_guest::export! {
    Network: about, composite;
}
