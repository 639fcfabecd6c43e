//! Tells a function's arguments from the sizes that C passes beside them.

use super::declarations::{Definition, Parameter};
use super::types::{self, nearest, pointer_levels};
use crate::languages::{Declared, lexer};
use crate::model::{Signature, Type};

/// How many readings of a function have their ambiguous parameters explored.
const MAX_READINGS: usize = 64;

/// What one declared parameter is for. The numbers are the indices of the parameters that it measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Argument,
    /// `numsSize`, `arr_count`, `grid_rows`.
    Count(usize),
    /// `gridColSize`: the length of each row.
    RowCounts(usize),
    /// `grid_columns`: the one length of all rows.
    Columns(usize),
    /// `returnSize`, `result_count`, `result_rows`.
    ResultCount,
    /// `returnColumnSizes`.
    ResultRowCounts,
    /// `result_columns`.
    ResultColumns,
}

impl Role {
    /// As the templates spell it.
    pub fn name(self) -> String {
        format!("{self:?}").split('(').take(1).collect()
    }

    /// The index of the parameter that it measures, if it does.
    pub fn array(self) -> Option<usize> {
        match self {
            Self::Count(array) | Self::RowCounts(array) | Self::Columns(array) => Some(array),
            _ => None,
        }
    }
}

pub struct Layout<'d, 'a> {
    function: &'d Definition<'a>,
    /// One for each declared parameter.
    pub roles: Vec<Role>,
    /// The parameters that only their place marks as sizes, and so may be arguments after all.
    ambiguous: Vec<usize>,
    /// The parameters that are taken for arguments, whatever they look like.
    settled: Vec<usize>,
}

impl<'d, 'a> Layout<'d, 'a> {
    /// The likeliest reading of a function, without a signature to hold it against.
    pub fn guess(function: &'d Definition<'a>) -> Self {
        Self::read(function, Vec::new())
    }

    fn read(function: &'d Definition<'a>, settled: Vec<usize>) -> Self {
        let roles = vec![Role::Argument; function.parameters.len()];
        let mut layout = Self { function, roles, ambiguous: Vec::new(), settled };
        layout.find_result_sizes();
        for by_name in [true, false] {
            for index in 0..function.parameters.len() {
                layout.find_sizes(index, by_name);
            }
        }
        layout
    }

    /// The reading that takes the signature's arguments.
    pub fn fit(function: &'d Definition<'a>, signature: &Signature) -> Option<Self> {
        let mut readings = vec![Self::guess(function)];
        for index in 0..MAX_READINGS {
            let Some(reading) = readings.get(index) else { break };
            let overrule = |size: &usize| Self::read(function, [&reading.settled[..], &[*size]].concat());
            readings.extend(reading.ambiguous.iter().map(overrule).collect::<Vec<_>>());
        }
        let wanted = signature.parameters.len();
        let takes_them = |layout: &Self| {
            layout.arguments().count() >= wanted
                && layout.arguments().skip(wanted).all(|index| function.parameters[index].has_default)
        };
        let mismatches = |layout: &Self| {
            let pairs = layout.arguments().zip(&signature.parameters);
            let needs_buffer = |ty: &Type| matches!(ty, Type::Array(_) | Type::String);
            pairs
                .filter(|(index, own)| is_buffer(&function.parameters[*index]) != needs_buffer(&own.ty))
                .count()
        };
        readings.into_iter().filter(takes_them).min_by_key(mismatches)
    }

