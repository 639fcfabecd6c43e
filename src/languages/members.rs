//! Pairs what a file declares with what the problem asks for, for languages that declare their types.

use super::{BuildError, Declared, Entry, Function, Source};
use crate::model::value::{Interface, Signature, Type};

/// The function, or a class's constructor or method, that stands for one signature.
pub struct Member<'a> {
    /// None for a constructor that the file leaves to the language.
    pub function: Option<&'a Function>,
    pub signature: &'a Signature,
}

impl Member<'_> {
    /// Each argument's declaration and its type in the problem.
    pub fn arguments(&self) -> impl Iterator<Item = (&Declared, &Type)> {
        let declared = self.function.into_iter().flat_map(|function| &function.parameters);
        declared.zip(self.signature.parameters.iter().map(|parameter| &parameter.ty))
    }

    /// The type of the result, or of the argument that an in-place problem judges.
    pub fn answer_type(&self, in_place: Option<usize>) -> &Type {
        let changed = in_place.and_then(|index| self.signature.parameters.get(index));
        changed.map_or(&self.signature.returns, |parameter| &parameter.ty)
    }

    /// The compile error for a function that a driver cannot call.
    pub fn misfit(&self, source: &Source, reason: &str) -> BuildError {
        let (line, name) = self.function.map_or((1, &self.signature.name), |own| (own.line, &own.name));
        BuildError::Compile(format!(
            "{}:{line}: `{name}` cannot take the problem's arguments: {reason}\nThe problem asks for {}",
            source.name, self.signature
        ))
    }
}

/// The members in the order of their indices on the wire, once their declared types are seen to fit.
pub fn members<'a>(
    source: &Source,
    interface: &'a Interface,
    entry: &'a Entry,
) -> Result<Vec<Member<'a>>, BuildError> {
    let members: Vec<Member> = match (interface, entry) {
        (Interface::Function(signature), Entry::Function(function)) => {
            vec![Member { function: Some(function), signature }]
        }
        (Interface::Class(class), Entry::Class { constructor, methods, .. }) => {
            let functions = std::iter::once(constructor.as_ref()).chain(methods.iter().map(Some));
            functions
                .zip(class.members())
                .map(|(function, signature)| Member { function, signature })
                .collect()
        }
        _ => {
            return Err(
                anyhow::anyhow!("`{}` is not of the kind that the problem asks for", entry.name()).into()
            );
        }
    };
    for member in &members {
        if member.function.is_none() && !member.signature.parameters.is_empty() {
            return Err(member.misfit(source, "the class has no constructor for them"));
        }
        let is_misfit =
            |(own, given): &(&Declared, &Type)| own.ty.as_ref().is_some_and(|own| !holds(own, given));
        if let Some((own, given)) = member.arguments().find(is_misfit) {
            let reason = format!("`{}` is declared as `{}`, and is passed {given}", own.name, own.text);
            return Err(member.misfit(source, &reason));
        }
    }
    Ok(members)
}

/// Whether a driver can pass a value of the `given` type to a parameter of the `own` type.
fn holds(own: &Type, given: &Type) -> bool {
    use Type::{Array, Bool, Char, Double, Int, Long, String};
    match (own, given) {
        (Array(own), Array(given)) => holds(own, given),
        (Int | Long | Double, Int | Long) | (Int | Long | String, Char) | (Int | Long, Bool) => true,
        (String, Array(item)) | (Array(item), String) => **item == Char,
        _ => own == given,
    }
}
