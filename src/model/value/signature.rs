//! A function's name and types, as `problem.toml` writes them.

use std::fmt;
use std::ops::Range;

use super::convention::{Convention, Part, Relation, split_relation};
use super::{Input, Type, TypeError, Value, answer};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
}

/// A function, a method or a constructor. The last returns `Void`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    /// The values that a case gives.
    pub parameters: Vec<Parameter>,
    /// The type of the answer.
    pub returns: Type,
    /// Set where the function that a solution defines has other parameters or another result than those.
    pub convention: Option<Box<Convention>>,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct SignatureError {
    /// The bytes of the signature's text that are at fault.
    pub span: Range<usize>,
    pub message: String,
}

impl Signature {
    /// A function whose nodes, if it has any, are related in no way.
    pub fn new(name: &str, parameters: Vec<Parameter>, returns: Type) -> Self {
        let plain = Self { name: name.to_owned(), parameters, returns, convention: None };
        let (parameters, result) = plain.parts();
        Self::of_parts(name, parameters, result).unwrap_or(plain)
    }

    /// An error names the part at fault, counting the result last.
    pub fn of_parts(name: &str, parameters: Vec<Part>, result: Part) -> Result<Self, (usize, String)> {
        let convention = Convention::new(parameters.clone(), result.clone())?.map(Box::new);
        let (inputs, returns) = match &convention {
            Some(convention) => (convention.inputs(), convention.answer_type()),
            None => {
                (parameters.iter().map(|part| (part.name.as_str(), part.ty.clone())).collect(), result.ty)
            }
        };
        let names = Vec::from_iter(inputs.iter().map(|(name, _)| *name));
        if let Some((_, twice)) = names.iter().enumerate().find(|(at, name)| names[..*at].contains(name)) {
            let at = parameters.iter().rposition(|part| part.name == *twice).unwrap_or(0);
            return Err((at, format!("two parameters are named `{twice}`")));
        }
        let parameters =
            inputs.into_iter().map(|(name, ty)| Parameter { name: name.to_owned(), ty }).collect();
        Ok(Self { name: name.to_owned(), parameters, returns, convention })
    }

    /// Reads `name(a: int, b: long[]) -> bool`. Without an arrow the result is `void`.
    pub fn parse(text: &str) -> Result<Self, SignatureError> {
        let fault = |part: &str, message: String| {
            let start = part.as_ptr() as usize - text.as_ptr() as usize;
            SignatureError { span: start..start + part.len(), message }
        };
        let identifier = |part: &str| {
            let mut chars = part.chars();
            let starts_well = chars.next().is_some_and(|c| c.is_ascii_alphabetic() || c == '_');
            if starts_well && chars.all(|c| c.is_ascii_alphanumeric() || c == '_') {
                Ok(part.to_owned())
            } else {
                Err(fault(part, format!("`{part}` is not a name; use letters, digits and underscores")))
            }
        };
        let part = |name: String, written: &str| {
            let (ty, relation) = split_relation(written);
            let relation =
                relation.map(|(relation, other)| Ok((relation, identifier(other)?))).transpose()?;
            Ok(Part { name, ty: ty.parse().map_err(|message| fault(ty.trim(), message))?, relation })
        };
        let shape = || fault(text, "write the signature as `name(a: int, b: int[]) -> int`".to_owned());
        let (name, rest) = text.split_once('(').ok_or_else(shape)?;
        let (list, tail) = rest.split_once(')').ok_or_else(shape)?;

        let mut entries: Vec<_> = list.split(',').map(str::trim).filter(|entry| !entry.is_empty()).collect();
        let mut parameters = Vec::new();
        for entry in &entries {
            let (name, written) = entry
                .split_once(':')
                .ok_or_else(|| fault(entry, "write each parameter as `name: type`".to_owned()))?;
            let parameter = part(identifier(name.trim())?, written)?;
            if parameter.ty == Type::Void {
                return Err(fault(entry, "a parameter cannot be void".to_owned()));
            }
            parameters.push(parameter);
        }
        let result = match tail.trim() {
            "" => Part::plain("", Type::Void),
            tail => part(
                String::new(),
                tail.strip_prefix("->").or_else(|| tail.strip_prefix('→')).ok_or_else(shape)?,
            )?,
        };
        entries.push(tail.trim());
        Self::of_parts(&identifier(name.trim())?, parameters, result)
            .map_err(|(at, message)| fault(entries[at], message))
    }

