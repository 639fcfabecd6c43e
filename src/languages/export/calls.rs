//! The calls that one input stands for, with their arguments and what to print after each.

use minijinja::context;

use super::literal::Speller;
use super::nodes::word;
use crate::languages::members::Member;
use crate::languages::types::{Node, node};
use crate::languages::{Declared, Function};
use crate::model::value::{LinkedCall, Part};
use crate::model::{Interface, Signature, Type, Value};

/// The names that the templates use beside the arguments' variables.
const TAKEN: &str = "answer answerSize answerRows answerColumns data instance nodes example main null None nil \
    fmt len print console string vector cout printf putchar malloc calloc System";

pub struct Calls<'a> {
    speller: Speller<'a>,
    members: &'a [Member<'a>],
    interface: &'a Interface,
    input: &'a [Value],
    linked: Option<LinkedCall<'a>>,
}

impl<'a> Calls<'a> {
    pub fn new(
        speller: Speller<'a>,
        members: &'a [Member],
        interface: &'a Interface,
        input: &'a [Value],
    ) -> Self {
        let linked = interface.convention().and_then(|convention| LinkedCall::new(convention, input));
        Self { speller, members, interface, input, linked }
    }

    /// The nodes that must keep their identity.
    pub fn table(&self) -> Option<(&'static Node, &LinkedCall<'a>)> {
        self.members.first()?.reply.table.zip(self.linked.as_ref())
    }

    pub fn all(&self) -> Vec<minijinja::Value> {
        match (self.interface, self.members) {
            (_, []) => Vec::new(),
            (Interface::Class(class), _) => {
                let call = |(number, (called, arguments)): (usize, (&Signature, _))| {
                    let index = class.members().position(|member| member.name == called.name).unwrap_or(0);
                    self.call(index, arguments, &number.to_string(), "answer")
                };
                class.calls(self.input).enumerate().map(call).collect()
            }
            (_, [_]) => vec![self.call(0, &self.arguments(), "", "answer")],
            _ => vec![self.call(0, &self.arguments(), "", "data"), self.call(1, &[], "", "answer")],
        }
    }

    /// Those of a function. A node of the table is its index.
    fn arguments(&self) -> Vec<Value> {
        let (Some(convention), Some(linked)) = (self.interface.convention(), &self.linked) else {
            return self.input.to_vec();
        };
        let value = |part: &Part| match convention.is_in_table(&part.ty) {
            true => linked.argument(part),
            false => linked.input(&part.name).clone(),
        };
        convention.parameters.iter().map(value).collect()
    }

    /// `suffix` keeps the variables of a class's calls apart. With no `values`, the call gets the `data` of a round trip.
    fn call(&self, index: usize, values: &[Value], suffix: &str, result: &str) -> minijinja::Value {
        let (member, unnamed) = (&self.members[index], Function::default());
        let (function, signature) = (member.function.unwrap_or(&unnamed), member.signature);
        let is_class = matches!(self.interface, Interface::Class(_));
        let is_constructor = is_class && index == 0;
        let mut arguments = Vec::new();
        for (position, parameter) in signature.parameters.iter().enumerate() {
            let own = function.parameters.get(position).cloned().unwrap_or_default();
            let (ty, declared) = self.speller.held_as(&own, &parameter.ty);
            let value = values.get(position).map(|value| self.speller.spell(value, &ty, &declared, false));
            // A reference must have something to refer to.
            let is_named = !is_class || ty.is_sequence() || declared.contains('&');
            let name = value.as_ref().filter(|_| is_named).map(|_| self.variable(&parameter.name) + suffix);
            let rows = values.get(position).and_then(Value::as_list).unwrap_or_default();
            let length = |value: &Value| {
                value.as_list().map_or_else(|| value.as_bytes().map_or(0, <[u8]>::len), <[_]>::len)
            };
            arguments.push(context! {
                text => name.clone().or(value.clone()).unwrap_or_else(|| "data".to_owned()),
                name,
                value,
                type => declared,
                is_variadic => own.text.contains("..."),
                is_answer => member.reply.in_place == Some(position) && self.linked.is_none(),
                count => values.get(position).map_or(0, length),
                rows => rows.iter().map(length).collect::<Vec<_>>(),
            });
        }

        let is_judged =
            self.changed().is_none() && member.reply.in_place.is_none() || member.reply.with_result;
        let returns = is_judged && !is_constructor && signature.returns != Type::Void;
        let name = returns.then(|| format!("{result}{suffix}"));
        let mut shown = Vec::from_iter(name.as_ref().map(|name| {
            let convention = self.interface.convention().filter(|own| own.answers_with_node());
            let form = if signature.returns == Type::ListNode { "index" } else { "value" };
            self.shown(name, &function.result, &signature.returns, convention.map_or("whole", |_| form), None)
        }));
        if let Some((node, ty)) = self.changed() {
            let declared = Declared::default();
            shown.push(self.shown(&self.speller.spell(&node, ty, "", false), &declared, ty, "whole", None));
        } else if let Some(position) = member.reply.in_place {
            let (parameter, own) = (&signature.parameters[position], function.parameters.get(position));
            let (name, own) = (self.variable(&parameter.name), own.cloned().unwrap_or_default());
            shown.push(self.shown(&name, &own, &parameter.ty, "whole", Some(position)));
        }
        context! {
            member => index,
            name => function.symbol.as_str(),
            owners => function.owners.clone(),
            is_constructor,
            is_method => is_class && index > 0,
            needs_instance => function.needs_instance,
            arguments,
            result => name,
            result_type => self.speller.held_as(&function.result, &signature.returns).1,
            suffix,
            shown,
        }
    }

    /// The first node of the list or tree that is judged after the call.
    fn changed(&self) -> Option<(Value, &Type)> {
        let convention = self.interface.convention()?;
        let (name, ty) = convention.in_place.as_ref().zip(convention.table.as_ref())?;
        Some((self.linked.as_ref()?.argument(&Part::plain(name, ty.clone())), ty))
    }

    /// Of a node, `form` asks for the `whole` structure, its `value`, or its `index` in the table.
    fn shown(
        &self,
        text: &str,
        own: &Declared,
        given: &Type,
        form: &str,
        argument: Option<usize>,
    ) -> minijinja::Value {
        let ty =
            if *given.innermost() == Type::Bool { given.clone() } else { self.speller.held_as(own, given).0 };
        let word = node(ty.innermost()).map(word);
        context! { text, form, argument, depth => ty.depth(), item => ty.innermost().to_string(), word }
    }

    fn variable(&self, parameter: &str) -> String {
        let name = self.speller.starter.identifier(parameter);
        let mut functions = self.members.iter().filter_map(|member| member.function);
        let is_taken = TAKEN.split_whitespace().any(|taken| taken == name)
            || functions.any(|function| function.symbol == name || function.owners.contains(&name));
        if is_taken { name + "_" } else { name }
    }
}
