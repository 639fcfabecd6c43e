//! Finds the methods of a Ruby file, by following each keyword to its `end`.

use super::tokens::{ends_value, tokenize};
use super::types::declared;
use crate::languages::lexer::{self, Kind, Token};
use crate::languages::outline::{MAX_NESTING, within};
use crate::languages::{Function, Outline};

/// What a class gets from `Array`, of the methods that problems ask for.
const ARRAY_METHODS: [&str; 4] = ["push", "pop", "insert", "delete"];

/// Something that an `end` or a bracket closes.
#[derive(PartialEq)]
enum Scope {
    /// A class or a module, with its whole path.
    Owner(Vec<String>),
    /// `class << self`
    Singleton,
    /// With its index among the functions if it is listed, and its first token.
    Method {
        index: Option<usize>,
        start: usize,
        is_endless: bool,
    },
    /// The first line of a loop, whose `do` opens nothing more.
    LoopHead,
    /// A block, whose methods belong to nothing that can be named.
    Block,
    Other,
}

struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    scopes: Vec<Scope>,
    functions: Vec<Function>,
}

pub fn outline(text: &str) -> Outline {
    let tokens = &tokenize(text);
    let mut reader = Reader { text, tokens, scopes: Vec::new(), functions: Vec::new() };
    (0..tokens.len()).for_each(|at| reader.read(at));
    let mut functions = reader.functions;
    // `empty?` serves as `empty`, unless the file has both.
    let names: std::collections::BTreeSet<_> = functions.iter().map(|own| own.symbol.clone()).collect();
    let plain = |name: &String| {
        let plain = name.trim_end_matches(['?', '!']);
        if names.contains(plain) { name.clone() } else { plain.to_owned() }
    };
    for function in &mut functions {
        (function.name, function.uses) = (plain(&function.name), function.uses.iter().map(plain).collect());
    }
    let reads = |token: &Token| {
        token.is_any("gets readline readlines STDIN ARGF $stdin $<") || token.unquoted() == Some("/dev/stdin")
    };
    Outline { functions, reads_stdin: tokens.iter().any(reads) }
}

impl<'a> Reader<'a> {
    fn read(&mut self, at: usize) {
        let token = &self.tokens[at];
        let follows_value = at > 0 && ends_value(&self.tokens[at - 1]);
        let opened = match (token.kind, token.text) {
            (Kind::Keyword, "end") | (Kind::Symbol, ")" | "]" | "}") => return self.close(at),
            (Kind::Symbol, "\n" | ";") if follows_value => {
                return match self.scopes.last_mut() {
                    Some(Scope::Method { is_endless: true, .. }) => self.close(at),
                    Some(scope @ Scope::LoopHead) => *scope = Scope::Other,
                    _ => {}
                };
            }
            (Kind::Keyword, "def") => self.method(at),
            (Kind::Keyword, "class") if lexer::is_at(self.tokens, at + 1, "<<") => Scope::Singleton,
            (Kind::Keyword, "class" | "module") => self.owner(at),
            (Kind::Keyword, "if" | "unless" | "while" | "until") if follows_value => return,
            (Kind::Keyword, "while" | "until" | "for") => Scope::LoopHead,
            (Kind::Keyword, "do") if self.scopes.pop_if(|last| *last == Scope::LoopHead).is_some() => {
                Scope::Other
            }
            (Kind::Keyword, "do") | (Kind::Symbol, "{") => self.block(at),
            (Kind::Keyword, "if" | "unless" | "case" | "begin") | (Kind::Symbol, "(" | "[") => Scope::Other,
            (Kind::Word | Kind::Keyword, _) if !follows_value => return self.declaration(at),
            _ => return,
        };
        self.scopes.push(opened);
    }

    fn close(&mut self, at: usize) {
        if let Some(Scope::Method { index: Some(index), start, .. }) = self.scopes.pop() {
            self.functions[index].uses = lexer::words(&self.tokens[start.min(at)..at]);
        }
    }

    /// The path of the class that a method defined here belongs to. None inside a method or a block.
    fn owners(&self) -> Option<&[String]> {
        let mut near = self.scopes.iter().rev().take(MAX_NESTING);
        match near.find(|scope| !matches!(scope, Scope::Other | Scope::Singleton)) {
            Some(Scope::Owner(path)) => Some(&path[..]).filter(|path| path.len() < MAX_NESTING),
            None if self.scopes.len() <= MAX_NESTING => Some(&[]),
            _ => None,
        }
    }

