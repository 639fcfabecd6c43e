//! One call whose nodes keep their identity: the table that it is given, and the answer in what comes back.

use super::convention::{Convention, Part, Relation, SKIPS};
use super::nodes::{NONE, Table};
use super::{Type, Value};

pub struct LinkedCall<'a> {
    convention: &'a Convention,
    kind: &'a Type,
    inputs: Vec<(&'a str, &'a Value)>,
    pub table: Table,
    /// The nodes of each list or tree, in the order of its notation.
    structures: Vec<(&'a str, Vec<i64>)>,
}

/// What a driver says that the function returned.
pub enum Returned {
    /// An index into the table that comes back.
    Node(i64),
    Value(Value),
}

impl<'a> LinkedCall<'a> {
    /// None if the convention has no table.
    pub fn new(convention: &'a Convention, input: &'a [Value]) -> Option<Self> {
        let (kind, names) =
            (convention.table.as_ref()?, convention.inputs().into_iter().map(|(name, _)| name));
        let inputs = names.zip(input).collect();
        let mut call = Self { convention, kind, inputs, table: Table::default(), structures: Vec::new() };
        for (name, source) in convention.structures() {
            let nodes = call.table.add(kind, call.input(source));
            call.structures.push((name, nodes.map(|node| node as i64).collect()));
        }
        for part in &convention.parameters {
            let (own, position) = (call.nodes(&part.name).to_vec(), |name| call.input(name).as_int());
            let position =
                |name| position(name).and_then(|it| usize::try_from(it).ok()).unwrap_or(usize::MAX);
            let (kept, tail) = match &part.relation {
                Some((Relation::CycleAt, name)) => (own.len(), own.get(position(name)..)),
                Some((Relation::Joins, name)) => {
                    (position(SKIPS[1]), call.nodes(name).get(position(SKIPS[0])..))
                }
                _ => continue,
            };
            let (mut own, tail) = (own[..kept.min(own.len())].to_vec(), tail.unwrap_or_default().to_vec());
            if let Some(&last) = own.last() {
                call.table.0[last as usize].links[0] = tail.first().copied().unwrap_or(NONE);
            }
            if part.related(Relation::Joins).is_some() {
                // The second list's own copy of the tail stays in the table, where nothing leads to it.
                own.extend(tail);
                call.structures.retain(|(name, _)| *name != part.name);
                call.structures.push((&part.name, own));
            }
        }
        Some(call)
    }

