//! What a problem asks a solution to provide: a function, a class or a program.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Convention, Input, Signature, Type, TypeError, Value, did_you_mean, notation};

/// A class to implement. Its input is `[calls, arguments]`, the constructor first, and its answer
/// holds one result a call.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Class {
    pub constructor: Signature,
    pub methods: Vec<Signature>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Interface {
    Function(Signature),
    Class(Class),
    /// The input is one `Bytes` for stdin, and the answer is the `Bytes` of stdout.
    Stdio,
}

/// An input that can be shown without its problem. In JSON it is an object of the parameters, or the text of stdin.
#[derive(Debug, Clone)]
pub struct NamedInput {
    pub interface: Interface,
    /// Shared, since a failure is passed on by copy and its input may be huge.
    pub values: Arc<Input>,
}

impl Interface {
    /// The names of an input's values, in order.
    pub fn parameters(&self) -> Vec<&str> {
        match self {
            Self::Function(function) => function.parameters.iter().map(|p| p.name.as_str()).collect(),
            Self::Class(_) => vec!["calls", "arguments"],
            Self::Stdio => vec!["input"],
        }
    }

    /// An input as `n=4 nums=[1,2,…`, short enough to sit inside a message.
    pub fn brief(&self, input: &[Value]) -> String {
        let assignments =
            self.parameters().into_iter().zip(input).map(|(name, value)| format!("{name}={}", value.brief()));
        assignments.collect::<Vec<_>>().join(" ")
    }

    /// The interface as answers are typed: an in-place function returns the argument that is judged.
    pub fn judging(&self, in_place: Option<usize>) -> Self {
        match (self, in_place) {
            (Self::Function(function), Some(index)) => Self::Function(function.judging(index)),
            _ => self.clone(),
        }
    }

    pub fn convention(&self) -> Option<&Convention> {
        if let Self::Function(function) = self { function.convention.as_deref() } else { None }
    }

    /// The function or the class as a solution defines it. A round trip is a class of two methods.
    pub fn defined(&self) -> Self {
        let Self::Function(function) = self else { return self.clone() };
        match function.round_trip() {
            Some(halves) => Self::Class(Class {
                constructor: Signature::new("Codec", Vec::new(), Type::Void),
                methods: halves.iter().map(Signature::called).collect(),
            }),
            None => Self::Function(function.called()),
        }
    }

    /// Checks one value for each of [`Self::parameters`], as [`Type::admit`] does.
    pub fn admit(&self, mut values: Vec<Value>) -> Result<Input, TypeError> {
        match self {
            Self::Function(function) => function.admit(values),
            Self::Class(class) if values.len() == 2 => class.admit(values.remove(0), values.remove(0)),
            _ => Err(TypeError::new("it is not [calls, arguments]")),
        }
    }

    pub fn named(&self, values: Input) -> NamedInput {
        NamedInput { interface: self.clone(), values: values.into() }
    }

    /// The function, or the constructor and then the methods.
    pub fn signatures(&self) -> Vec<&Signature> {
        match self {
            Self::Function(function) => vec![function],
            Self::Class(class) => class.members().collect(),
            Self::Stdio => Vec::new(),
        }
    }

    /// The function's or the class's name.
    pub fn name(&self) -> Option<&str> {
        self.signatures().first().map(|first| first.name.as_str())
    }
}

impl NamedInput {
    pub fn brief(&self) -> String {
        self.interface.brief(&self.values)
    }

    /// An answer to it in the sites' words, where those differ from the usual notation and are short.
    pub fn worded(&self, answer: &Value) -> Option<String> {
        let Interface::Function(function) = &self.interface else { return None };
        function.write_answer(&self.values, answer).filter(|text| text.len() <= 120)
    }
}

impl Serialize for NamedInput {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.interface {
            Interface::Stdio => self.values.first().serialize(out),
            _ => out.collect_map(self.interface.parameters().into_iter().zip(self.values.iter())),
        }
    }
}

