//! Exclusions leave out what a `.gitignore` with the same lines would.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use mazemill::Solver;
use mazemill::batch::{Batch, Exclusions};

type Files = BTreeSet<String>;

fn make_tree(root: &Path, files: &Files) {
    for file in files {
        let path = root.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
}

/// The `files` below `root` that a walk keeps. [`Exclusions::leaves_out`] must agree with it.
fn kept(root: &Path, files: &Files, patterns: &[impl AsRef<str>]) -> Files {
    let excluded = Exclusions::new(patterns).unwrap();
    let batch = Batch::new(Solver::new()).with_exclusions(excluded.clone());
    let relative =
        |path: &Path| path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
    let walked: Files = batch.walk([root.into()]).map(|(path, _)| relative(&path)).collect();
    for file in files {
        assert_eq!(excluded.leaves_out(root, &root.join(file)), !walked.contains(file), "{file}");
    }
    walked
}

#[test]
fn patterns_mean_what_they_do_to_git() {
    let files = ["a.md", "a.txt", "old/b.md", "old/b.txt", "old/x/c.txt", "x/old", "{a,b}"];
    let files = Files::from(files.map(String::from));
    let root = tempfile::tempdir().unwrap();
    make_tree(root.path(), &files);

    for (patterns, left_out) in [
        ("*/*.txt", "old/b.txt"),
        ("**.md", "a.md old/b.md"),
        ("***/c.txt", "old/x/c.txt"),
        ("old", "old/b.md old/b.txt old/x/c.txt x/old"),
        ("old/", "old/b.md old/b.txt old/x/c.txt"),
        ("/x", "x/old"),
        ("old/**/*.txt", "old/b.txt old/x/c.txt"),
        ("[^a].txt", "old/b.txt old/x/c.txt"),
        ("*.txt !b.*", "a.txt old/x/c.txt"),
        // A file cannot be taken back in if its folder is left out.
        ("/old !b.txt", "old/b.md old/b.txt old/x/c.txt"),
        ("*.{md,txt}", ""),
        ("{a,b}", "{a,b}"),
        ("#a.txt", ""),
    ] {
        let patterns: Vec<&str> = patterns.split(' ').collect();
        let kept = kept(root.path(), &files, &patterns);
        let missing: Vec<&str> = files.difference(&kept).map(String::as_str).collect();
        assert_eq!(missing.join(" "), left_out, "{patterns:?}");
    }
}

#[test]
fn the_name_of_the_walked_folder_is_not_matched() {
    for pattern in ["*/*.txt", "mazes", "mazes/*", "m*/"] {
        let excluded = Exclusions::new([pattern]).unwrap();
        assert!(!excluded.leaves_out("mazes".as_ref(), "mazes/a.txt".as_ref()), "{pattern}");
    }
}

#[test]
fn a_leading_dot_stands_for_the_walked_folder() {
    let excluded = Exclusions::new(["./*.txt", "!./b.txt"]).unwrap();
    for (file, is_left_out) in [("in/a.txt", true), ("in/b.txt", false), ("in/x/a.txt", false)] {
        assert_eq!(excluded.leaves_out("in".as_ref(), file.as_ref()), is_left_out, "{file}");
    }
}

#[test]
fn a_malformed_pattern_is_an_error_that_quotes_it() {
    for pattern in ["[a", "[z-a]", "a\\"] {
        let error = Exclusions::new(["*.md", pattern]).unwrap_err();
        assert!(error.to_string().starts_with(&format!("{pattern:?}: ")), "{error}");
    }
}

const FOLDER_NAMES: [&str; 6] = ["a", "b", "old", "mazes", "d.txt", "c d"];
const FILE_NAMES: [&str; 12] =
    ["a.txt", "b.txt", "ab.md", "a.b.md", "c", "1", "é.txt", "#a", "!a", "{a,b}", "[a]", "a b"];

/// The pieces of which one level of a pattern is made, besides the names above.
const WILDCARDS: [&str; 21] = [
    "*",
    "*",
    "**",
    "**",
    "***",
    "?",
    "??",
    "*.txt",
    "*.md",
    "**.md",
    "a*",
    "*b*",
    "?.txt",
    "[ab]",
    "[!a]*",
    "[^a-c]*",
    "[[:digit:]]",
    "*.{md,txt}",
    "\\#a",
    "\\!a",
    "\\[a]",
];

fn random_tree(rng: &mut Rng) -> Files {
    let mut files = Files::new();
    for _ in 0..40 {
        let mut path = String::new();
        for _ in 0..rng.usize(..4) {
            path += rng.choice(FOLDER_NAMES).unwrap();
            path += "/";
        }
        files.insert(path + rng.choice(FILE_NAMES).unwrap());
    }
    files
}

fn random_pattern(rng: &mut Rng) -> String {
    let mut levels = Vec::new();
    for _ in 0..rng.choice([1, 1, 2, 2, 3]).unwrap() {
        let level = match rng.u8(..4) {
            0 => rng.choice(FOLDER_NAMES),
            1 => rng.choice(FILE_NAMES),
            _ => rng.choice(WILDCARDS),
        };
        levels.push(level.unwrap());
    }
    let start = rng.choice(["", "", "", "/", "!", "!/"]).unwrap();
    let end = rng.choice(["", "", "", "/", " "]).unwrap();
    format!("{start}{}{end}", levels.join("/"))
}

fn git(root: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new("git");
    // A git hook that runs the tests would otherwise point this at the project's own repository.
    command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    let output = command.current_dir(root).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn kept_by_git(root: &Path, patterns: &[String]) -> Files {
    fs::write(root.join(".gitignore"), patterns.join("\n") + "\n").unwrap();
    let listing = git(root, &["ls-files", "-z", "--others", "--exclude-per-directory=.gitignore"]);
    listing.split_terminator('\0').filter(|&file| file != ".gitignore").map(String::from).collect()
}

#[test]
#[ignore = "needs git"]
fn random_patterns_keep_what_git_keeps() {
    const TREES: usize = 10;
    const TRIALS_FOR_A_TREE: usize = 200;
    let mut rng = Rng::with_seed(1);
    let mut trials_with_an_effect = 0;
    for _ in 0..TREES {
        let root = tempfile::tempdir().unwrap();
        let files = random_tree(&mut rng);
        make_tree(root.path(), &files);
        git(root.path(), &["init", "--quiet"]);
        for _ in 0..TRIALS_FOR_A_TREE {
            let patterns: Vec<String> =
                (0..rng.usize(1..5)).map(|_| random_pattern(&mut rng)).collect();
            let expected = kept_by_git(root.path(), &patterns);
            assert_eq!(kept(root.path(), &files, &patterns), expected, "{patterns:?}");
            trials_with_an_effect += usize::from(expected != files);
        }
    }
    assert!(trials_with_an_effect > TREES * TRIALS_FOR_A_TREE / 3);
}
