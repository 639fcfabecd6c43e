use super::*;
use crate::languages::Crash;
use crate::languages::testing::{assert_outline, source};

const SOURCE: &str = r#"#define FAST // é
global using Lost.Nodes;
using Pair = (int, int);
namespace A.B;
#region Don't
[Serializable] public sealed class Outer<T>(int size) : Base(size) where T : class {
    /* int Hidden() {} */
    static Outer() {}
    int[] table = {1, 2};
    Func<int, int> twice = x => { return 2 * x; };
    int Count { get; set; } = Make(1);
    int this[int at] => table[at];
    string a = @"\"" void Verbatim() {", b = $"{(x ? "}" : $@"{y}")} {{ {'"'}", c = """ " Console.In """;
    public static bool operator ==(Outer<T> a, Outer<T> b) { return true; }
    [Pure] public IList<IList<long>>? Solve<K>(int[,] a, [In] ref char[]? b, (int, int, int)[] c, int d = 1) => null;
    static (int, int) Ends(params string[] words) { int Local() => 1; return (1, 2); }
    abstract int Bodiless();
    int IComparable.CompareTo(object other) => 0;
#if !(FAST && ONLINE_JUDGE) || DEBUG
    void Slow() { Console.ReadLine();
#elif FAST
    void Fast() {
#else
    void Other() {
#endif
    }
    private readonly record struct Point(int X, int? Y) { static bool Near(TreeNode? root) => true; }
    static async Task Main() {}
}
"#;

#[test]
fn the_outline_holds_only_what_can_be_called() {
    let expected = [
        "A.B.Outer#Solve(a: int[][], b: char[], c, d: int) -> long[][]",
        "A.B.Outer.Ends(words: string[])",
        "A.B.Outer#Fast() -> void",
        "A.B.Outer.Point.Point(X: int, Y: int)",
        "A.B.Outer.Point.Near(root: TreeNode) -> bool",
        "A.B.Outer.main()",
    ];
    assert_outline(&CSHARP, SOURCE, &expected);
}

#[test]
fn methods_with_no_class_are_told_from_top_level_statements() {
    for (text, needs_wrapper, has_statements) in [
        ("using X; List<int> memo = new(); public int F() => 1;", true, false),
        ("int F() => 1; Console.WriteLine(F());", false, true),
        ("int F() => 1; var x = F();", false, true),
        ("using var input = Open(); class A {}", false, true),
        ("if (a) {} else if (b) {}", false, true),
        ("[assembly: A] delegate int F(); class A {}; record B(int X);", false, false),
    ] {
        let file = outline::File::read(text);
        assert_eq!(
            (file.needs_wrapper(), file.has_top_level_statements()),
            (needs_wrapper, has_statements),
            "{text}"
        );
    }
}

#[test]
fn namespaces_without_names_do_not_nest() {
    let text = "namespace .;".repeat(20_000) + "class A { int F() => 1; }";
    assert_eq!(CSHARP.outline(&text).functions[0].owners, ["A"]);
}

#[test]
fn an_overflow_is_placed_at_the_user_s_functions() {
    let text = "class S {\nint Add(int a) {\nreturn Dive(a);\nint Dive(int b) => Dive(b) + 1; } }";
    let stderr = "Stack overflow.\nRepeated 9 times:\n---\n   at S.<Add>g__Dive|0_0(Int32)\n---\n   at S.Add(Int32)\n   \
        at System.Collections.ArrayList.Add(System.Object)\n   at Judge.Driver.Run(Judge.Decoder, Int32)\n";
    let told =
        "stack overflow: the recursion is endless, or far too deep\n  at a.cs:4 in Dive\n  at a.cs:2 in Add";
    assert_eq!(CSHARP.explain_crash(stderr, &source("a.cs", text)), Crash::Error(told.to_owned()));
}