    /// The tokens after `at`, to the end of its statement.
    fn line_after(&self, at: usize) -> &'a [Token<'a>] {
        let rest = &self.tokens[at + 1..];
        let goes_on = |index: usize| index > 0 && rest[index - 1].is(",");
        &rest[..(0..rest.len())
            .find(|&index| rest[index].is_any("\n ;") && !goes_on(index))
            .unwrap_or(rest.len())]
    }

    fn owner(&mut self, at: usize) -> Scope {
        let Some(outer) = self.owners() else { return Scope::Block };
        let (name, parent) = lexer::split_at(self.line_after(at), "<");
        let outer = if lexer::is_at(name, 0, "::") { &[] } else { outer };
        let names = name.iter().take_while(|own| own.is_word() || own.is("::")).filter(|own| own.is_word());
        let path: Vec<_> = outer.iter().cloned().chain(names.map(|own| own.text.to_owned())).collect();
        if let Some(parent) = parent.last() {
            self.inherit(&path, parent);
        }
        Scope::Owner(path)
    }

    /// The block of `Name = Struct.new(...)` is the body of a class.
    fn block(&self, at: usize) -> Scope {
        let line = self.tokens[at.saturating_sub(64)..at].rsplit(|token| token.is_any("\n ;")).next();
        match (line.unwrap_or_default(), self.owners()) {
            ([name, equals, maker, ..], Some(outer))
                if equals.is("=") && maker.is_any("Struct Class Data") =>
            {
                Scope::Owner(within(outer, name.text))
            }
            _ => Scope::Block,
        }
    }

    fn method(&mut self, at: usize) -> Scope {
        let is_singleton = lexer::is_at(self.tokens, at + 2, ".");
        let name_at = at + if is_singleton { 3 } else { 1 };
        let Some(name) = self.tokens.get(name_at) else { return Scope::Other };
        // The name of an operator or a setter is several marks.
        let is_joined = |&index: &usize| {
            let [before, own] = [index - 1, index].map(|index| &self.tokens[index]);
            before.end() == own.offset && (own.is_any("= > ~ ] *") || own.text.starts_with('@'))
        };
        let after =
            (name_at + 1..self.tokens.len()).find(|index| !is_joined(index)).unwrap_or(self.tokens.len());
        let (parameters, is_endless) = match self.tokens.get(after).map(|token| token.text) {
            Some("(") => {
                let (inside, rest) = lexer::bracketed(self.tokens, after);
                (inside, lexer::is_at(rest, 0, "="))
            }
            Some("=") => (&[][..], true),
            _ => (self.line_after(after - 1), false),
        };
        let is_listed = name.is_word() && after == name_at + 1;
        let index = self.owners().filter(|_| is_listed).map(<[_]>::to_vec).map(|mut owners| {
            let receiver = self.tokens[at + 1].text;
            if is_singleton && receiver != "self" && owners.last().is_none_or(|own| own != receiver) {
                owners.push(receiver.to_owned());
            }
            let mut function = self.function(at, name, &owners, parameters);
            function.needs_instance &= !is_singleton;
            self.functions.push(function);
            self.functions.len() - 1
        });
        Scope::Method { index, start: after.min(name_at + 1), is_endless }
    }

    /// The method whose definition begins at `at`.
    fn function(&self, at: usize, name: &Token, owners: &[String], parameters: &[Token]) -> Function {
        let before = self.tokens[..at].iter().rfind(|token| !token.is_any("\n private public"));
        let comments =
            self.text.get(before.map_or(0, Token::end)..self.tokens[at].offset).unwrap_or_default();
        let mut function = Function::new(name, owners, &[]);
        function.needs_instance = !owners.is_empty() && self.scopes.last() != Some(&Scope::Singleton);
        function.result = declared(comments, "");
        if let Some(class) = owners.last().filter(|_| name.is("initialize")) {
            (function.name, function.is_constructor) = (class.clone(), true);
        }
        let parameters: Vec<_> = parameters.iter().filter(|token| !token.is("\n")).copied().collect();
        for parameter in lexer::split_commas(&parameters, false) {
            let first = &parameter[0];
            if first.is_word() || first.is("(") {
                function
                    .parameters
                    .push(declared(comments, if first.is_word() { first.text } else { "pair" }));
                function.optional += usize::from(lexer::is_at(parameter, 1, "="));
            }
            function.variadic |= first.is(".") || first.is("*") && !lexer::is_at(parameter, 1, "*");
        }
        function
    }

    /// The other ways to get a method.
    fn declaration(&mut self, at: usize) {
        const WORDS: &str =
            "alias alias_method attr_reader attr_accessor def_delegators define_method include";
        let word = &self.tokens[at];
        let Some(owners) = self.owners().filter(|_| word.is_any(WORDS)).map(<[_]>::to_vec) else { return };
        let line = self.line_after(at);
        let names = line.iter().filter(|token| token.kind != Kind::Symbol && !token.text.starts_with('@'));
        let names: Vec<_> =
            names.map(|own| Token { text: own.text.trim_matches([':', '"', '\'']), ..*own }).collect();
        match (word.text, &names[..]) {
            ("include", _) => names.iter().for_each(|module| self.inherit(&owners, module)),
            ("define_method", [name, ..]) => {
                let parameters = lexer::split_at(lexer::split_at(line, "|").1, "|").0;
                let function = self.function(at, name, &owners, parameters);
                self.functions.push(Function { variadic: parameters.is_empty(), ..function });
            }
            ("alias" | "alias_method", [name, old, ..]) => {
                let known = self.functions.iter().rfind(|own| own.owners == owners && own.symbol == old.text);
                self.functions
                    .push(known.map_or_else(|| unseen(name, &owners), |known| known.alias(name.text)));
            }
            _ => {
                let variadic = word.is("def_delegators");
                self.functions
                    .extend(names.iter().map(|name| Function { variadic, ..unseen(name, &owners) }));
            }
        }
    }

    fn inherit(&mut self, owners: &[String], parent: &Token) {
        const MAX_FUNCTIONS: usize = 10_000;
        let is_passed_on = |own: &&Function| own.owner() == Some(parent.text) && own.needs_instance;
        let passed = self.functions.iter().filter(is_passed_on).map(|own| Function {
            name: owners.last().filter(|_| own.is_constructor).unwrap_or(&own.name).clone(),
            owners: owners.to_vec(),
            needs_instance: !owners.is_empty(),
            ..own.clone()
        });
        let of_array = ARRAY_METHODS.iter().filter(|_| parent.is("Array"));
        let all = passed.chain(of_array.map(|&text| unseen(&Token { text, ..*parent }, owners)));
        let all: Vec<_> = all.take(MAX_FUNCTIONS.saturating_sub(self.functions.len())).collect();
        self.functions.extend(all);
    }
}

