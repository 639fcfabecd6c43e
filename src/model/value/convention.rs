//! How the values of an input become a call, where that takes more than passing each as it is.

use std::fmt;

use super::Type;

/// The inputs that say where two lists meet, as the sites name them.
pub const SHARED_VALUE: &str = "intersectVal";
pub const SKIPS: [&str; 2] = ["skipA", "skipB"];

/// What may follow a type in a signature, before a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// One node of that list or tree.
    In,
    /// A list whose last node leads back to the position of that name.
    CycleAt,
    /// A list that may share its tail with that one.
    Joins,
    CopyOf,
    /// How many items count, at the start of that array.
    PrefixOf,
    /// Any text from which that function gets the argument back.
    UndoneBy,
}

const WORDS: [(&str, Relation); 6] = [
    ("in", Relation::In),
    ("cycle at", Relation::CycleAt),
    ("joins", Relation::Joins),
    ("copy of", Relation::CopyOf),
    ("prefix of", Relation::PrefixOf),
    ("undone by", Relation::UndoneBy),
];

/// A parameter or the result, as the solution declares it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    /// Empty for the result.
    pub name: String,
    pub ty: Type,
    pub relation: Option<(Relation, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Convention {
    pub parameters: Vec<Part>,
    pub result: Part,
    /// The kind of the nodes that go to the driver as a table, so that each keeps its identity.
    pub table: Option<Type>,
    /// The list or tree that is the answer, after the call.
    pub in_place: Option<String>,
}

/// Splits `TreeNode in root` into its type's text and the rest.
pub fn split_relation(text: &str) -> (&str, Option<(Relation, &str)>) {
    let found = WORDS.iter().find_map(|(words, relation)| {
        let (ty, name) = text.split_once(&format!(" {words} "))?;
        Some((ty, Some((*relation, name.trim()))))
    });
    found.unwrap_or((text, None))
}

impl Part {
    pub fn plain(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty, relation: None }
    }

    /// The name that it has this relation to.
    pub fn related(&self, wanted: Relation) -> Option<&str> {
        self.relation.as_ref().filter(|(relation, _)| *relation == wanted).map(|(_, name)| name.as_str())
    }

    fn needs_table(&self) -> bool {
        let is_related = self.relation.is_some() && self.ty.innermost().is_node();
        is_related || self.ty.innermost().is_site_node()
    }
}

impl Convention {
    /// None where each value is passed as it is. An error names the part at fault, counting the result last.
    pub fn new(parameters: Vec<Part>, result: Part) -> Result<Option<Self>, (usize, String)> {
        let linked = parameters.iter().chain([&result]).find(|part| part.needs_table());
        let table = linked.map(|part| part.ty.innermost().clone());
        let convention = Self { parameters, result, table, in_place: None };
        if convention.table.is_none() && convention.parts().all(|part| part.relation.is_none()) {
            return Ok(None);
        }
        let fault = convention.parts().enumerate().find_map(|(at, part)| Some((at, convention.fault(part)?)));
        fault.map_or(Ok(Some(convention)), Err)
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.parameters.iter().chain([&self.result])
    }

    fn parameter(&self, name: &str) -> Option<&Part> {
        self.parameters.iter().find(|part| part.name == name)
    }

    /// The first parameter with this relation, and the name that it has it to.
    pub fn find(&self, relation: Relation) -> Option<(&Part, &str)> {
        self.parameters.iter().find_map(|part| Some((part, part.related(relation)?)))
    }

    pub fn is_in_table(&self, ty: &Type) -> bool {
        self.table.as_ref() == Some(ty.innermost())
    }

