//! The functions that expressions can call: those that Flux offers.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use cel::common::functions::Function;
use cel::common::types::{CelBool, CelString, LIST_TYPE, STRING_TYPE};
use cel::common::value::{CowVal, Val};
use cel::{DeclarationError, Env, ExecutionError, extensions};
use regex_lite::Regex;

type Answer<'b, 'v> = Result<CowVal<'b, 'v>, ExecutionError>;

pub fn environment() -> Result<Arc<Env>, ExecutionError> {
    static ENVIRONMENT: LazyLock<Result<Arc<Env>, ExecutionError>> =
        LazyLock::new(|| declare().map(Arc::new).map_err(|error| ExecutionError::function_error("declare", error)));
    ENVIRONMENT.clone()
}

fn declare() -> Result<Env, DeclarationError> {
    let mut env = Env::stdlib();
    env.add_extension(extensions::strings)?;
    env.add_extension(extensions::encoders)?;
    env.add_overload("matches", "matches", vec![STRING_TYPE, STRING_TYPE], matches)?;
    env.add_member_overload("matches", "matches_string", STRING_TYPE, vec![STRING_TYPE], matches)?;
    let sets: [(&str, Function); 3] = [
        ("sets.contains", |args| on_sets(&args, contains)),
        ("sets.equivalent", |args| on_sets(&args, |a, b| contains(a, b) && contains(b, a))),
        ("sets.intersects", |args| on_sets(&args, |a, b| b.iter().any(|item| contains(a, &[*item])))),
    ];
    for (name, function) in sets {
        env.add_overload(name, name, vec![LIST_TYPE, LIST_TYPE], function)?;
    }
    Ok(env)
}

fn contains(all: &[&dyn Val], some: &[&dyn Val]) -> bool {
    some.iter().all(|wanted| all.iter().any(|item| item.equals(*wanted)))
}

fn on_sets<'b, 'v>(args: &[CowVal<'b, 'v>], test: fn(&[&dyn Val], &[&dyn Val]) -> bool) -> Answer<'b, 'v> {
    let mut lists = args.iter().filter_map(|list| list.as_iterable()).map(|list| {
        let mut items = list.iter();
        std::iter::from_fn(move || items.next()).collect::<Vec<_>>()
    });
    let (a, b) = lists.next().zip(lists.next()).ok_or(ExecutionError::MissingArgumentOrTarget)?;
    Ok(CowVal::owned(CelBool::from(test(&a, &b))))
}

/// The crate's own `matches` compiles its pattern on every call, with an engine as large as the rest of the component.
fn matches<'b, 'v>(args: Vec<CowVal<'b, 'v>>) -> Answer<'b, 'v> {
    const REMEMBERED: usize = 32;
    thread_local! {
        static RECENT: RefCell<Vec<Regex>> = const { RefCell::new(Vec::new()) };
    }
    let mut strings = args.iter().filter_map(|arg| arg.downcast_ref::<CelString<'_>>()).map(CelString::inner);
    let (text, pattern) = strings.next().zip(strings.next()).ok_or(ExecutionError::MissingArgumentOrTarget)?;
    let found = RECENT.with_borrow_mut(|recent| {
        if let Some(regex) = recent.iter().find(|regex| regex.as_str() == pattern) {
            return Ok(regex.is_match(text));
        }
        let regex = Regex::new(pattern).map_err(|error| ExecutionError::function_error("matches", error))?;
        let found = regex.is_match(text);
        recent.truncate(REMEMBERED - 1);
        recent.insert(0, regex);
        Ok::<_, ExecutionError>(found)
    });
    Ok(CowVal::owned(CelBool::from(found?)))
}
