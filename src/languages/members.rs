//! Pairs what a file declares with what the problem asks for. Every driver is made from these pairs.

use super::{BuildError, Declared, Entry, Function, Job, Reply, Source, Target};
use crate::model::{Signature, Type};

/// The function, or a class's constructor or method, that stands for one signature.
pub struct Member<'a> {
    /// None for a constructor that the file leaves to the language.
    pub function: Option<&'a Function>,
    pub signature: &'a Signature,
    pub reply: Reply,
    pub source: &'a Source,
}

impl Member<'_> {
    /// Each argument's declaration and its type in the problem.
    pub fn arguments(&self) -> impl Iterator<Item = (&Declared, &Type)> {
        let declared = self.function.into_iter().flat_map(|function| &function.parameters);
        declared.zip(self.signature.parameters.iter().map(|parameter| &parameter.ty))
    }

    /// The type of the result, or of the argument that an in-place problem judges.
    pub fn answer_type(&self) -> &Type {
        let changed = self.reply.in_place.and_then(|index| self.signature.parameters.get(index));
        changed.map_or(&self.signature.returns, |parameter| &parameter.ty)
    }

    /// The compile error for a function that a driver cannot call.
    pub fn mismatch(&self, reason: &str) -> BuildError {
        let (line, name) = self.function.map_or((1, &self.signature.name), |own| (own.line, &own.name));
        BuildError::Compile(format!(
            "{}:{line}: `{name}` cannot take the problem's arguments: {reason}\nThe problem asks for {}",
            self.source.name, self.signature
        ))
    }
}

/// The members in the order of their indices on the wire. A program has none.
pub fn members<'a>(job: &Job<'a>) -> Vec<Member<'a>> {
    let Target::Driver { interface, entry, reply } = *job.target else { return Vec::new() };
    let functions = match entry {
        Entry::Function(function) => vec![Some(function)],
        Entry::Class { constructor, methods, .. } => {
            std::iter::once(constructor.as_ref()).chain(methods.iter().map(Some)).collect()
        }
    };
    let member = |(function, signature)| Member { function, signature, reply, source: job.source };
    functions.into_iter().zip(interface.signatures()).map(member).collect()
}

/// The members, once their declared types are seen to fit.
pub fn checked_members<'a>(job: &Job<'a>) -> Result<Vec<Member<'a>>, BuildError> {
    let members = members(job);
    for member in &members {
        if member.function.is_none() && !member.signature.parameters.is_empty() {
            return Err(member.mismatch("the class has no constructor for them"));
        }
        let is_mismatch =
            |(own, given): &(&Declared, &Type)| own.ty.as_ref().is_some_and(|own| !holds(own, given));
        if let Some((own, given)) = member.arguments().find(is_mismatch) {
            let reason = format!("`{}` is declared as `{}`, and is passed {given}", own.name, own.text);
            return Err(member.mismatch(&reason));
        }
    }
    Ok(members)
}

/// Whether a driver can pass a value of the `given` type to a parameter of the `own` type.
pub fn holds(own: &Type, given: &Type) -> bool {
    use Type::{Array, Bool, Char, Double, Int, Long, String};
    match (own, given) {
        (Array(own), Array(given)) => holds(own, given),
        (Int | Long | Double, Int | Long) | (Int | Long | String, Char) | (Int | Long, Bool) => true,
        (String, Array(item)) | (Array(item), String) => **item == Char,
        _ => own == given,
    }
}