    fn fault(&self, part: &Part) -> Option<String> {
        let (ty, is_result) = (&part.ty, part.name.is_empty());
        let need = |holds: bool, message: &str| (!holds).then(|| message.to_owned());
        if part.needs_table() && !self.is_in_table(ty) {
            return Some("a signature links nodes of one kind only".to_owned());
        }
        if self.is_in_table(ty) && ty.depth() > 0 && (is_result || part.related(Relation::In).is_none()) {
            return Some(format!("an array of these nodes is an argument, as in `{ty} in root`"));
        }
        let (relation, name) = part.relation.as_ref()?;
        let other = self.parameter(name).filter(|other| other.name != part.name);
        let is_whole = |other: &Part| other.ty == *ty.innermost() && other.related(Relation::In).is_none();
        let is_plain = |other: &Part| is_whole(other) && other.relation.is_none();
        match relation {
            Relation::In if !ty.innermost().is_tree() && *ty.innermost() != Type::ListNode => {
                Some("`in` follows ListNode or the node of a tree".to_owned())
            }
            Relation::In if is_result => need(
                other.map_or(self.structures().iter().any(|(own, _)| own == name), is_whole),
                "`in` names the list or tree that holds the node",
            ),
            Relation::In => need(
                other.map_or(*name != part.name, |other| {
                    is_whole(other) && other.related(Relation::CopyOf).is_none()
                }),
                "`in` names the list or tree that holds the node",
            ),
            Relation::CycleAt => need(
                *ty == Type::ListNode && !is_result && self.parameter(name).is_none(),
                "write a cycle as `head: ListNode cycle at pos`, where `pos` is not a parameter",
            ),
            Relation::Joins => need(
                *ty == Type::ListNode && !is_result && other.is_some_and(is_plain),
                "write a shared tail as `headA: ListNode, headB: ListNode joins headA`",
            ),
            Relation::CopyOf => need(
                ty.is_node() && other.is_some_and(is_plain),
                "`copy of` follows a node's type, and names a parameter of the same type",
            ),
            Relation::PrefixOf => need(
                is_result
                    && *ty == Type::Int
                    && other.is_some_and(|it| it.ty.depth() > 0)
                    && self.table.is_none(),
                "write a prefix as `-> int prefix of nums`, where `nums` is an array",
            ),
            Relation::UndoneBy => need(
                is_result
                    && *ty == Type::String
                    && matches!(&self.parameters[..], [only] if only.relation.is_none()),
                "write a round trip as `encode(value: TYPE) -> string undone by decode`",
            ),
        }
    }

    /// The lists and trees of the table, each with the input that it is built from. One that only an `in`
    /// names is not passed.
    pub fn structures(&self) -> Vec<(&str, &str)> {
        let mut structures = Vec::new();
        for part in self.parameters.iter().filter(|part| self.is_in_table(&part.ty)) {
            let name = part.related(Relation::In).unwrap_or(&part.name);
            if structures.iter().all(|(known, _)| *known != name) {
                structures.push((name, part.related(Relation::CopyOf).unwrap_or(name)));
            }
        }
        structures
    }

    /// The names and types of the values that a case gives, in the sites' order.
    pub fn inputs(&self) -> Vec<(&str, Type)> {
        let mut inputs: Vec<(&str, Type)> = Vec::new();
        for part in &self.parameters {
            let own = (part.name.as_str(), part.ty.written());
            match part.relation.as_ref().map(|(relation, name)| (relation, name.as_str())) {
                Some((Relation::In, host)) => {
                    if self.parameter(host).is_none() && inputs.iter().all(|(known, _)| *known != host) {
                        inputs.push((host, part.ty.innermost().written()));
                    }
                    inputs.push((own.0, (0..part.ty.depth()).fold(Type::Int, |item, _| Type::array(item))));
                }
                Some((Relation::CycleAt, position)) => inputs.extend([own, (position, Type::Int)]),
                Some((Relation::Joins, _)) => {
                    inputs.insert(0, (SHARED_VALUE, Type::Int));
                    inputs.extend([own, (SKIPS[0], Type::Int), (SKIPS[1], Type::Int)]);
                }
                Some((Relation::CopyOf, _)) => {}
                _ => inputs.push(own),
            }
        }
        inputs
    }

