use super::*;
use crate::languages::Crash;
use crate::languages::testing::{assert_outline, source};
use crate::model::testing::assert_survives;

const SOURCE: &str = r#"package a.b; // é
import static java.lang.Math.*;
import lost.ListNode;
@Deprecated(since = "1") public class Outer<T> extends Base implements Comparable<Outer<T>> {
    /* int hidden() {} */
    static { int notAField; }
    int[] table = {1, 2}, solve;
    Runnable task = new Runnable() { public void run() {} };
    String text = """
        void quoted() { System.in }""";
    Outer(final int size) throws Exception {}
    @Override public <K extends List<K>> List<List<Long>> solve(int a[], Map<K, K> b, char... c) { return null; }
    abstract int bodiless();
    enum Colour { RED(1) { int inConstant() { return 0; } }, BLUE(2); Colour(int n) {} }
    private record Point(int x, int y) { Point {} static boolean near(TreeNode root) { return true; } }
}
"#;

#[test]
fn the_outline_holds_only_what_can_be_called() {
    let expected = [
        "Outer.Outer(size: int)",
        "Outer#solve(a: int[], b, c: char[]) -> long[][]",
        "Outer.Colour.Colour(n: int)",
        "Outer.Point.near(root: TreeNode) -> bool",
    ];
    assert_outline(&JAVA, SOURCE, &expected);
}

#[test]
fn no_text_breaks_the_outline_or_moves_a_character() {
    let check = |text: &str| {
        let unit = unit::Unit::new(text, &outline::File::read(text), None).unwrap();
        if let Some(offset) = unit.text.rfind("solve(") {
            let position = unit.original_position(unit.text[..offset].chars().count());
            assert!(text.chars().skip(position).take(6).eq("solve(".chars()));
        }
    };
    assert_survives(check, SOURCE);
}

#[test]
fn a_program_s_trace_keeps_only_the_user_s_frames() {
    let stderr = "Exception in thread \"main\" java.util.NoSuchElementException\n\
        \tat java.base/java.util.Scanner.next(Scanner.java:9)\n\tat Main.main(A.java:3)\n";
    let told = "java.util.NoSuchElementException\n  at Main.main(A.java:3)";
    assert_eq!(JAVA.explain_crash(stderr, &source("A.java", "")), Crash::Error(told.to_owned()));
}