    /// The indices of the parameters that are arguments.
    pub fn arguments(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&index| self.roles[index] == Role::Argument)
    }

    pub fn position(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|own| *own == role)
    }

    pub fn is_ambiguous(&self) -> bool {
        !self.ambiguous.is_empty()
    }

    pub fn declared_arguments(&self) -> Vec<Declared> {
        let declared = |index: usize| {
            let Parameter { name, ty, .. } = &self.function.parameters[index];
            let sizes = [Role::Count(index), Role::RowCounts(index), Role::Columns(index)];
            Declared {
                name: (*name).to_owned(),
                text: types::spell(ty),
                ty: self.measured(nearest(ty), sizes),
            }
        };
        self.arguments().map(declared).collect()
    }

    pub fn declared_result(&self) -> Declared {
        let (ty, sizes) =
            (&self.function.result, [Role::ResultCount, Role::ResultRowCounts, Role::ResultColumns]);
        Declared { name: String::new(), text: types::spell(ty), ty: self.measured(nearest(ty), sizes) }
    }

    /// A `char*` whose length is passed is an array of `char`, not a string.
    fn measured(&self, ty: Option<Type>, sizes: [Role; 3]) -> Option<Type> {
        let levels = sizes.into_iter().filter_map(|role| self.position(role)).count();
        ty.map(|ty| match ty.innermost() {
            Type::String if levels > ty.depth() => (0..levels).fold(Type::Char, |item, _| Type::array(item)),
            _ => ty,
        })
    }

    fn find_result_sizes(&mut self) {
        let Definition { parameters, result, .. } = self.function;
        let returns_array = nearest(result).map_or(pointer_levels(result) > 0, |ty| ty.depth() > 0);
        for (index, parameter) in parameters.iter().enumerate().rev() {
            let name = parameter.name.to_ascii_lowercase();
            let is_named = ["ret", "res", "out", "ans"].iter().any(|start| name.starts_with(start))
                && names_size(&name)
                || name == "columnsizes";
            let has_count = self.position(Role::ResultCount).is_some();
            let role = match integer_levels(parameter) {
                Some(1) if name.contains("col") && is_named => Role::ResultColumns,
                Some(1) if !has_count && (is_named || returns_array) => Role::ResultCount,
                Some(2) if is_named || returns_array && !has_count && pointer_levels(result) > 1 => {
                    Role::ResultRowCounts
                }
                _ => return,
            };
            if pointer_levels(result) == 0 || self.settled.contains(&index) {
                return;
            }
            self.roles[index] = role;
            if !is_named {
                self.ambiguous.push(index);
            }
        }
    }

    /// Marks the neighbours that measure the parameter at `array`.
    fn find_sizes(&mut self, array: usize, by_name: bool) {
        let parameters = &self.function.parameters;
        if self.roles[array] != Role::Argument || !is_buffer(&parameters[array]) {
            return;
        }
        let levels = pointer_levels(&parameters[array].ty);
        let is_text = nearest(&parameters[array].ty).is_some_and(|ty| *ty.innermost() == Type::String);
        let stem = parameters[array].name.to_ascii_lowercase();
        for index in [array + 1, array + 2, array.wrapping_sub(1), array.wrapping_sub(2)] {
            let is_open = |_: &_| self.roles[index] == Role::Argument && !self.settled.contains(&index);
            let Some(parameter) = parameters.get(index).filter(is_open) else { continue };
            let name = parameter.name.to_ascii_lowercase();
            let suffix = name.strip_prefix(&stem).filter(|suffix| !stem.is_empty() && is_size_suffix(suffix));
            let has_count = self.position(Role::Count(array)).is_some();
            let has_rows =
                self.position(Role::RowCounts(array)).or(self.position(Role::Columns(array))).is_some();
            let wants_rows = levels > 1 && !has_rows;
            let is_adjacent =
                index.abs_diff(array) == 1 || self.roles[index.midpoint(array)] == Role::Count(array);
            let role = match (integer_levels(parameter), suffix) {
                (Some(0), Some(suffix)) if wants_rows && suffix.contains("col") => Role::Columns(array),
                (Some(0), Some(_)) if !has_count => Role::Count(array),
                (Some(1), Some(_)) if wants_rows => Role::RowCounts(array),
                _ if by_name || !is_adjacent => continue,
                (Some(0), _) if !has_count && (!is_text || levels > 1 || names_size(&name)) => {
                    Role::Count(array)
                }
                (Some(1), _) if wants_rows && (!is_text || names_size(&name)) => Role::RowCounts(array),
                (Some(0), _) if wants_rows && !is_text => Role::Columns(array),
                _ => continue,
            };
            self.roles[index] = role;
            // A problem may itself have an argument such as `wordLength` after a string.
            if !by_name || is_text && levels == 1 {
                self.ambiguous.push(index);
            }
        }
    }
}

