//! A flat table of linked nodes, and its way to and from the sites' notation for each kind.

use std::ops::Range;

use super::{Type, Value};

/// A link that leads nowhere, and the origin of a node that the solution made.
pub const NONE: i64 = -1;
/// What a driver writes for a value that is not an integer.
const NO_INTEGER: i64 = i64::MIN;

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    /// Its index in the table that the driver was sent.
    pub origin: i64,
    pub value: i64,
    /// In the order of [`Type::links`], or a node's whole list.
    pub links: Vec<i64>,
}

#[derive(Debug, Default)]
pub struct Table(pub Vec<Node>);

/// Why some nodes are not what their type promises, worded to follow "got".
type Read<T = Value> = Result<T, String>;

impl Table {
    /// Adds the nodes that `value` describes, the first or the root first.
    pub fn add(&mut self, kind: &Type, value: &Value) -> Range<usize> {
        let (start, items) = (self.0.len(), value.as_list().unwrap_or_default());
        let link =
            |position: Option<i64>| position.filter(|&it| it >= 0).map_or(NONE, |it| start as i64 + it);
        let next = |at: usize| link((at + 1 < items.len()).then_some(at as i64 + 1));
        // In a tree's notation, the node that the next child belongs to.
        let mut parent = start;
        for (at, item) in items.iter().enumerate() {
            let (own, row) = (self.0.len() as i64, item.as_list().unwrap_or_default());
            let field = |column: usize| row.get(column).and_then(Value::as_int);
            let (value, links) = match (kind, item.as_int()) {
                (Type::GraphNode, _) => {
                    (at as i64 + 1, row.iter().map(|label| link(label.as_int().map(|it| it - 1))).collect())
                }
                (Type::RandomNode, _) => (field(0).unwrap_or(0), vec![next(at), link(field(1))]),
                (Type::ListNode, Some(value)) => (value, vec![next(at)]),
                (Type::NaryNode, None) => {
                    parent += usize::from(at > 1);
                    continue;
                }
                (Type::NaryNode, Some(value)) => {
                    self.0.get_mut(parent).into_iter().for_each(|node| node.links.push(own));
                    (value, Vec::new())
                }
                (_, None) => continue,
                (_, Some(value)) => {
                    let mut links = vec![NONE; kind.links().len()];
                    parent = start + at.saturating_sub(1) / 2;
                    if let Some(node) = self.0.get_mut(parent) {
                        node.links[(at + 1) % 2] = own;
                        links
                            .get_mut(2)
                            .filter(|_| *kind == Type::ParentNode)
                            .into_iter()
                            .for_each(|up| *up = parent as i64);
                    }
                    (value, links)
                }
            };
            self.0.push(Node { origin: own, value, links });
        }
        start..self.0.len()
    }

    /// The numbers of the table as a driver reads them: for each node its value, a count, and that many links.
    pub fn numbers(&self) -> Vec<i64> {
        let row = |node: &Node| [node.value, node.links.len() as i64];
        self.0.iter().flat_map(|node| row(node).into_iter().chain(node.links.iter().copied())).collect()
    }

    /// Reads what a driver sends back, where each row starts with the node's origin.
    pub fn from_numbers(mut numbers: &[i64]) -> Option<Self> {
        let mut nodes = Vec::new();
        while let [origin, value, count, rest @ ..] = numbers {
            let (links, rest) = rest.split_at_checked(usize::try_from(*count).ok()?)?;
            nodes.push(Node { origin: *origin, value: *value, links: links.to_vec() });
            numbers = rest;
        }
        numbers.is_empty().then_some(Self(nodes))
    }

    pub fn get(&self, link: i64) -> Option<&Node> {
        self.0.get(usize::try_from(link).ok()?)
    }

    fn node(&self, link: i64) -> Read<&Node> {
        match self.get(link) {
            Some(node) if node.value == NO_INTEGER => Err("a node whose value is not an integer".to_owned()),
            node => node.ok_or_else(|| "a link to something that is not a node".to_owned()),
        }
    }

