//! All that a surface needs to set a problem before the user, and the choices that the workspace offers.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;

use super::context::Context;
use super::show::{ProblemView, view};
use crate::model::Interface;
use crate::practice::mock::Preset;
use crate::problems::{Difficulty, Plan};

#[derive(Serialize)]
pub struct Overview {
    pub root: PathBuf,
    pub languages: Vec<LanguageChoice>,
    /// The one that a starter would be in.
    pub language: &'static str,
    pub plans: Vec<Plan>,
    pub presets: Vec<PresetChoice>,
}

#[derive(Serialize)]
pub struct LanguageChoice {
    pub name: &'static str,
    pub extension: &'static str,
}

#[derive(Serialize)]
pub struct PresetChoice {
    pub name: Preset,
    pub difficulties: &'static [Difficulty],
    pub minutes: u64,
}

#[derive(Serialize)]
pub struct Workbench {
    #[serde(flatten)]
    pub view: ProblemView,
    pub parameters: Vec<Field>,
    /// Those seen so far.
    pub hints: Vec<String>,
    pub total_hints: usize,
    pub has_editorial: bool,
    /// Whether anything can answer an input that is not listed.
    pub has_answers: bool,
    pub bundled: bool,
    pub in_mock: bool,
}

#[derive(Serialize)]
pub struct Field {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: String,
}

pub fn overview(context: &Context) -> Result<Overview> {
    let app = context.open(None)?;
    let (workspace, settings) = (&app.workspace, &app.environment.settings);
    // A language and its variant share one attempt, so the page offers one of them.
    let usual = settings.languages.iter().filter(|known| std::ptr::eq(settings.usual(known), *known));
    let languages = usual.map(|known| known.language);
    let plans = workspace.plan_names()?.into_iter().map(|name| workspace.plan(&name));
    let preset =
        |&name: &Preset| PresetChoice { name, difficulties: name.difficulties(), minutes: name.minutes() };
    Ok(Overview {
        root: workspace.root.clone(),
        languages: languages
            .filter(|it| it.starter.is_some())
            .map(|it| LanguageChoice { name: it.name, extension: it.extensions[0] })
            .collect(),
        language: app.starter_language(None)?.language.name,
        plans: plans.filter_map(|plan| plan.map_err(|error| app.warn(error)).ok()).collect(),
        presets: Preset::value_variants().iter().map(preset).collect(),
    })
}

pub fn workbench(context: &Context, id: &str, with_pictures: bool) -> Result<Workbench> {
    let app = context.open(None)?;
    let (problem, in_mock) = (app.workspace.load(id)?, app.secrecy.covers(id));
    let types = match &problem.interface {
        Interface::Function(function) => function.parameters.iter().map(|it| it.ty.to_string()).collect(),
        Interface::Class(_) => vec!["string[]".to_owned(), "any[][]".to_owned()],
        Interface::Stdio => vec!["text".to_owned()],
    };
    let fields = problem.interface.parameters().into_iter().zip(types);
    let hints = if in_mock { &[] } else { problem.hints.as_slice() };
    Ok(Workbench {
        view: view(&app, &problem, with_pictures)?,
        parameters: fields.map(|(name, ty)| Field { name: name.to_owned(), ty }).collect(),
        hints: hints.iter().take(app.history().progress(id).hints_seen).cloned().collect(),
        total_hints: hints.len(),
        has_editorial: !in_mock && problem.editorial()?.is_some(),
        has_answers: problem.has_answers(),
        bundled: problem.is_bundled(),
        in_mock,
    })
}