impl Class {
    /// The constructor or method of that name.
    pub fn member(&self, name: &str) -> Option<&Signature> {
        self.members().find(|member| member.name == name)
    }

    /// The constructor, then the methods.
    pub fn members(&self) -> impl Iterator<Item = &Signature> {
        std::iter::once(&self.constructor).chain(&self.methods)
    }

    /// The calls of a valid input, each with its arguments.
    pub fn calls<'a>(&'a self, input: &'a [Value]) -> impl Iterator<Item = (&'a Signature, &'a [Value])> {
        let column = |index: usize| input.get(index).and_then(Value::as_list).unwrap_or_default();
        column(0)
            .iter()
            .zip(column(1))
            .map_while(|(name, arguments)| Some((self.member(name.as_str()?)?, arguments.as_list()?)))
    }

    /// Checks a sequence of calls from a case file, as [`Type::admit`] checks a value.
    pub fn admit(&self, calls: Value, arguments: Value) -> Result<Input, TypeError> {
        let names = Type::array(Type::String).admit(calls)?;
        let (listed, arguments) = (names.as_list().unwrap_or_default(), untyped_list(arguments)?);
        if listed.len() != arguments.len() {
            let (calls, lists) = (listed.len(), arguments.len());
            return Err(TypeError::new(format!("there are {calls} calls but {lists} lists of arguments")));
        }
        let constructor = self.constructor.name.as_str();
        if listed.iter().rposition(|name| name.as_str() == Some(constructor)) != Some(0) {
            return Err(TypeError::new(format!(
                "the first call, and only the first, must be `{constructor}`"
            )));
        }
        let admitted = listed.iter().zip(arguments).enumerate().map(|(index, (name, given))| {
            self.admit_call(name.as_str().unwrap_or_default(), given).map_err(|error| error.inside(index))
        });
        let arguments = Value::List(admitted.collect::<Result<_, _>>()?);
        Ok(vec![names, arguments])
    }

    fn admit_call(&self, name: &str, given: Value) -> Result<Value, TypeError> {
        let member = self.member(name).ok_or_else(|| {
            let suggestion = did_you_mean(name, self.members().map(|member| member.name.as_str()));
            TypeError::new(format!("the class has no method `{name}`{suggestion}"))
        })?;
        member.admit(untyped_list(given)?).map(Value::List)
    }

    /// Checks the expected results of `input`'s calls.
    pub fn admit_results(&self, input: &[Value], results: Value) -> Result<Value, TypeError> {
        let (results, calls) = (untyped_list(results)?, self.calls(input).count());
        if results.len() != calls {
            return Err(TypeError::new(format!("there are {calls} calls but {} results", results.len())));
        }
        let admitted = self.calls(input).zip(results).enumerate().map(|(index, ((member, _), result))| {
            member.returns.admit(result).map_err(|error| error.inside(index))
        });
        admitted.collect::<Result<_, _>>().map(Value::List)
    }
}

fn untyped_list(value: Value) -> Result<Vec<Value>, TypeError> {
    let value = match value {
        Value::Str(text) => {
            notation::parse(&text).map_err(|error| TypeError::new(format!("expected a list, but {error}")))?
        }
        other => other,
    };
    match value {
        Value::List(items) => Ok(items),
        other => Err(TypeError::new(format!("expected an array, got {}", other.kind()))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_are_held_to_the_methods() {
        let class = Class {
            constructor: Signature::parse("Stack()").unwrap(),
            methods: vec![Signature::parse("push(x: int)").unwrap()],
        };
        let admit = |calls: &str, arguments: &str| {
            let admitted = class.admit(Value::Str(calls.into()), Value::Str(arguments.into()));
            admitted.map_err(|error| error.to_string())
        };
        assert!(admit(r#"["Stack","push"]"#, "[[],[1]]").is_ok());
        assert!(admit(r#"["push"]"#, "[[1]]").unwrap_err().contains("first call"));
        assert_eq!(
            admit(r#"["Stack","push"]"#, "[[],[]]").unwrap_err(),
            "at [1]: `push` takes 1 argument, not 0"
        );
    }
}
