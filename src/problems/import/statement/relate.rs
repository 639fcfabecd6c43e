//! Recognises linked nodes, prefixes and round trips, and writes them into a function's sketch.

use anyhow::Result;

use super::examples::Written;
use super::shapes::{SHAPES, refuse};
use crate::model::value::{Relation, SHARED_VALUE, SKIPS, Type, Value, same_name};
use crate::problems::import::sketch::{Member, Sketch, Slot};

const CYCLE: &str = "pos";
const ROUND_TRIPS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];

/// The first function of a round trip, if the code that is `offered` has both, or the prose asks for them.
pub fn round_trip(prose: &str, offered: &[&Sketch], examples: &[Written]) -> Option<Sketch> {
    let returns_input = |example: &Written| matches!(&example.arguments[..], [(_, only)] if Some(only) == example.answer.as_ref());
    if !examples.iter().all(returns_input) {
        return None;
    }
    let member = |name: &str| {
        offered
            .iter()
            .flat_map(|it| &it.members)
            .find(|it| same_name(&it.name, name) && it.parameters.len() == 1)
    };
    let declared =
        ROUND_TRIPS.iter().find_map(|[there, back]| member(back).and(member(there)).zip(Some(back)));
    let ([there, back], mut parameter) = match declared {
        Some((first, back)) => ([first.name.to_lowercase(), (*back).to_owned()], first.parameters[0].clone()),
        None if SHAPES.wording.round_trip.is_match(prose) => {
            let name = examples.first()?.arguments[0].0.as_deref().unwrap_or("value");
            (ROUND_TRIPS[usize::from(!prose.contains("serializ"))].map(str::to_owned), Slot::untyped(name))
        }
        None => return None,
    };
    if parameter.ty.is_none() && examples.is_empty() && prose.contains("binary") {
        parameter.ty = Some(Type::TreeNode);
    }
    let result = Slot { relation: Some((Relation::UndoneBy, back)), ..Slot::exact("", Type::String) };
    Some(Sketch { members: vec![Member::new(&there, vec![parameter], result)] })
}

/// Whether the example's values match the function's parameters neither in name nor in number.
pub fn is_unlike_its_call(prose: &str, example: &Written) -> bool {
    example.argument(SHARED_VALUE).is_some() || SHAPES.wording.copied_argument.is_match(prose)
}

/// Types and relates the slots that are nodes, or the length of a prefix. Gives the examples with the values
/// that the function is passed, in its order, from which the other types can be inferred.
pub fn relate(
    function: &mut Member,
    is_declared: bool,
    prose: &str,
    examples: &[Written],
) -> Result<Vec<Written>> {
    let mut examples = examples.to_vec();
    let is_told = |slot: &Slot| slot.relation.is_some() || slot.ty.as_ref().is_some_and(Type::is_site_node);
    let is_round_trip = matches!(function.result.relation, Some((Relation::UndoneBy, _)));
    if function.parameters.iter().any(is_told) || (is_told(&function.result) && !is_round_trip) {
        return Ok(examples);
    }
    let mut task = Task { function, prose, examples: &mut examples };
    if is_round_trip {
        task.kind();
        return Ok(examples);
    }
    task.cycle(is_declared)?;
    task.shared_tail(is_declared);
    task.kind();
    task.single_nodes(is_declared);
    task.copy();
    task.prefix();
    Ok(examples)
}

fn named_kind(prose: &str) -> Option<Type> {
    SHAPES.node.iter().find(|kind| kind.prose.is_match(prose))?.r#type.parse().ok()
}

/// A function, with what the statement says and shows of it.
struct Task<'a> {
    function: &'a mut Member,
    /// In lower case.
    prose: &'a str,
    examples: &'a mut [Written],
}

impl Slot {
    fn set(&mut self, ty: Type, relation: Option<(Relation, &str)>) {
        (self.ty, self.is_exact) = (Some(ty), true);
        self.relation = relation.map(|(relation, name)| (relation, name.to_owned()));
    }

    fn is_untyped(&self) -> bool {
        self.ty.is_none() && self.written.trim().is_empty()
    }

    fn is_node(&self) -> bool {
        self.ty
            .as_ref()
            .map_or(pattern!(r"\b_?Node\b").is_match(&self.written), |ty| ty.innermost().is_node())
    }
}