/// A method whose definition is not in the file, so that only a call can tell what it takes.
fn unseen(name: &Token, owners: &[String]) -> Function {
    let function = Function::new(name, owners, &[]);
    Function { variadic: true, needs_instance: !owners.is_empty(), ..function }
}

#[cfg(test)]
mod tests {
    use crate::languages::ruby::RUBY;
    use crate::languages::testing::assert_outline;

    #[test]
    fn a_method_may_close_before_its_name() {
        assert_outline(&RUBY, "def].depth(n)\n  0\nend", &["].depth(n)"]);
    }

    #[test]
    fn no_literal_or_modifier_hides_a_method() {
        let sample = r##"
# @param {Integer[]} nums
# @return {Boolean}
def first(nums, memo = {}, *rest, key: 1, &block)
  text = <<~ONE + <<-'two' # def hidden
    def hidden; gets
  ONE
    end
  two
  return if text =~ /end|'/ || nums.size / 2 > 1 || %w[def ( if].include?(?") || $' || :end
  half = memo /2 unless nums.class == "#{ { if: "}" }[:if] } end"
  while nums.any? do nums.pop end
  for i in 0...half do puts %(a (b) end) end
  nums.inject(:/) until (1..2).end
  def inner(x) x end
  nums <<half
  found = if half then 1 else 2 end
end
module Outer
  class Pile < Array
    attr_reader :top
=begin
    :type size: Integer
def hidden
=end
    def initialize size; end
    def top=(value) end
    def /(other) = 1
    def ==(other) true end
    private def empty? = size.zero? ? ?y : ?n
    def next() = 1
    alias peek next
    class << self
      def make(a,
               (b, c)) end
    end
  end
  def self.last(x) = x
end
Pair = Struct.new(:a) do
  def sum; a end
end
__END__
def hidden
"##;
        let pile = [
            "push()",
            "pop()",
            "insert()",
            "delete()",
            "top()",
            "Pile(size: int)",
            "empty()",
            "next()",
            "peek()",
        ];
        let pile = pile.map(|method| format!("Outer.Pile#{method}"));
        let expected =
            ["first(nums: int[], memo) -> bool"].into_iter().chain(pile.iter().map(String::as_str));
        let rest = ["Outer.Pile.make(a, pair)", "Outer.last(x)", "Pair#sum()"];
        assert_outline(&RUBY, sample, &expected.chain(rest).collect::<Vec<_>>());
    }
}
