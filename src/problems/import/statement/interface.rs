//! Decides whether a statement asks for a function, a class or a program, and with which signature.

use anyhow::{Result, ensure};

use super::code::Listing;
use super::examples::Written;
use super::samples::{self, Sample};
use super::{Statement, admit, declared, infer, layout, relate, shapes};
use crate::model::value::{Interface, same_name};
use crate::problems::import::draft::Draft;
use crate::problems::import::sketch::{Access, Sketch};

impl Statement<'_> {
    pub(super) fn interface_and_examples(&self, code: &[Listing]) -> Result<Draft> {
        let samples = samples::read(self.sections);
        if self.reading.is_stdio {
            return Ok(self.program(&samples));
        }
        let is_unread_call =
            |sample: &Sample| pattern!(r#"^(\w+(\[\])* = |\[["\[])"#).is_match(&sample.input);
        let shows_stdin =
            self.calls().is_empty() && !samples.is_empty() && !samples.iter().all(is_unread_call);
        let mut sketch = self.sketch(code, shows_stdin);
        let calls = if shows_stdin { self.calls().to_vec() } else { self.read_shape(&mut sketch, code)? };
        let Some((sketch, is_declared)) = sketch else {
            ensure!(
                shows_stdin,
                "it has no signature and no example that can be read; pass --signature or --stdio, or write an \
                 example as `Input: n = 5` and `Output: 3`"
            );
            return Ok(self.program(&samples));
        };
        let mut draft = self.typed(sketch, is_declared, &calls)?;
        let as_calls = match &draft.interface {
            Interface::Function(function) if shows_stdin => {
                samples.iter().map(|it| it.as_call(function)).collect()
            }
            _ => None,
        };
        match as_calls {
            Some::<Vec<_>>(calls) => {
                draft.examples =
                    calls.into_iter().zip(samples).map(|(call, it)| (call, it.explanation)).collect();
                let note = "The samples were read as the arguments in order, each array after its length. Check them.";
                draft.notes.push(note.to_owned());
            }
            None if shows_stdin && self.reading.given.is_empty() => {
                draft = self.program(&samples);
                let note = "The samples do not spell the function's arguments in order, so this is a stdin/stdout problem.";
                draft.notes.push(note.to_owned());
            }
            None => admit::add_examples(&mut draft, &self.examples),
        }
        Ok(draft)
    }

    /// Writes what links the arguments into the sketch, or refuses it. Gives the examples as the function is called.
    fn read_shape(&self, sketch: &mut Option<(Sketch, bool)>, code: &[Listing]) -> Result<Vec<Written>> {
        let declared = sketch.as_ref().filter(|(_, is_declared)| *is_declared).map(|(sketch, _)| sketch);
        let is_typed = declared.is_some_and(|sketch| sketch.slots().all(|slot| slot.ty.is_some()));
        if declared.is_none_or(|sketch| sketch.members[0].result.relation.is_none()) {
            let listed = code.iter().flat_map(|listing| &listing.sketches);
            let offered: Vec<_> =
                self.reading.given.iter().chain(listed).chain(self.reading.hinted).collect();
            let round_trip = relate::round_trip(&self.prose, &offered, self.calls());
            *sketch = round_trip.map(|sketch| (sketch, true)).or(sketch.take());
        }
        let calls = match sketch {
            Some((sketch, is_declared)) if !sketch.is_class() => {
                relate::relate(&mut sketch.members[0], *is_declared, &self.prose, self.calls())?
            }
            _ => self.calls().to_vec(),
        };
        shapes::refuse_by_words(&self.prose, sketch.as_ref().map(|(sketch, _)| sketch), is_typed)?;
        Ok(calls)
    }

    /// The examples, if they are written as calls.
    fn calls(&self) -> &[Written] {
        let written = &self.examples.written;
        if written.iter().any(|example| example.is_call) { written } else { &[] }
    }

    /// The best signature, and whether anything declares it.
    fn sketch(&self, code: &[Listing], shows_stdin: bool) -> Option<(Sketch, bool)> {
        let (example, given) = (self.calls().first(), self.reading.given);
        if let Some(first) = given.first() {
            let sketch = declared::choose(given, example).unwrap_or_else(|| first.clone());
            return Some((self.without_helpers(sketch, true), true));
        }
        // A program's helper functions say nothing of the problem.
        let mut sketches = declared::sketches(code, self.sections, !shows_stdin);
        sketches.extend(self.reading.hinted.iter().filter(|_| !shows_stdin).cloned());
        let is_unlike = example.is_some_and(|example| relate::is_unlike_its_call(&self.prose, example));
        match declared::choose(&sketches, example.filter(|_| !is_unlike)) {
            Some(sketch) => Some((self.in_own_terms(sketch), true)),
            None => infer::skeleton(self.reading.id, self.calls()).map(|sketch| (sketch, false)),
        }
    }

    /// Keeps the methods that the examples call, and the public ones that the statement may be asking for.
    fn without_helpers(&self, mut sketch: Sketch, is_given: bool) -> Sketch {
        let called: Vec<_> = self.calls().iter().filter_map(Written::calls).flatten().collect();
        let mut methods = sketch.members.split_off(1);
        methods.retain_mut(|method| {
            if called.iter().any(|(name, _)| same_name(name, &method.name)) {
                method.access = Access::Public;
                return true;
            }
            let may_be_asked_for =
                called.is_empty() || self.prose.contains(&format!("{}(", method.name.to_lowercase()));
            match method.access {
                Access::Private => false,
                Access::Public if is_given => true,
                _ => may_be_asked_for && (is_given || method.result.ty.is_some()),
            }
        });
        sketch.members.extend(methods);
        sketch
    }

    /// A solution has parameter names and helper methods of its own; the statement's are the ones that count.
    fn in_own_terms(&self, mut sketch: Sketch) -> Sketch {
        if sketch.is_class() {
            return self.without_helpers(sketch, false);
        }
        let parameters = &mut sketch.members[0].parameters;
        let names = self.example_names(&parameters.iter().map(|slot| slot.name.as_str()).collect::<Vec<_>>());
        parameters.iter_mut().zip(names).for_each(|(slot, name)| slot.name = name);
        sketch
    }

    /// What the first example calls each of these parameters. Empty if it does not name them all.
    pub(super) fn example_names(&self, parameters: &[&str]) -> Vec<String> {
        let names = |example: &Written| {
            let places = infer::places(example, parameters)?;
            places.into_iter().map(|place| example.arguments[place].0.clone()).collect()
        };
        self.calls().first().and_then(names).unwrap_or_default()
    }

    fn typed(&self, mut sketch: Sketch, is_declared: bool, calls: &[Written]) -> Result<Draft> {
        let definitions = self.sentences.iter().flat_map(|sentence| layout::definitions(sentence));
        let lines = self.stated.iter().map(|line| self.with_powers(line).unwrap_or_else(|| line.clone()));
        let lines: Vec<_> = lines.chain(definitions.map(|found| found[0].to_owned())).collect();
        let inferred =
            infer::complete(&mut sketch, calls, &infer::Clues { prose: &self.prose, lines: &lines });
        if is_declared && !sketch.is_class() {
            let interface = sketch.interface().ok();
            let taken = || sketch.members[0].parameters.iter().map(|slot| slot.name.as_str()).collect();
            shapes::refuse_hidden_values(
                &interface.as_ref().map_or_else(taken, Interface::parameters),
                self.calls(),
            )?;
        }
        let mut draft = Draft::new(sketch.interface()?);
        if draft.interface.convention().is_some() {
            admit::refuse_unbuildable(&draft.interface, self.calls())?;
        }
        draft.has_guessed_results = sketch.members.iter().any(|member| !member.result.is_exact);
        if !is_declared {
            let note = "The signature was inferred from the examples. Check its names and types, and whether the \
                        result needs a long.";
            draft.notes.push(note.to_owned());
        } else if !inferred.is_empty() {
            draft
                .notes
                .push(format!("Types inferred from the examples and constraints: {}.", inferred.join(", ")));
        }
        Ok(draft)
    }

    fn program(&self, samples: &[Sample]) -> Draft {
        let mut draft = Draft::new(Interface::Stdio);
        draft.examples =
            samples.iter().map(|sample| (sample.as_text(), sample.explanation.clone())).collect();
        let shown = self
            .sections
            .blocks
            .iter()
            .filter(|block| block.is_sample && block.part == super::Part::Input)
            .count();
        if samples.len() < shown {
            draft.notes.push(format!("Only {} of the {shown} samples could be read.", samples.len()));
        }
        draft
    }
}
