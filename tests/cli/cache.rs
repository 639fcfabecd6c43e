//! The cache never changes a verdict, whatever happens to it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::sums::{self, RIGHT, solution};
use crate::support::{Workspace, has};

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn twenty_judges_share_a_cold_cache() {
    let workspace = sums::furnish(Workspace::with_own_cache(), "[[group]]\nname = 'some'\ncases = 40");
    let start = |_| workspace.command(["submit", "right.rs"]).stdout(Stdio::null()).spawn().unwrap();
    for mut child in (0..20).map(start).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_damaged_cache_is_rebuilt_and_clean_empties_it() {
    let workspace = sums::furnish(Workspace::with_own_cache(), "");
    workspace.judge("submit right.rs").exits(0);
    for spare_manifests in [true, false] {
        for file in files(&workspace.home().join("cache"))
            .iter()
            .filter(|file| !spare_manifests || !file.ends_with("manifest.json"))
        {
            let flipped: Vec<_> = fs::read(file)
                .unwrap()
                .iter()
                .enumerate()
                .map(|(at, byte)| byte ^ u8::from(at % 64 == 9))
                .collect();
            fs::write(file, flipped).unwrap();
        }
        workspace.judge("submit right.rs").exits(0);
    }
    workspace.judge("clean").exits(0).says("Freed");
    assert_eq!(workspace.json("clean")["freed_bytes"], 0);
}

#[test]
fn the_cache_stays_under_its_cap() {
    let workspace = sums::furnish(Workspace::with_own_cache(), "");
    workspace.write("judge.toml", "cache_size = '64KiB'").judge("submit right.rs").exits(0);
    assert!(
        files(&workspace.home().join("cache")).iter().map(|file| file.metadata().unwrap().len()).sum::<u64>()
            <= 64 << 10
    );
}

#[test]
fn a_cache_that_cannot_be_used_says_what_to_do() {
    let workspace = sums::furnish(Workspace::with_own_cache(), "");
    fs::write(workspace.home().join("cache"), "").unwrap();
    workspace.judge("submit right.rs").exits(2).says("JUDGE_HOME");
}

#[test]
fn a_changed_header_or_flag_is_a_new_build() {
    if !has("cpp") {
        return;
    }
    let workspace = sums::workspace("");
    let source = "#include \"parts/start.h\"\nlong long total(vector<int>& nums) { return accumulate(nums.begin(), nums.end(), START + EXTRA); }";
    let run = || workspace.judge("run \"my dir/it's Σ.cpp\"");
    workspace
        .write("my dir/it's Σ.cpp", source)
        .write("my dir/parts/start.h", "#include \"zero.h\"\n#ifndef EXTRA\n#define EXTRA 0\n#endif");
    workspace.write("my dir/parts/zero.h", "#define START 0LL");
    run().exits(0);
    workspace.write("my dir/parts/zero.h", "#define START 1LL");
    run().exits(1).says("got 4");
    workspace.write("judge.toml", "[language.cpp]\nflags = ['-DEXTRA=-1']");
    run().exits(0);
}

#[test]
fn a_changed_compiler_is_a_new_build() {
    let workspace = Workspace::new();
    workspace.write("test/a.in", "").write("test/a.out", "old").write("a.any", "");
    workspace.write(
        "judge.toml",
        "[language.any]\ncompile = './compiler {binary}'\nrun = 'sh {binary}'"
            .replace("./", &workspace.path("").to_string_lossy()),
    );
    for (version, code) in [("old", 0), ("newer", 1)] {
        workspace.write("compiler", format!("#!/bin/sh\necho 'echo {version}' > \"$1\""));
        fs::set_permissions(workspace.path("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
        workspace.judge("run a.any --cases test").exits(code);
    }
}

#[test]
fn a_lowered_limit_holds_after_a_pass() {
    let workspace = sums::workspace("");
    workspace.write(
        "a.rs",
        solution(&format!("for i in 0..400_000_000_u32 {{ std::hint::black_box(i); }} {RIGHT}")),
    );
    workspace.judge("run a.rs").exits(0);
    workspace.write("problems/sums/problem.toml", format!("{}[limits]\ntime = '10ms'", sums::SPEC));
    assert_eq!(workspace.json("run a.rs")["verdict"], "time_limit");
}