/// The whole suffix must match: `spacesSize` does not measure `s`.
fn is_size_suffix(suffix: &str) -> bool {
    const SUFFIXES: &str =
        "size sizes count cnt len length rows rowsize cols columns colsize colsizes columnsize columnsizes";
    lexer::is_among(&suffix.replace('_', ""), SUFFIXES)
}

fn names_size(name: &str) -> bool {
    ["size", "count", "len", "rows", "col", "cnt"].iter().any(|word| name.contains(word))
}

/// How many pointers lead to an integer, if they do.
fn integer_levels(parameter: &Parameter) -> Option<usize> {
    nearest(&parameter.ty).filter(|ty| matches!(ty.innermost(), Type::Int | Type::Long))?;
    let is_container = lexer::has(&parameter.ty, "<");
    (!is_container).then(|| pointer_levels(&parameter.ty))
}

/// Whether it points at the first of several items, and not at a node.
fn is_buffer(parameter: &Parameter) -> bool {
    let is_node = parameter.ty.iter().any(|token| token.is_any("struct Tree") || token.text.contains("Node"));
    pointer_levels(&parameter.ty) > usize::from(is_node)
}

#[cfg(test)]
mod tests {
    use super::Role::*;
    use super::*;
    use crate::languages::c_family::declarations::Declarations;
    use crate::languages::c_family::tokens::Code;

    fn roles(head: &str, signature: &str) -> Vec<Role> {
        let source = format!("{head} {{}}");
        let found = Declarations::find(&Code::read(&source).tokens);
        Layout::fit(&found.functions[0], &Signature::parse(signature).unwrap()).unwrap().roles
    }

    #[test]
    fn both_sites_conventions_are_read() {
        let signature = "f(grid: int[][], k: int) -> int[][]";
        assert_eq!(
            roles(
                "int** f(int** g, int gSize, int* gColSize, int k, int* returnSize, int** returnColumnSizes)",
                signature
            ),
            [Argument, Count(0), RowCounts(0), Argument, ResultCount, ResultRowCounts]
        );
        assert_eq!(
            roles(
                "int** f(int g_rows, int g_columns, int** g, int k, int* result_rows, int* result_columns)",
                signature
            ),
            [Count(2), Columns(2), Argument, Argument, ResultCount, ResultColumns]
        );
    }

    #[test]
    fn a_size_belongs_to_the_array_that_it_names_in_full() {
        let signature = "f(s: string, spaces: int[]) -> int";
        assert_eq!(
            roles("int f(char* s, int* spaces, int spacesSize)", signature),
            [Argument, Argument, Count(1)]
        );
        let signature = "f(words: string[], counts: int[], maxLength: int) -> int";
        assert_eq!(
            roles(
                "int f(char** words, int wordsSize, int* counts, int countsSize, int maxLength)",
                signature
            ),
            [Argument, Count(0), Argument, Count(2), Argument]
        );
    }

    #[test]
    fn the_signature_settles_whether_a_number_is_a_size() {
        assert_eq!(roles("int f(int a[], int n)", "f(a: int[]) -> int"), [Argument, Count(0)]);
        assert_eq!(roles("int f(int a[], int n)", "f(a: int[], n: int) -> int"), [Argument, Argument]);
        assert_eq!(
            roles("int f(int n, int* a, int k)", "f(n: int, a: int[]) -> int"),
            [Argument, Argument, Count(1)]
        );
        assert_eq!(
            roles("int f(int n, int* a, int k)", "f(a: int[], k: int) -> int"),
            [Count(1), Argument, Argument]
        );
        assert_eq!(roles("int f(int* a, int* b)", "f(a: int[], b: int[]) -> int"), [Argument, Argument]);
    }
}
