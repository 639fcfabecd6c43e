use crate::model::Drawing;
use crate::model::testing::assert_survives;
use crate::model::text::Page;

fn drawn(json: &str, width: usize) -> Option<String> {
    let mut page = Page::new(Some(width));
    super::write(&mut page, &Drawing::read(json).ok()?);
    Some(page.plain_text())
}

const WALK: &str = r#"{"kind": "grid", "rows": [["", ""], ["", 7]], "origin": [1, 1], "piece": "K",
    "marks": [{"at": [0, 1], "label": "B", "note": "bishop", "until": 1}, {"at": [1, 0], "from": 1}],
    "steps": [{"at": [0, 0]}, {"at": [1, 1]}]}"#;

#[test]
fn marks_and_steps_show_without_colour() {
    let expected = "\n        1    2\n  1     K    B\n  2     · 7(1)\n  B bishop  1, 2, … the steps\n";
    assert_eq!(drawn(WALK, 80).unwrap(), expected);
}

#[test]
fn a_figure_that_is_wider_than_the_page_is_left_out() {
    assert_eq!(drawn(WALK, 12).unwrap(), "");
}

#[test]
fn a_long_axis_keeps_a_gap_a_gap() {
    let text = drawn(r#"{"kind": "intervals", "intervals": [[0, 500], [501, 999]]}"#, 80).unwrap();
    assert!(
        text.contains("[0,500]    ├─┤\n  [501,999]      ├─┤\n") && text.contains("not to scale"),
        "{text}"
    );
}

#[test]
fn a_label_cannot_steer_the_terminal() {
    let text = drawn(r#"{"kind": "list", "nodes": ["\u001b[2J\n", 1]}"#, 80).unwrap();
    assert_eq!(text, "\n  \\x1b[2J\\n → 1\n");
}

#[test]
fn no_figure_that_is_read_fails_to_be_drawn() {
    for sample in [
        WALK,
        r#"{"kind":"tree","nodes":[1,"",3],"children":[[null,1],[2,null],[]],"marks":[{"at":2}]}"#,
        r#"{"kind":"list","nodes":[1,2],"cycle":0,"links":[{"from":0,"to":1},{"from":1,"to":1}]}"#,
        r#"{"kind":"graph","nodes":[1,2],"edges":[{"from":0,"to":1,"label":5}],"directed":true}"#,
        r#"{"kind":"intervals","intervals":[[1,1],[-9007199254740991,9007199254740991]]}"#,
        r#"{"kind":"bars","heights":[0,1,9007199254740991]}"#,
    ] {
        assert!(!drawn(sample, 100).unwrap().is_empty(), "{sample}");
        assert_survives(|text| drawn(text, 100), sample);
    }
}
