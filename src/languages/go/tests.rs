use super::*;
use crate::languages::testing::{assert_outline, source};
use crate::languages::{BuildError, Crash};
use crate::model::testing::assert_survives;

const SOURCE: &str = r#"package practice // é
import ( "fmt"; f "os" )
/* func hidden() {} */
const text = `
func quoted() { os.Stdin }`
type ( Stack struct{ items []int }; heap []int )
var solve, sort = func(a int) int { return a },
    0
func NewStack(size int) *Stack { return nil }
func (s *Stack) Push(a, b int64, rest ...[]byte) (ok bool) { fmt.Print(strings.ToUpper(""), sort.X); return }
func (s *Stack) push(a, b int64, rest ...[]byte) bool { return false }
func (heap) Len(int, *ListNode) interface{} { return 0 }
func first[T any](
    items []T,
    seen map[int]string,
) (T, error) {}
func main() {}
"#;

fn unit_of(text: &str) -> Result<String, BuildError> {
    let source = source("a.go", text);
    unit::unit(&source, &outline::File::read(text), true, &mut gods::Gods::new(&source, &[]))
}

#[test]
fn the_outline_holds_only_what_can_be_called() {
    let expected = [
        "Stack.Stack(size: int)",
        "Stack#Push(a: long, b: long, rest: char[][]) -> bool",
        "heap#Len(: int, : ListNode)",
        "first(items, seen)",
        "main() -> void",
    ];
    assert_outline(&GO, SOURCE, &expected);
}

#[test]
fn imports_follow_use_and_give_way_to_declarations() {
    let unit = unit_of(SOURCE).unwrap();
    let imported: Vec<_> =
        unit.lines().filter_map(|line| line.strip_prefix("import")).map(str::trim).collect();
    assert_eq!(imported, ["\"fmt\"", "\"strings\""]);
}

#[test]
fn no_text_breaks_the_outline_or_the_unit() {
    assert_survives(unit_of, SOURCE);
}

#[test]
fn a_program_s_trace_keeps_only_the_user_s_frames() {
    let stderr = "panic: boom\n\ngoroutine 1 [running]:\nstrings.Repeat(0x1)\n\tstrings/strings.go:9 +0x1\n\
        main.(*T).f(...)\n\ta.go:3 +0x2\n";
    assert_eq!(
        GO.explain_crash(stderr, &source("a.go", "")),
        Crash::Error("panic: boom\n  at (*T).f (a.go:3)".to_owned())
    );
}
