//! Lists what a C++ file defines.

use crate::languages::c_family::files::File;
use crate::languages::c_family::outline::function;
use crate::languages::{Function, Outline};

pub fn outline(text: &str) -> Outline {
    let file = File::read(text);
    let mut functions: Vec<Function> = Vec::new();
    for definition in &file.declarations.functions {
        let mut found = function(&file, definition);
        let is_same = |own: &&mut Function| own.name == found.name && own.owners == found.owners;
        // A method defined outside its class is called by way of its declaration inside.
        match functions.iter_mut().filter(|_| !definition.qualifiers.is_empty()).find(is_same) {
            Some(declared) => declared.uses.append(&mut found.uses),
            None => functions.push(found),
        }
    }
    Outline { functions, reads_stdin: file.code.reads_stdin() }
}

#[cfg(test)]
mod tests {
    use crate::languages::cpp::CPP;
    use crate::languages::testing::assert_outline;

    const SOURCE: &str = r#"
        #define rep(i, n) for (int i = 0; i < n; i++) {
        // int ghost(int a) { }
        static auto speed = [] { cin.tie(0); return "int fake() {"; }();
        int table[2] = {1, 2}, other(3);
        namespace a::b {
        struct Point : Base<int> {
            int x{0};
            function<int(int)> field;
            Point(int x) : Base{x}, x{x} {}
            bool operator<(const Point& p) const { return x < p.x; }
            ~Point() {}
        };
        }
        class Solution final {
            static long long helper(const vector<vector<int>>& grid, int = 3);
        public:
            template <class T> [[nodiscard]] auto pick(T&& item, map<int, int> seen = {}) const -> string { return {}; }
            ListNode *merge(vector<ListNode*>& lists, int a[], int n) noexcept { auto f = [&](int) { return 1; }; }
        };
        long long Solution::helper(const vector<vector<int>>& grid, int) { return pick(1); }
        auto twice = [](double x) { return 2 * x; };
        signed main() {}
    "#;

    #[test]
    fn each_function_is_found_once_with_its_types() {
        let expected = [
            "a.b.Point#Point(x: int)",
            "Solution.helper(grid: int[][], : int) -> long",
            "Solution#pick(item, seen) -> string",
            "Solution#merge(lists: ListNode[], a: int[]) -> ListNode",
            "twice(x: double)",
            "main() -> int",
        ];
        let found = assert_outline(&CPP, SOURCE, &expected);
        let helper = &found.functions[1];
        assert!(helper.uses.contains("pick") && helper.optional == 1 && !helper.needs_instance);
        assert!(found.functions[0].is_constructor);
    }
}