    /// The parameters and the result as they are declared.
    pub fn parts(&self) -> (Vec<Part>, Part) {
        match &self.convention {
            Some(convention) => (convention.parameters.clone(), convention.result.clone()),
            None => (
                self.parameters.iter().map(|it| Part::plain(&it.name, it.ty.clone())).collect(),
                Part::plain("", self.returns.clone()),
            ),
        }
    }

    /// The function that a solution defines. Its values are those of the call, not of a case.
    pub fn called(&self) -> Self {
        let (parameters, result) = self.parts();
        let parameters = parameters.into_iter().map(|Part { name, ty, .. }| Parameter { name, ty }).collect();
        Self { name: self.name.clone(), parameters, returns: result.ty, convention: None }
    }

    /// The two functions of a round trip.
    pub fn round_trip(&self) -> Option<[Self; 2]> {
        let inverse = self.convention.as_ref()?.result.related(Relation::UndoneBy)?;
        let (parameters, data) =
            (self.called().parameters, Parameter { name: "data".to_owned(), ty: Type::String });
        let back = Self::new(inverse, vec![data], parameters[0].ty.clone());
        Some([Self::new(&self.name, parameters, Type::String), back])
    }

    /// Whether the call can change the input at `index` in a way that the judge can read.
    pub fn can_change(&self, index: usize) -> bool {
        let Parameter { name, ty } = &self.parameters[index];
        match &self.convention {
            Some(convention) => convention.structures().iter().any(|(own, _)| own == name),
            None => ty.is_sequence(),
        }
    }

    /// The signature whose answer is the argument at `index`, after the call.
    pub(super) fn judging(&self, index: usize) -> Self {
        let mut judged = Self { returns: self.parameters[index].ty.clone(), ..self.clone() };
        if let Some(convention) = &mut judged.convention {
            convention.in_place = Some(self.parameters[index].name.clone());
            judged.returns = convention.answer_type();
        }
        judged
    }

    /// The place in an input of the value that is itself the right answer.
    pub fn own_answer(&self) -> Option<usize> {
        let name = self.convention.as_ref()?.own_answer()?;
        self.parameters.iter().position(|parameter| parameter.name == name)
    }

    /// Whether a parameter or the result is of this type, or an array of it.
    pub fn involves(&self, ty: &Type) -> bool {
        let mut types = self.parameters.iter().map(|parameter| &parameter.ty).chain([&self.returns]);
        types.any(|used| used.innermost() == ty)
    }

    /// Checks one value a parameter, as [`Type::admit`] does.
    pub fn admit(&self, arguments: Vec<Value>) -> Result<Input, TypeError> {
        let (wanted, given) = (self.parameters.len(), arguments.len());
        if wanted != given {
            return Err(TypeError::new(format!(
                "`{}` takes {}, not {given}",
                self.name,
                crate::model::units::counted(wanted as u64, "argument")
            )));
        }
        let admitted = self.parameters.iter().zip(arguments).enumerate();
        admitted
            .map(|(index, (parameter, value))| parameter.ty.admit(value).map_err(|error| error.inside(index)))
            .collect()
    }

    /// Checks an answer to `input`, which may be in the sites' own words.
    pub fn admit_answer(&self, input: &[Value], given: Value) -> Result<Value, TypeError> {
        let Some(convention) = &self.convention else { return self.returns.admit(given) };
        let read =
            given.as_str().and_then(|text| answer::read(convention, &|name| self.value(input, name), text));
        match read.unwrap_or(given) {
            Value::Null if convention.answers_with_node() => {
                Ok(if convention.result.ty == Type::ListNode { Value::Int(-1) } else { Value::Null })
            }
            value => self.returns.admit(value),
        }
    }

    pub(super) fn write_answer(&self, input: &[Value], given: &Value) -> Option<String> {
        answer::written(self.convention.as_ref()?, &|name| self.value(input, name), given)
    }

