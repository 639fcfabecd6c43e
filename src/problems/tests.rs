use proptest::prelude::*;

use super::{Example, Problem, case_file, load};
use crate::model::Value;
use crate::model::testing::{assert_survives, seeded};
use crate::system::Document;

const SPEC: &str = r#"title = "é"
signature = "f(s: string, nums: long[], root: TreeNode) -> double[]"
constraints = ["1 <= nums.length <= 10^5", 's in "a\"é"']
[limits]
time = "1.5s"
[compare]
unordered = [1]
[[group]]
name = "g"
where = ["nums[i] <= 3"]
cases = "all"
"#;

fn document(text: &str) -> Document {
    Document::new("f.toml", text)
}

fn problem(spec: &str) -> Result<Problem, String> {
    load::problem("p", document(spec), None, None).map_err(|error| error.to_string())
}

#[test]
fn no_text_makes_a_spec_or_a_case_file_panic() {
    assert_survives(problem, SPEC);
    let problem = problem(SPEC).unwrap();
    let cases = "[[case]]\ninput = { s = \"é\", nums = [1, -2], root = '[1,null,2]' }\nexpected = [0.5]\n";
    assert_eq!(case_file::read(&problem, document(cases)).unwrap().len(), 1);
    assert_survives(|text| case_file::read(&problem, document(text)).is_ok(), cases);
}

#[test]
fn a_long_file_keeps_its_line_numbers_and_its_strings() {
    let problem = problem("").unwrap();
    let plain = "[[case]]\ninput = 'a'\n".repeat(600);
    let cases = case_file::read(&problem, document(&plain)).unwrap();
    assert_eq!((cases.len(), cases[599].place().unwrap()), (600, "f.toml:1200".to_owned()));
    let faulty = case_file::read(&problem, document(&format!("{plain}expected = 1"))).err().unwrap();
    assert!(faulty.to_string().contains("f.toml:1201:12"), "{faulty}");
    let quoted = format!("[[case]]\ninput = '''\n{plain}'''");
    assert_eq!(case_file::read(&problem, document(&quoted)).unwrap().len(), 1);
}

#[test]
fn a_long_array_is_found_in_any_part_of_a_file() {
    let problem = problem("signature = 'f(a: int[]) -> int'").unwrap();
    let long = format!("[[case]]\ninput = {{ a = [{}] }}\n", "7,\n".repeat(30_000));
    let text = format!("{long}{}{long}", "[[case]]\ninput = { a = [1] }\n".repeat(300));
    let cases = case_file::read(&problem, document(&text)).unwrap();
    let length = |at: usize| cases[at].load().unwrap().input[0].as_list().unwrap().len();
    assert_eq!([0, 300, 301].map(length), [30_000, 1, 30_000]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_written_case_reads_back_the_same(text: Vec<char>, nums: Vec<i64>, answer in prop::num::f64::NORMAL) {
        let problem = problem("signature = 'f(s: string, nums: long[]) -> double'").unwrap();
        let input = vec![Value::Str(text.into_iter().collect()), Value::List(nums.into_iter().map(Value::Int).collect())];
        let example = Example { input, expected: Some(Value::Double(answer)) };
        let saved = crate::system::storage::decode(problem.case_entry(None, &example).unwrap().into_bytes(), "f").unwrap();
        let read = case_file::read(&problem, document(&saved)).unwrap()[0].load().unwrap();
        prop_assert_eq!((read.input, read.expected), (example.input, example.expected));
    }
}
