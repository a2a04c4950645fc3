//! The general rules: a custom kind, judged by the conventions that it follows.

mod signals;

use kverdict_json::{Json, Type};

use self::signals::{Example, Sign, Signals};
use super::condition::{Condition, Truth};
use super::default::Generations;
use super::finding::Finding;
use super::trace::{Decision, Trace};
use super::{Profile, Status};
use crate::object::Object;

const NO_STATUS: &str = "No status yet. If this kind never gets one, give it a rule with `current: \"true\"`";

pub fn decide<'a>(
    object: &Object<'a>,
    generations: Generations,
    annotations: Json<'a>,
    trace: &mut Trace<'a>,
) -> Decision<'a> {
    use Sign::*;
    use Status::{Failed, Progressing, Suspended, Unknown};

    let [suspend, suspended, paused, replicas] = object.spec.pick(["suspend", "suspended", "paused", "replicas"]);
    let switch = [suspend, suspended, paused].into_iter().find(|switch| switch.is_true());
    let switch = switch.or_else(|| {
        annotations.members().find(|(key, value)| key.ends_with("/paused") && value.is("true")).map(|(_, value)| value)
    });
    trace.check(
        "Is it told to pause?",
        &[],
        switch.map(|switch| Finding::suspended("Suspended", format!("{} is true", switch.path())).because(switch)),
    )?;

    let signals = &Signals::gather(object, generations.current);
    let first = |signs: &[Sign], status| {
        signs.iter().find_map(|&sign| signals.get(sign)).map(|example| finding(example, status, object.status))
    };
    trace.check("Is the status empty?", &[], signals.is_blank.then(|| Finding::progressing("NoStatus", NO_STATUS)))?;
    generations.check(&object.kind, trace)?;
    let lead =
        signals.get(Ready).or(signals.get(Available)).and_then(|lead| Condition::read(lead.value, Profile::Default));
    let old = lead
        .clone()
        .or_else(|| Condition::read(signals.get(OldCondition)?.value, Profile::Default))
        .filter(|condition| condition.is_old(generations.current));
    trace.check(
        "Are the conditions for another generation?",
        &[],
        old.map(|old| {
            Finding::stale(&object.kind, generations.current.unwrap_or(0), old.observed().unwrap_or(0))
                .because(old.json)
        }),
    )?;
    let leads = lead.as_ref().is_some_and(|lead| lead.truth == Truth::True);
    let unless_led = |sign, status| if leads { None } else { first(&[sign], status) };

    trace.check("Is Stalled True?", &[], first(&[Stalled], Failed))?;
    trace.check("Is Reconciling True?", &[], first(&[Reconciling], Progressing))?;
    trace.check("Does it say that it is paused?", &[], first(&[PauseCondition, PauseMainState], Suspended))?;
    trace.check(
        "Does it report a failure?",
        &[],
        first(&[WatchedFailing, BadCondition, ErrorText, BadState], Failed)
            .or_else(|| unless_led(OtherFailing, Failed)),
    )?;
    let waiting = lead.as_ref().filter(|_| !leads).map(|lead| lead.finding(Progressing));
    trace.check(
        "Is it at work?",
        &[],
        waiting.or_else(|| first(&[BusyCondition, BusyState, FalseFlag], Progressing)),
    )?;
    let [have, ready, available, updated] =
        object.status.pick(["replicas", "readyReplicas", "availableReplicas", "updatedReplicas"]).map(Json::as_i64);
    let want = replicas.as_i64().or(have);
    let short = [ready, available, updated].into_iter().flatten().find(|&count| Some(count) < want);
    trace.check(
        "Are replicas missing?",
        &[],
        short.map(|count| Finding::progressing("LessReplicas", format!("Replicas: {count}/{}", want.unwrap_or(0)))),
    )?;
    trace.check(
        "Is a condition False?",
        &[],
        first(&[WatchedFalse], Progressing).or_else(|| unless_led(OtherFalse, Progressing)),
    )?;
    if !signals.has(GoodMainState) {
        trace.check(
            "Is a condition Unknown?",
            &[],
            first(&[WatchedUnknown], Progressing).or_else(|| unless_led(OtherUnknown, Progressing)),
        )?;
    }
    trace.check(
        "Does it say that it is ready?",
        &[],
        lead.map(|lead| lead.finding(Status::Ready)).or_else(|| first(&[GoodMainState], Status::Ready)),
    )?;
    trace.check("Is it in a state with no known meaning?", &[], first(&[MainState], Unknown))?;
    let side = || first(&[GoodSideState], Status::Ready).filter(|_| !signals.has(AnyCondition));
    let counted = || want.zip(ready).map(|(want, ready)| Finding::ready(format!("Ready: {ready}/{want}")));
    trace.check(
        "Is there a lesser sign that it is ready?",
        &[],
        first(&[GoodCondition, TrueFlag], Status::Ready).or_else(side).or_else(counted),
    )?;
    trace.check(
        "Are there conditions?",
        &[],
        signals
            .has(AnyCondition)
            .then(|| Finding::progressing("NoReadyCondition", "No condition says that it is ready")),
    )?;
    trace.otherwise(&[], Finding::unknown("NoSignal", "Nothing in the status says whether it is ready"))
}

fn finding<'a>(Example { key, value }: Example<'a>, status: Status, holder: Json<'a>) -> Finding<'a> {
    if let Some(condition) = Condition::read(value, Profile::Default) {
        return condition.finding(status);
    }
    let text = if value.json_type() == Type::String { value.text() } else { value.raw().into() };
    Finding::quoting(status, holder, "State", || [key, " is ", &text].concat()).because(value)
}
