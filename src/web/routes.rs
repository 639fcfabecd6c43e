//! Each route under `/api/`: its arguments, and the use case that it calls. `docs/routes.md` describes them.

use anyhow::{Result, ensure};
use axum::http::{Method, StatusCode};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::arguments::Arguments;
use super::document::document;
use super::refusal::Refusal;
use crate::app::{self, Context, Fields, Heading, ProblemFilter, Selection, Submission};
use crate::judging::stress::StressOptions;
use crate::model::did_you_mean;
use crate::practice::Moment;
use crate::practice::mock::MockOptions;
use Kind::{Change, Job, Read};

pub struct Route {
    pub kind: Kind,
    name: &'static str,
    pub call: fn(&Context, &Arguments) -> Result<Json>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A GET, which changes nothing.
    Read,
    Change,
    /// A POST whose events are sent as they happen.
    Job,
}

static ROUTES: &[Route] = &[
    route(Read, "workspace", |context, _| answer(app::overview(context)?)),
    route(Read, "problems", problems),
    route(Read, "next", |context, it| answer(app::next(context, it.optional::<String>("plan")?.as_deref())?)),
    route(Read, "stats", |context, _| answer(app::stats(context)?)),
    route(Read, "activity", |context, _| Ok(json!({ "submits": app::activity(context)? }))),
    route(Read, "problem", |context, it| {
        with_document(
            app::workbench(context, &it.id()?, it.optional("pictures")?.unwrap_or(false))?,
            "statement",
        )
    }),
    route(Change, "hint", |context, it| answer(app::hint(context, &it.id()?, false)?)),
    route(Change, "editorial", |context, it| with_document(app::editorial(context, &it.id()?)?, "editorial")),
    route(Change, "solutions", |context, it| {
        Ok(json!({ "solutions": app::model_solutions(context, &it.id()?)? }))
    }),
    route(Read, "attempt", |context, it| answer(app::open_attempt(context, &it.all()?)?)),
    route(Change, "attempt", |context, it| {
        let (text, base) = (it.one::<String>("text")?, it.optional::<String>("base")?);
        answer(app::save_attempt(context, &it.all()?, &text, base.as_deref())?)
    }),
    route(Change, "attempt/reset", |context, it| answer(app::reset_attempt(context, &it.all()?)?)),
    route(Read, "submits", |context, it| {
        Ok(json!({ "submits": app::submits(context, it.optional::<String>("id")?.as_deref())? }))
    }),
    route(Read, "submitted", |context, it| answer(app::submitted(context, it.optional("number")?)?)),
    route(Read, "changes", |context, it| {
        answer(app::changes(context, it.optional("from")?, it.optional("to")?)?)
    }),
    route(Read, "cases", |context, it| Ok(json!({ "cases": app::open_cases(context, &it.id()?)? }))),
    route(Change, "input", |context, it| answer(app::check_input(context, &it.id()?, &it.one("values")?)?)),
    route(Change, "cases/add", |context, it| answer(app::save_case(context, &it.id()?, &it.all()?, None)?)),
    route(Change, "cases/edit", |context, it| {
        answer(app::save_case(context, &it.id()?, &it.all()?, Some(&it.one("was")?))?)
    }),
    route(Change, "cases/delete", |context, it| {
        Ok(json!({ "place": app::delete_case(context, &it.id()?, &it.one("values")?)? }))
    }),
    route(Job, "run", run),
    route(Job, "submit", |context, it| answer(app::submit(context, &submission(context, it)?, 0))),
    route(Job, "stress", stress),
    route(Job, "profile", |context, it| {
        app::profile(context, &submission(context, it)?).map_or_else(answer, answer)
    }),
    route(Read, "mock", |context, _| Ok(json!({ "latest": app::latest_mock(context)? }))),
    route(Change, "mock/begin", begin_mock),
    route(Job, "mock/finish", |context, _| answer(app::finish_mock(context)?)),
    route(Change, "new", |context, it| {
        let pasted = app::paste(context, &it.all()?)?;
        Ok(json!({ "created": pasted.created, "problem": with_document(pasted.problem, "statement")? }))
    }),
    route(Change, "unread", |context, it| {
        let constraints: Vec<String> = it.one("constraints")?;
        answer(app::unread(context, &it.id()?, it.optional("line")?, Some(constraints[..].into()))?)
    }),
    route(Job, "reference", |context, it| {
        answer(app::attach_pasted(context, &it.id()?, &it.all()?, it.one("brute")?)?)
    }),
];

const fn route(kind: Kind, name: &'static str, call: fn(&Context, &Arguments) -> Result<Json>) -> Route {
    Route { kind, name, call }
}

pub fn find(method: &Method, name: &str) -> Result<&'static Route, Refusal> {
    let method_of = |route: &Route| if route.kind == Read { Method::GET } else { Method::POST };
    let mut named = ROUTES.iter().filter(|route| route.name == name);
    named.clone().find(|route| method_of(route) == method).ok_or_else(|| match named.next() {
        Some(route) => {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, format!("/api/{name} takes a {}", method_of(route)))
        }
        None => {
            let suggestion = did_you_mean(name, ROUTES.iter().map(|route| route.name));
            Refusal::new(StatusCode::NOT_FOUND, format!("there is no such route{suggestion}"))
        }
    })
}

fn problems(context: &Context, it: &Arguments) -> Result<Json> {
    let words = it.optional::<String>("words")?.filter(|words| !words.trim().is_empty());
    answer(app::list(
        context,
        &ProblemFilter { words, plan: it.optional("plan")?, ..ProblemFilter::default() },
    )?)
}

fn run(context: &Context, it: &Arguments) -> Result<Json> {
    let typed = it.optional::<Fields>("values")?.unwrap_or_default().typed(it.optional("expected")?);
    let selection = Selection { typed, path: None, number: it.optional("case")? };
    answer(app::run(context, &submission(context, it)?, &selection))
}

fn stress(context: &Context, it: &Arguments) -> Result<Json> {
    // Each press of the button is a new hunt.
    let (time, seed) = (it.time("seconds", 's')?, Moment::now().0);
    let options = StressOptions { count: None, time, all: false, narrowing: Vec::new(), seed };
    answer(app::stress(context, &submission(context, it)?, &options, None, None))
}

fn begin_mock(context: &Context, it: &Arguments) -> Result<Json> {
    let options = MockOptions {
        problems: it.optional("problems")?.unwrap_or_default(),
        plan: it.optional("plan")?,
        preset: it.optional("preset")?,
        count: it.optional("count")?,
        length: it.time("minutes", 'm')?,
        tags: it.optional("tags")?.unwrap_or_default(),
        difficulties: it.optional("difficulties")?.unwrap_or_default(),
        seed: Moment::now().0,
    };
    ensure!(options.count != Some(0), "a mock needs a problem; ask for one or more");
    answer(app::begin_mock(context, &options, it.optional::<String>("language")?.as_deref(), Heading::Title)?)
}

fn submission(context: &Context, it: &Arguments) -> Result<Submission> {
    app::submission_of(context, &it.all()?)
}

fn answer(value: impl Serialize) -> Result<Json> {
    Ok(serde_json::to_value(value)?)
}

/// Adds the Markdown of the field `source` as a tree.
fn with_document(value: impl Serialize, source: &str) -> Result<Json> {
    let mut answer = answer(value)?;
    answer["document"] = json!(document(answer[source].as_str().unwrap_or_default()));
    Ok(answer)
}