    /// The input that is itself the right answer, as it is for a copy or a round trip.
    pub fn own_answer(&self) -> Option<&str> {
        let undone = self.result.related(Relation::UndoneBy).map(|_| self.parameters[0].name.as_str());
        undone.or(self.result.related(Relation::CopyOf))
    }

    /// The type of the answer as it is compared. A node of a tree stands as its value, one of a list as its
    /// position, and a tree with `next` links as its levels.
    pub fn answer_type(&self) -> Type {
        let named = self.own_answer().or(self.result.related(Relation::PrefixOf));
        match named.and_then(|name| self.parameter(name)) {
            Some(part) => part.ty.written(),
            None if self.answers_with_node() => Type::Int,
            None if self.answers_with_levels() => Type::array(Type::array(Type::Int)),
            None => match (&self.in_place, &self.table) {
                (Some(_), Some(kind)) => kind.written(),
                _ => self.result.ty.written(),
            },
        }
    }

    pub fn answers_with_node(&self) -> bool {
        self.in_place.is_none() && self.result.related(Relation::In).is_some()
    }

    /// Whether the answer is all that some node of the table leads to.
    pub fn answers_with_nodes(&self) -> bool {
        self.in_place.is_some() || (self.is_in_table(&self.result.ty) && !self.answers_with_node())
    }

    pub fn answers_with_levels(&self) -> bool {
        let is_whole = self.in_place.is_some() || self.result == Part::plain("", Type::NextNode);
        self.table == Some(Type::NextNode) && is_whole
    }

    /// What every input must meet to be built at all, in the constraint language.
    pub fn implied_constraints(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for part in self.parts() {
            let (name, items) = (&part.name, "[i]".repeat(part.ty.depth()));
            match &part.relation {
                Some((Relation::In, host)) => {
                    let structures = self.structures();
                    let host = structures.iter().find(|(own, _)| own == host).map_or("", |(_, input)| input);
                    if !name.is_empty() || part.ty != Type::ListNode {
                        lines.push(format!("distinct({host}.val)"));
                    }
                    lines.extend((!name.is_empty()).then(|| format!("{name}{items} in {host}.val")));
                }
                Some((Relation::CycleAt, position)) => {
                    lines.push(format!("-1 <= {position} < nodes({name})"))
                }
                Some((Relation::Joins, first)) => {
                    let [skip, own_skip] = SKIPS;
                    lines.extend([
                        format!("0 <= {skip} <= nodes({first})"),
                        format!("0 <= {own_skip} <= nodes({name})"),
                        format!("nodes({first}) - {skip} == nodes({name}) - {own_skip}"),
                        format!("{name}[i] == {first}[i + {skip} - {own_skip}] for i >= {own_skip}"),
                        format!("-2^31 <= {SHARED_VALUE} < 2^31"),
                        format!("{first}[i] == {SHARED_VALUE} for i == {skip}"),
                        format!("if {skip} == nodes({first}) then {SHARED_VALUE} == 0"),
                    ]);
                }
                None if !name.is_empty() && part.ty == Type::GraphNode => {
                    lines.push(format!(
                        "graph({name}, {name}.length, 1, adjacency, undirected, connected, unrepeated)"
                    ));
                }
                None if !name.is_empty() && part.ty == Type::RandomNode => {
                    lines.extend([
                        format!("{name}[i].length == 2"),
                        format!("-1 <= {name}[i][1] < nodes({name})"),
                    ]);
                }
                _ => {}
            }
        }
        lines.sort();
        lines.dedup();
        lines
    }
}

/// Its type and relation.
impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.ty)?;
        let Some((relation, name)) = &self.relation else { return Ok(()) };
        let words = WORDS.iter().find(|(_, known)| known == relation).map_or("", |(words, _)| words);
        write!(out, " {words} {name}")
    }
}
