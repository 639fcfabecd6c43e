//! Lists what a C file defines. Functions such as `minStackCreate` and `minStackPush` make up a class.

use crate::languages::c_family::callee::Callee;
use crate::languages::c_family::declarations::Definition;
use crate::languages::c_family::files::File;
use crate::languages::c_family::outline::function;
use crate::languages::c_family::types::{last_name, nearest, pointer_levels};
use crate::languages::lexer::Token;
use crate::languages::{Function, Outline};

/// A struct with a function that creates it.
struct Class<'a> {
    name: &'a str,
    /// What the names of its functions begin with.
    prefix: &'a str,
}

/// How a function belongs to a class.
pub struct Membership<'a> {
    pub class: &'a str,
    /// None for the function that creates the object.
    pub method: Option<&'a str>,
}

pub struct Classes<'a>(Vec<Class<'a>>);

impl<'a> Classes<'a> {
    pub fn find(file: &File<'a>) -> Self {
        let class = |function: &Definition<'a>| {
            let endings = ["Create", "_create", "New", "_new"];
            let prefix = endings.iter().find_map(|ending| function.name.text.strip_suffix(ending))?;
            Some(Class { name: pointee(&function.result)?, prefix })
        };
        Self(file.declarations.functions.iter().filter_map(class).collect())
    }

    pub fn member(&self, function: &Definition<'a>) -> Option<Membership<'a>> {
        let receiver = function.parameters.first().and_then(|first| pointee(&first.ty));
        self.0.iter().find_map(|class| {
            let rest = function.name.text.strip_prefix(class.prefix)?.trim_start_matches('_');
            let creates = ["create", "new"].iter().any(|verb| rest.eq_ignore_ascii_case(verb));
            let method = (receiver == Some(class.name)).then_some(rest);
            (method.is_some() || creates).then_some(Membership { class: class.name, method })
        })
    }
}

/// The struct that a type points at, unless it is one of a problem's own types.
fn pointee<'a>(ty: &[Token<'a>]) -> Option<&'a str> {
    last_name(ty).filter(|_| pointer_levels(ty) == 1 && nearest(ty).is_none())
}

/// The method as its callers in other languages see it: without the object as its first parameter.
fn without_receiver<'a>(method: &Definition<'a>) -> Definition<'a> {
    Definition { parameters: method.parameters[1..].to_vec(), ..method.clone() }
}

/// The definition whose parameters the problem's arguments go to.
pub fn as_called<'a>(call: &Callee<'_, 'a>) -> Definition<'a> {
    if call.function.needs_instance { without_receiver(call.definition) } else { call.definition.clone() }
}

pub fn outline(text: &str) -> Outline {
    let file = File::read(text);
    let classes = Classes::find(&file);
    let describe = |definition: &Definition| match classes.member(definition) {
        None => function(&file, definition),
        Some(Membership { class, method: None }) => Function {
            name: class.into(),
            owners: vec![class.into()],
            is_constructor: true,
            ..function(&file, definition)
        },
        Some(Membership { class, method: Some(method) }) => Function {
            name: lower_first(method),
            owners: vec![class.into()],
            needs_instance: true,
            ..function(&file, &without_receiver(definition))
        },
    };
    // Inside a struct, what reads as a method is a member that points at a function.
    let functions = file.declarations.functions.iter().filter(|definition| definition.scopes.is_empty());
    Outline { functions: functions.map(describe).collect(), reads_stdin: file.code.reads_stdin() }
}

fn lower_first(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_lowercase).chain(name.chars().skip(1)).collect()
}

#[cfg(test)]
mod tests {
    use crate::languages::c::C;
    use crate::languages::testing::assert_outline;

    const SOURCE: &str = "
        typedef struct { int (*compare)(int, int); } LRUCache;
        LRUCache* lRUCacheCreate(int capacity) { return 0; }
        int* lRUCacheKeys(LRUCache* obj, int* retSize) { return 0; }
        struct ListNode *reverse(struct ListNode *head) { return head; }
        char*** group(char** words, int wordsSize, int* returnSize, int** returnColumnSizes) { return 0; }
        bool solve(char** board, int boardSize, int* boardColSize, char* word, int k) { return 0; }
        long total(int arr_count, const int* arr) { return 0; }
    ";

    #[test]
    fn a_declaration_with_thousands_of_braces_hides_no_later_function() {
        let source = format!("int f(int{}); int g(int a) {{ return a; }}", " b) {".repeat(10_000));
        assert_eq!(C.outline(&source).functions.last().unwrap().symbol, "g");
    }

    #[test]
    fn sizes_and_receivers_are_not_arguments() {
        let expected = [
            "LRUCache.LRUCache(capacity: int)",
            "LRUCache#keys() -> int[]",
            "reverse(head: ListNode) -> ListNode",
            "group(words: string[]) -> string[][]",
            "solve(board: char[][], word: string, k: int) -> bool",
            "total(arr: int[]) -> long",
        ];
        assert_outline(&C, SOURCE, &expected);
    }
}