    fn value<'a>(&self, input: &'a [Value], name: &str) -> &'a Value {
        self.parameters.iter().zip(input).find(|(own, _)| own.name == name).map_or(&Value::Null, |(_, it)| it)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (parameters, result) = self.parts();
        let parameters: Vec<_> = parameters.iter().map(|part| format!("{}: {part}", part.name)).collect();
        write!(out, "{}({})", self.name, parameters.join(", "))?;
        if result.ty == Type::Void { Ok(()) } else { write!(out, " -> {result}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::parse;

    #[test]
    fn a_signature_prints_as_it_reads() {
        let signature = Signature::parse(" f( grid : char[][],k:long ) → TreeNode[]").unwrap();
        assert_eq!(signature.to_string(), "f(grid: char[][], k: long) -> TreeNode[]");
    }

    #[test]
    fn a_relation_decides_what_a_case_gives() {
        for (text, inputs) in [
            (
                "f(root: TreeNode, p: TreeNode[] in root) -> TreeNode in root",
                "root: TreeNode, p: int[] -> int",
            ),
            (
                "f(p: ParentNode in tree, q: ParentNode in tree) -> bool",
                "tree: TreeNode, p: int, q: int -> bool",
            ),
            ("f(head: ListNode cycle at pos) -> bool", "head: ListNode, pos: int -> bool"),
            ("f(node: GraphNode) -> GraphNode copy of node", "node: int[][] -> int[][]"),
            ("f(a: TreeNode, b: TreeNode copy of a) -> TreeNode in b", "a: TreeNode -> int"),
            ("f(s: char[]) -> int prefix of s", "s: char[] -> char[]"),
            ("f(root: NaryNode) -> string undone by g", "root: NaryNode -> NaryNode"),
            (
                "f(a: ListNode, b: ListNode joins a) -> ListNode in a",
                "intersectVal: int, a: ListNode, b: ListNode, skipA: int, skipB: int -> int",
            ),
        ] {
            let signature = Signature::parse(text).unwrap();
            let given: Vec<_> =
                signature.parameters.iter().map(|it| format!("{}: {}", it.name, it.ty)).collect();
            assert_eq!(format!("{} -> {}", given.join(", "), signature.returns), inputs);
            assert_eq!(signature.to_string(), text);
        }
    }

    #[test]
    fn a_fault_points_at_its_words() {
        for (text, at, said) in [
            ("f(a: int, b: strng) -> int", "strng", "did you mean `string`"),
            ("f(a: int, a: long)", "a: long", "two parameters"),
            ("f(a: int[], p: int in a)", "p: int in a", "`in` follows"),
            ("f(a: TreeNode) -> TreeNode in b", "-> TreeNode in b", "names the list or tree"),
            ("f(a: GraphNode, b: NaryNode)", "b: NaryNode", "one kind"),
            ("f(a: ListNode cycle at p, p: int)", "a: ListNode cycle at p", "not a parameter"),
            ("f(n: int) -> int prefix of n", "-> int prefix of n", "is an array"),
            ("f() -> string undone by g", "-> string undone by g", "round trip"),
        ] {
            let error = Signature::parse(text).unwrap_err();
            assert!(&text[error.span.clone()] == at && error.message.contains(said), "{text}: {error:?}");
        }
    }

    #[test]
    fn answers_are_read_and_written_in_the_words_of_the_sites() {
        let (cycle, joined) = (
            "f(h: ListNode cycle at p) -> ListNode in h",
            "f(a: ListNode, b: ListNode joins a) -> ListNode in a",
        );
        for (signature, input, worded, plain) in [
            ("f(nums1: int[]) -> int prefix of nums1", "[[5,5,6]]", "2, nums1 = [5,6,_]", "[5,6]"),
            ("f(s: char[]) -> int prefix of s", r#"[["_","_"]]"#, r#"1, s = ["_",_]"#, r#"["_"]"#),
            ("f(root: NextNode) -> NextNode", "[[4,-5,6]]", "[4,#,-5,6,#]", "[[4],[-5,6]]"),
            (cycle, "[[9,9],1]", "tail connects to node index 1", "1"),
            (cycle, "[[9,9],-1]", "no cycle", "-1"),
            (joined, "[7,[7,7],[7],1,0]", "Intersected at '7'", "1"),
            (joined, "[7,[7,7],[7],1,0]", "Intersected at '7' (index 0 of a)", "0"),
        ] {
            let (signature, input) = (Signature::parse(signature).unwrap(), parse(input).unwrap());
            let input = input.as_list().unwrap();
            for text in [worded, plain] {
                let answer = signature.admit_answer(input, Value::Str(text.to_owned())).unwrap();
                assert_eq!(answer.to_string(), plain);
                assert_eq!(signature.write_answer(input, &answer).unwrap(), worded);
            }
        }
    }

    #[test]
    fn no_text_makes_it_panic() {
        let text = "f(grid: char[][], é: ListNode, p: ListNode joins é) → ListNode in p";
        crate::model::testing::assert_survives(Signature::parse, text);
    }
}
