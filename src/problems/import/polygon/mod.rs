//! A Polygon package whose tests are present. Its generators and scripts are never run.

mod programs;
mod statement;
mod testset;
mod xml;

use std::time::Duration;

use anyhow::{Context, Result};
use roxmltree::Document;

use super::Buildable;
use super::draft::Draft;
use super::tree::Tree;
use crate::model::Interface;
use xml::Element;

pub const SPEC: &str = "problem.xml";

struct Package<'a> {
    tree: &'a Tree,
    buildable: Buildable<'a>,
    root: Element<'a>,
}

pub fn read(tree: &Tree, buildable: Buildable) -> Result<Draft> {
    let (text, shown) = (tree.text(SPEC)?, tree.shown(SPEC));
    let document = Document::parse(&text).with_context(|| format!("cannot read {shown}"))?;
    let package = Package { tree, buildable, root: Element::root(&document, &shown) };
    let (root, mut draft) = (package.root, Draft::new(Interface::Stdio));
    let judging = root.require("judging")?;
    let tags: Vec<_> = root.all("tags/tag").filter_map(|tag| tag.attribute("value")).collect();
    let has_several_runs = judging.attribute("run-count").is_some_and(|count| count != "1");
    tree.refuse(has_several_runs || tags.contains(&"run-twice"), "two runs a test")?;
    let has_grader =
        root.all("files/resources/file/assets/asset").any(|it| it.attribute("name") == Some("solution"));
    tree.refuse(has_grader, "a grader to build with each solution")?;

    let named = judging.all("testset").find(|testset| testset.attribute("name") == Some("tests"));
    let testset = named.map_or_else(|| judging.require("testset"), Ok)?;
    draft.limits.time = Some(Duration::from_millis(testset.count("time-limit", 1..=3_600_000)?));
    draft.limits.memory = Some(testset.count("memory-limit", 1 << 20..=1 << 40)?);
    draft.limits.same_for_all_languages = true;
    draft.tags = tags.into_iter().map(str::to_owned).collect();

    package.read_checker_and_interactor(&mut draft)?;
    if !draft.channels.is_interactive {
        draft.name_files(["input-file", "output-file"].map(|name| judging.attribute(name)));
    }
    package.read_statement(&mut draft)?;
    let main = package.read_solutions(&mut draft);
    let in_percent = judging.attribute("treat-points-from-checker-as-percent") == Some("true");
    draft.comparison.full_score = (in_percent && draft.channels.is_interactive).then_some(100.0);
    if !package.read_tests(&mut draft, testset)? {
        draft.reference = Some(main.with_context(|| {
            format!(
                "{} lacks some answers, and its main solution cannot run here; get the full package",
                tree.shown("")
            )
        })?);
        draft.notes.push("Some tests have no answers, so the main solution gives them.".to_owned());
    }
    if root.all("assets/scorer").next().is_some() {
        draft.notes.push("The package's scorer is not run: points are added up by group.".to_owned());
    }
    Ok(draft)
}
