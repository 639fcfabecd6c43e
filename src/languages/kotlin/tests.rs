use super::*;
use crate::languages::testing::assert_outline;

const SOURCE: &str = r#"@file:Suppress("UNUSED")
package a.`in` // é
import java.lang.Math.*; import lost.ListNode as Link
/* /* nested */ fun hidden() {} */
val text = "${listOf("}", '"').map { "fun quoted() {" }}" + """fun raw() { readln() \""""
fun `top level`(vararg rows: IntArray, kind: Any = String::class, less: Boolean = 1 < 2, n: Int? = null) = 0
fun List<Int>.extension(a: Int): Int = a
fun interface Shape { fun area(): Int = 0 }
abstract class Outer<T : Comparable<T>> private constructor(private val size: Int, m: Map<T, T>) : Base(size) {
    class Marker
    init { fun local() {} }
    val task = object : Runnable { override fun run() {} }
    data class Point(val `val`: Long)
    constructor(words: Array<String>?) : this(0, mapOf())
    abstract fun bodiless(): Int
    @Synchronized internal fun <K> solve(grid: List<MutableList<Char>>, f: (Int) -> Int): LongArray where K : T {
        return reader.readLine()
    }
    companion object { fun near(root: TreeNode?) {} }
}
"#;

#[test]
fn the_outline_holds_only_what_can_be_called() {
    let expected = [
        "top level(rows: int[][], kind, less: bool, n: int)",
        "Outer.Outer(size: int, m)",
        "Outer.Point.Point(val: long)",
        "Outer.Outer(words: string[])",
        "Outer#solve(grid: char[][], f) -> long[]",
        "Outer.Companion#near(root: TreeNode) -> void",
    ];
    assert_eq!(assert_outline(&KOTLIN, SOURCE, &expected).functions[0].optional, 3);
    let file = outline::read(SOURCE);
    let imports: Vec<_> = file.imports.iter().map(|import| import.path.join(".")).collect();
    assert_eq!(
        (file.package.join("."), imports.join(" ")),
        ("a.in".into(), "java.lang.Math.* lost.ListNode".into())
    );
}

#[test]
fn each_way_to_read_stdin_is_seen() {
    for code in ["readLine()!!", "readln()", "generateSequence(::readlnOrNull)", "Scanner(System.`in`)"] {
        assert!(KOTLIN.outline(&format!("fun main() {{ {code} }}")).reads_stdin, "{code}");
    }
}

#[test]
fn types_are_erased_as_the_compiler_erases_them() {
    for (declared, erased) in [
        ("Int", "int"),
        ("Int?", "Integer"),
        ("Long...", "long[]"),
        ("CharArray?", "char[]"),
        ("Array<Array<Int>>", "Integer[][]"),
        ("Array<out IntArray>", "int[][]"),
        ("MutableMap<Int, List<Int>>", "Map"),
        ("(Int, Int) -> Int", "(IntInt)->Int"),
    ] {
        assert_eq!(outline::erased(declared), erased);
    }
}