    /// Each node that `start` leads to by these of their links, once, nearest first.
    pub fn reached(&self, start: i64, links: Range<usize>) -> Read<Vec<i64>> {
        let (mut found, mut is_found) =
            (Vec::from_iter((start != NONE).then_some(start)), vec![false; self.0.len()]);
        let mut next = 0;
        while let Some(&link) = found.get(next) {
            let node = self.node(link)?;
            is_found[link as usize] = true;
            for &link in node.links.iter().take(links.end).skip(links.start).filter(|&&link| link != NONE) {
                self.node(link)?;
                found.extend((!std::mem::replace(&mut is_found[link as usize], true)).then_some(link));
            }
            next += 1;
        }
        Ok(found)
    }

    /// As [`Self::reached`], where no node may be met twice.
    fn tree(&self, root: i64, links: Range<usize>) -> Read<Vec<i64>> {
        let nodes = self.reached(root, links.clone())?;
        let own = |&node: &i64| self.links(node).iter().take(links.end).skip(links.start);
        match nodes.iter().flat_map(own).filter(|&&link| link != NONE).count() {
            count if count < nodes.len().max(1) => Ok(nodes),
            _ if links.len() == 1 => Err("a list with a cycle".to_owned()),
            _ => Err("a tree with a cycle, or with a node in two places".to_owned()),
        }
    }

    fn links(&self, node: i64) -> &[i64] {
        self.get(node).map_or(&[], |node| &node.links)
    }

    fn link(&self, node: i64, which: usize) -> i64 {
        self.links(node).get(which).copied().unwrap_or(NONE)
    }

    fn value(&self, node: i64) -> Value {
        self.get(node).map_or(Value::Null, |node| Value::Int(node.value))
    }

    /// What `root` leads to, in the notation of its kind.
    pub fn written(&self, kind: &Type, root: i64) -> Read {
        let mut slots: Vec<_> = match kind {
            Type::GraphNode => return self.adjacency(root),
            Type::RandomNode => return self.random_list(root),
            Type::ListNode => self.tree(root, 0..1)?,
            Type::NaryNode => {
                let nodes = self.tree(root, 0..usize::MAX)?;
                if nodes.iter().any(|&node| self.links(node).contains(&NONE)) {
                    return Err("a node with null among its children".to_owned());
                }
                let children = |&node: &i64| [NONE].into_iter().chain(self.links(node).iter().copied());
                [root].into_iter().chain(nodes.iter().flat_map(children)).collect()
            }
            _ => {
                let nodes = self.tree(root, 0..2)?;
                let children = |&node: &i64| [0, 1].map(|side| (self.link(node, side), node));
                let pairs: Vec<_> =
                    [(root, NONE)].into_iter().chain(nodes.iter().flat_map(children)).collect();
                let is_astray =
                    |(node, parent): &&(i64, i64)| *node != NONE && self.link(*node, 2) != *parent;
                if let Some((node, _)) = pairs.iter().find(is_astray).filter(|_| *kind == Type::ParentNode) {
                    return Err(format!("a tree whose node {} has the wrong `parent`", self.value(*node)));
                }
                pairs.into_iter().map(|(node, _)| node).collect()
            }
        };
        while slots.pop_if(|slot| *slot == NONE).is_some() {}
        Ok(Value::List(slots.into_iter().map(|node| self.value(node)).collect()))
    }

    /// For each level of a tree, the values that `next` leads along from its first node.
    pub fn levels(&self, root: i64) -> Read {
        self.tree(root, 0..2)?;
        let (mut levels, mut level) = (Vec::new(), Vec::from_iter((root != NONE).then_some(root)));
        let mut room = 2 * self.0.len();
        while let Some(&first) = level.first() {
            let mut along = vec![first];
            while let next @ 0.. = self.link(along[along.len() - 1], 2) {
                room =
                    room.checked_sub(1).ok_or("a tree whose `next` links go round, or leave their level")?;
                along.push(next);
            }
            let values = |nodes: &[i64]| Value::List(nodes.iter().map(|&node| self.value(node)).collect());
            if along != level && values(&along) == values(&level) {
                return Err("a tree in which `next` leads to the wrong node of the right value".to_owned());
            }
            levels.push(values(&along));
            let children = level.iter().flat_map(|&node| [0, 1].map(|side| self.link(node, side)));
            level = children.filter(|&child| child != NONE).collect();
        }
        Ok(Value::List(levels))
    }