    pub fn input(&self, name: &str) -> &'a Value {
        self.inputs.iter().find(|(own, _)| *own == name).map_or(&Value::Null, |(_, value)| value)
    }

    fn nodes(&self, name: &str) -> &[i64] {
        self.structures.iter().find(|(own, _)| *own == name).map_or(&[], |(_, nodes)| nodes)
    }

    fn first(&self, name: &str) -> i64 {
        self.nodes(name).first().copied().unwrap_or(NONE)
    }

    /// An argument of the table's kind, with an index in place of each node.
    pub fn argument(&self, part: &Part) -> Value {
        let Some(host) = part.related(Relation::In) else { return Value::Int(self.first(&part.name)) };
        let mut by_value: Vec<_> =
            self.nodes(host).iter().map(|&node| (self.table.0[node as usize].value, node)).collect();
        by_value.sort_unstable();
        let find = |wanted: &Value| {
            let at = by_value.binary_search_by_key(&wanted.as_int(), |(value, _)| Some(*value));
            Value::Int(at.map_or(NONE, |at| by_value[at].1))
        };
        match self.input(&part.name) {
            Value::List(values) => Value::List(values.iter().map(find).collect()),
            value => find(value),
        }
    }

    /// The lists and trees that the call must leave as they are.
    fn protected(&self) -> Vec<&str> {
        let joined =
            self.convention.find(Relation::Joins).map(|(part, first)| vec![first, part.name.as_str()]);
        joined.unwrap_or_else(|| Vec::from_iter(self.convention.result.related(Relation::CopyOf)))
    }

    /// The nodes from which the driver walks after the call, beside the result.
    pub fn watched(&self) -> Vec<i64> {
        let names = self.protected().into_iter().chain(self.convention.in_place.as_deref());
        names.map(|name| self.first(name)).filter(|&node| node != NONE).collect()
    }

    /// The answer, given the nodes that the result and the watched ones lead to `after` the call.
    pub fn answer(&self, returned: Returned, after: &Table) -> Value {
        self.read(returned, after).unwrap_or_else(Value::Other)
    }

    fn read(&self, returned: Returned, after: &Table) -> Result<Value, String> {
        let (convention, result) = (self.convention, &self.convention.result);
        let mut places = vec![NONE; self.table.0.len()];
        for (node, place) in after.0.iter().zip(0..) {
            usize::try_from(node.origin)
                .ok()
                .and_then(|at| places.get_mut(at))
                .into_iter()
                .for_each(|it| *it = place);
        }
        let place = |node: i64| usize::try_from(node).map_or(NONE, |at| places[at]);
        let root = match (&convention.in_place, returned) {
            (Some(name), _) => place(self.first(name)),
            (None, Returned::Value(value)) if !convention.is_in_table(&result.ty) => {
                return self.check_unchanged(after, &place).map(|()| value);
            }
            (None, Returned::Node(_)) if !convention.is_in_table(&result.ty) => {
                return Err("a node".to_owned());
            }
            (None, Returned::Node(node)) => node,
            (None, Returned::Value(Value::Null)) => NONE,
            // Where there are no nodes, the sites take an empty array too.
            (None, Returned::Value(Value::List(items))) if items.is_empty() => NONE,
            (None, Returned::Value(Value::Other(description))) => return Err(description),
            (None, Returned::Value(value)) => return Err(format!("{}, which is not a node", value.brief())),
        };
        if let Some(name) = result.related(Relation::CopyOf) {
            let reached = after.reached(root, 0..usize::MAX)?;
            if let Some(node) =
                reached.iter().filter_map(|&node| after.get(node)).find(|it| it.origin != NONE)
            {
                return Err(format!("a copy that shares the node of the value {} with `{name}`", node.value));
            }
        }
        self.check_unchanged(after, &place)?;
        match result.related(Relation::In).filter(|_| convention.answers_with_node()) {
            Some(host) => self.identify(host, root, after),
            None if convention.answers_with_levels() => after.levels(root),
            None => after.written(self.kind, root),
        }
    }

    fn identify(&self, host: &str, node: i64, after: &Table) -> Result<Value, String> {
        let is_list = *self.kind == Type::ListNode;
        let Some(node) = after.get(node) else {
            return Ok(if is_list { Value::Int(NONE) } else { Value::Null });
        };
        match self.nodes(host).iter().position(|&own| own == node.origin) {
            Some(position) if is_list => Ok(Value::Int(position as i64)),
            Some(_) => Ok(Value::Int(self.table.0[node.origin as usize].value)),
            None if node.origin == NONE => Err(format!("a new node, not one of `{host}`")),
            None => Err(format!("a node of the value {} that is not in `{host}`", node.value)),
        }
    }

    fn check_unchanged(&self, after: &Table, place: &dyn Fn(i64) -> i64) -> Result<(), String> {
        for name in self.protected() {
            for &node in self.nodes(name) {
                // One that is no longer reached was cut off by a change to another.
                let (before, Some(now)) = (&self.table.0[node as usize], after.get(place(node))) else {
                    continue;
                };
                let origin = |&link: &i64| {
                    after.get(link).map_or(link, |it| if it.origin == NONE { i64::MAX } else { it.origin })
                };
                let origins: Vec<_> = now.links.iter().map(origin).collect();
                let link = origins.iter().zip(&before.links).position(|(now, before)| now != before);
                let field = match self.kind.links() {
                    _ if now.value != before.value => "val",
                    _ if origins == before.links => continue,
                    names => names[link.unwrap_or(0).min(names.len() - 1)],
                };
                let value = before.value;
                return Err(format!(
                    "`{name}` with a changed `{field}` in its node of the value {value}; leave it as it was"
                ));
            }
        }
        Ok(())
    }
}