impl Task<'_> {
    fn gives(&self, name: &str) -> bool {
        self.examples.first().is_some_and(|it| it.argument(name).is_some())
    }

    fn takes(&self, name: &str) -> bool {
        self.function.parameters.iter().any(|slot| slot.name == name)
    }

    /// Takes the values that only describe the nodes out of the call.
    fn hide(&mut self, names: &[&str]) {
        self.function.parameters.retain(|slot| !names.contains(&slot.name.as_str()));
        for example in self.examples.iter_mut() {
            example.arguments.retain(|(name, _)| !names.contains(&name.as_deref().unwrap_or_default()));
        }
    }

    /// The examples' values for the parameter at `index`.
    fn values(&self, index: usize) -> impl Iterator<Item = &Value> {
        let count = self.function.parameters.len();
        let whole = self.examples.iter().filter(move |it| it.arguments.len() == count);
        whole.map(move |example| {
            let name = &self.function.parameters[index].name;
            example.argument(name).unwrap_or(&example.arguments[index].1)
        })
    }

    fn answers(&self) -> impl Iterator<Item = &Value> {
        self.examples.iter().filter_map(|example| example.answer.as_ref())
    }

    fn cycle(&mut self, is_declared: bool) -> Result<()> {
        let wording = &SHAPES.wording;
        let is_of_list =
            pattern!(r"linked[ -]list").is_match(self.prose) && wording.cycle.is_match(self.prose);
        if !is_of_list || !self.gives(CYCLE) || (is_declared && self.takes(CYCLE)) {
            return Ok(());
        }
        let says_none = |it: &Written| it.argument(CYCLE) == Some(&Value::Int(-1));
        if !wording.cycle_from_zero.is_match(self.prose) && !self.examples.iter().any(says_none) {
            return refuse("a cycle whose position does not count from 0");
        }
        self.hide(&[CYCLE]);
        let answers_in_words = self.answers().next().is_none();
        let Member { parameters, result, .. } = &mut *self.function;
        let Some(head) = parameters.first_mut() else { return Ok(()) };
        head.set(Type::ListNode, Some((Relation::CycleAt, CYCLE)));
        if result.is_node() || (result.is_untyped() && answers_in_words) {
            result.set(Type::ListNode, Some((Relation::In, &head.name)));
        }
        Ok(())
    }

    fn shared_tail(&mut self, is_declared: bool) {
        let hidden = [SHARED_VALUE, SKIPS[0], SKIPS[1]];
        if !hidden.iter().all(|name| self.gives(name)) || (is_declared && self.takes(SHARED_VALUE)) {
            return;
        }
        self.hide(&hidden);
        if let [first, second] = &mut self.function.parameters[..] {
            first.set(Type::ListNode, None);
            second.set(Type::ListNode, Some((Relation::Joins, &first.name)));
            self.function.result.set(Type::ListNode, Some((Relation::In, &first.name)));
        }
    }

    /// Says which kind `Node` is, and which untyped slots are of it.
    fn kind(&mut self) {
        let Some(kind) = named_kind(self.prose) else { return };
        let is_of_kind = |(index, slot): (usize, &Slot)| {
            let is_named_so = pattern!(r"^(root|head|node|tree|graph|adj\w*)$").is_match(&slot.name);
            let looks_so = is_named_so && self.values(index).all(|value| value.as_list().is_some());
            slot.ty.is_none() && (slot.is_node() || (slot.is_untyped() && looks_so))
        };
        let chosen: Vec<_> = self.function.parameters.iter().enumerate().map(is_of_kind).collect();
        let returns_nodes = kind == Type::NextNode || SHAPES.wording.copy.is_match(self.prose);
        let Member { parameters, result, .. } = &mut *self.function;
        for (slot, _) in parameters.iter_mut().zip(&chosen).filter(|(_, is_chosen)| **is_chosen) {
            let is_array = pattern!(r"(?i)list\b|vec|\[\]").is_match(&slot.written);
            slot.set(if is_array { Type::array(kind.clone()) } else { kind.clone() }, None);
        }
        if chosen.contains(&true)
            && result.ty.is_none()
            && (result.is_node() || (result.is_untyped() && returns_nodes))
        {
            result.set(kind, None);
        }
    }

    /// Finds the arguments, and the result, for which the examples give one node's value.
    fn single_nodes(&mut self, is_declared: bool) {
        let wording = &SHAPES.wording;
        let Some(first) = self.examples.first() else { return };
        let (given, taken) = (first.arguments.len(), self.function.parameters.len());
        let Some((host, Value::List(_))) = first.arguments.first() else { return };
        let host = host.clone().unwrap_or_else(|| "root".to_owned());
        let is_hidden = is_declared && given == taken + 1 && !self.takes(&host);
        let has_copy = given + 1 == taken && wording.copied_argument.is_match(self.prose);
        let mut examples = self.examples.to_vec();
        for example in examples.iter_mut().filter(|it| it.arguments.len() == given) {
            match (is_hidden, has_copy) {
                (true, _) => drop(example.arguments.remove(0)),
                (_, true) => example.arguments.insert(1, (None, example.arguments[0].1.clone())),
                _ => {}
            }
        }
        let called = Task { function: self.function, prose: self.prose, examples: &mut examples };
        let is_single = |(index, slot): &(usize, &Slot)| {
            let depth = slot.ty.as_ref().map_or(0, Type::depth);
            let is_value = |value: &Value| match value.as_list() {
                Some(items) if depth == 1 => items.iter().any(|item| item.as_int().is_some()),
                _ => value.as_int().is_some(),
            };
            let is_named_so = pattern!(r"^([pqu]|node|target|leaf)$").is_match(&slot.name);
            let may_be =
                slot.is_node() || (slot.is_untyped() && is_named_so && wording.one_node.is_match(self.prose));
            may_be && called.values(*index).next().is_some_and(is_value)
        };
        let singles: Vec<_> =
            called.function.parameters.iter().enumerate().filter(is_single).map(|(at, _)| at).collect();
        let is_value = self.answers().next().is_some()
            && self.answers().all(|it| matches!(it, Value::Int(_) | Value::Null));
        let is_list = pattern!(r"linked[ -]list").is_match(self.prose);
        let Member { parameters, result, .. } = &mut *self.function;
        let returns_one = is_value
            && result.relation.is_none()
            && (result.is_node()
                || (result.is_untyped()
                    && !singles.is_empty()
                    && wording.answer_is_node.is_match(self.prose)));
        if singles.is_empty() && !(returns_one && parameters.first().is_some_and(Slot::is_node)) {
            return;
        }
        let declared =
            parameters.iter().flat_map(|slot| &slot.ty).map(Type::innermost).find(|ty| ty.is_node()).cloned();
        let kind = declared.or_else(|| named_kind(self.prose)).unwrap_or(if is_list {
            Type::ListNode
        } else {
            Type::TreeNode
        });
        let host = if is_hidden { host } else { parameters[0].name.clone() };
        parameters[0].set(kind.clone(), None);
        for slot in
            parameters.iter_mut().enumerate().filter(|(at, _)| singles.contains(at)).map(|(_, slot)| slot)
        {
            let is_array = slot.ty.as_ref().is_some_and(|ty| ty.depth() == 1);
            slot.set(
                if is_array { Type::array(kind.clone()) } else { kind.clone() },
                Some((Relation::In, &host)),
            );
        }
        if has_copy {
            parameters[1].set(kind.clone(), Some((Relation::CopyOf, &host)));
        }
        if returns_one {
            result.set(kind, Some((Relation::In, if has_copy { &parameters[1].name } else { &host })));
        } else if result.is_untyped() && is_hidden && !self.prose.contains("return ") {
            result.set(Type::Void, None);
        }
        self.examples.clone_from_slice(&examples);
    }

    fn copy(&mut self) {
        let is_same = self.values(0).zip(self.answers()).all(|(value, answer)| value == answer);
        let Member { parameters, result, .. } = &mut *self.function;
        if let [only] = &parameters[..]
            && let Some(ty) = only.ty.clone().filter(|ty| ty.is_node() && result.ty.as_ref() == Some(ty))
            && result.relation.is_none()
            && is_same
            && SHAPES.wording.copy.is_match(self.prose)
        {
            result.set(ty, Some((Relation::CopyOf, &only.name)));
        }
    }

    fn prefix(&mut self) {
        let shows_array = |it: &Written| pattern!(r"^(Return )?\d+\b[^\[]*[=:] \[").is_match(&it.output);
        let is_counted = |it: &Written| matches!(it.answer, Some(Value::Int(_)) | None);
        let is_said = !self.examples.is_empty()
            && self.examples.iter().all(is_counted)
            && SHAPES.wording.prefix.is_match(self.prose);
        let is_array =
            |&index: &usize| self.values(index).next().is_some_and(|value| value.as_list().is_some());
        let array = (0..self.function.parameters.len()).find(is_array);
        if let Some(index) = array.filter(|_| is_said || self.examples.iter().any(shows_array)) {
            let name = self.function.parameters[index].name.clone();
            self.function.result.set(Type::Int, Some((Relation::PrefixOf, &name)));
        }
    }
}