    fn random_list(&self, head: i64) -> Read {
        let (nodes, mut positions) = (self.tree(head, 0..1)?, vec![None; self.0.len()]);
        nodes.iter().zip(0..).for_each(|(&node, position)| positions[node as usize] = Some(position));
        let row = |&node: &i64| {
            let random = match self.link(node, 1) {
                NONE => Some(Value::Null),
                link => self.get(link).and_then(|_| positions[link as usize]).map(Value::Int),
            };
            let random = random.ok_or("a list in which `random` leads to a node outside it")?;
            Ok(Value::List(vec![self.value(node), random]))
        };
        nodes.iter().map(row).collect::<Read<_>>().map(Value::List)
    }

    fn adjacency(&self, start: i64) -> Read {
        let mut nodes = self.reached(start, 0..usize::MAX)?;
        nodes.sort_by_key(|&node| self.value(node).as_int());
        if let Some(pair) = nodes.windows(2).find(|pair| self.value(pair[0]) == self.value(pair[1])) {
            return Err(format!("a graph with two nodes of the value {}", self.value(pair[0])));
        }
        if let Some((_, value)) =
            nodes.iter().zip(1..).find(|&(&node, value)| self.value(node) != Value::Int(value))
        {
            return Err(format!("a graph that does not reach a node of the value {value}"));
        }
        if nodes.first().is_some_and(|&first| first != start) {
            return Err(format!("the graph's node {}, not its node 1", self.value(start)));
        }
        let row =
            |&node: &i64| Value::List(self.links(node).iter().map(|&other| self.value(other)).collect());
        Ok(Value::List(nodes.iter().map(row).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::parse;

    fn table(kind: &Type, text: &str) -> Table {
        let mut table = Table::default();
        table.add(kind, &parse(text).unwrap());
        table
    }

    #[test]
    fn each_kind_is_written_as_it_was_read() {
        for (kind, text) in [
            (Type::ListNode, "[4,4,1]"),
            (Type::TreeNode, "[1,null,2,3,4,null,5]"),
            (Type::ParentNode, "[1,2,3,null,4]"),
            (Type::NaryNode, "[1,null,2,3,4,null,null,5,6,null,7,null,null,8]"),
            (Type::NaryNode, "[1]"),
            (Type::RandomNode, "[[5,2],[5,null],[6,0]]"),
            (Type::GraphNode, "[[3,2],[1],[1]]"),
        ] {
            let mut table = table(&kind, text);
            let second = table.add(&kind, &parse(text).unwrap()).start as i64;
            for root in [0, second] {
                assert_eq!(table.written(&kind, root).unwrap().to_string(), text);
            }
            assert_eq!(table.written(&kind, NONE).unwrap().to_string(), "[]");
        }
    }

    #[test]
    fn nodes_that_break_their_kind_are_described() {
        for (kind, text, (node, link, target), said) in [
            (Type::ListNode, "[1,2]", (1, 0, 0), "a cycle"),
            (Type::ListNode, "[1,2]", (1, 0, -2), "not a node"),
            (Type::TreeNode, "[1,2]", (0, 1, 1), "two places"),
            (Type::ParentNode, "[1,2,3]", (2, 2, 1), "node 3 has the wrong `parent`"),
            (Type::RandomNode, "[[1,1],[2,null]]", (0, 0, NONE), "outside it"),
            (Type::GraphNode, "[[2,3],[1],[1]]", (0, 0, 2), "value 2"),
        ] {
            let mut table = table(&kind, text);
            table.0[node].links[link] = target;
            assert!(table.written(&kind, 0).unwrap_err().contains(said), "{kind}: {said}");
        }
    }

    #[test]
    fn levels_follow_next_and_tell_equal_values_apart() {
        let mut table = table(&Type::NextNode, "[7,7,7]");
        assert_eq!(table.levels(0).unwrap().to_string(), "[[7],[7]]");
        table.0[1].links[2] = 2;
        assert_eq!(table.levels(0).unwrap().to_string(), "[[7],[7,7]]");
        table.0[1].links[2] = 0;
        assert!(table.levels(0).unwrap_err().contains("wrong node"));
        table.0[1].links[2] = 1;
        assert!(table.levels(0).unwrap_err().contains("go round"));
    }
}
