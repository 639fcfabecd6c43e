//! Settles the lines of a statement that only describe the shape which its signature already has.

use super::Statement;
use super::phrases::PHRASES;
use super::shapes::{Restated, SHAPES};
use crate::model::value::Relation;
use crate::model::{Class, Interface, Signature, Type};
use crate::problems::import::draft::{Draft, Why};

/// Those of `all` that are about this signature.
fn about(all: &'static [Restated], interface: &Interface) -> impl Iterator<Item = &'static Restated> + use<> {
    let signature = interface.convention().map(|_| interface.signatures()[0].to_string()).unwrap_or_default();
    all.iter().filter(move |restated| restated.with.is_match(&signature))
}

impl Statement<'_> {
    /// Adds the constraints that such lines stand for.
    pub(super) fn restate(&mut self, interface: &Interface) {
        let Some(first) = interface.parameters().first().copied() else { return };
        for Restated { says, constraint, .. } in about(&SHAPES.respelled, interface) {
            let spelling = constraint.as_deref().unwrap_or_default().replace('@', first);
            self.stated.iter_mut().for_each(|line| *line = says.replace(line, &spelling).into_owned());
        }
        let said = format!("{} {}", self.prose, self.stated.join(" "));
        let lines = about(&SHAPES.restated, interface)
            .filter(|it| it.says.is_match(&said))
            .flat_map(|it| &it.constraint);
        self.stated.extend(lines.map(|line| line.replace('@', first)));
    }

    pub(super) fn settle_restated(&self, draft: &mut Draft) {
        let settled: Vec<_> = about(&SHAPES.restated, &draft.interface).collect();
        let is_open = |why: &Why| !matches!(why, Why::Power(_));
        draft.unread.retain(|it| !is_open(&it.why) || settled.iter().all(|own| !own.says.is_match(&it.text)));
        if let Interface::Class(class) = &draft.interface {
            draft.comparison.random = self.random_methods(class);
        }
        let explanations = draft.examples.iter().flat_map(|(_, explanation)| explanation);
        let mut texts = explanations.chain([&self.prose]);
        if draft.interface.convention().is_some_and(|it| it.result.related(Relation::PrefixOf).is_some())
            && texts.any(|text| SHAPES.wording.free_prefix.is_match(text))
        {
            draft.comparison.unordered = vec![1];
        }
    }

    /// The methods whose own descriptions say that they answer at random.
    fn random_methods(&self, class: &Class) -> Vec<String> {
        let (mut described, mut random) = (None, Vec::new());
        for sentence in &self.sentences {
            let opens = |member: &&Signature| {
                pattern!(r"^(?:[\w<>\[\]]+ )?(\w+) ?\(")
                    .captures(sentence)
                    .is_some_and(|it| it[1] == member.name)
            };
            described = class.members().find(opens).or(described);
            let method =
                described.filter(|it| it.returns != Type::Void && PHRASES.answer.random.is_match(sentence));
            random.extend(method.map(|it| it.name.clone()));
        }
        random.dedup();
        random
    }
}
