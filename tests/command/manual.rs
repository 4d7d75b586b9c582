//! The README and the help say what the binary does.

use std::path::Path;

use crate::sandbox::{DAY_10, Sandbox, finish};

const COMMANDS: [&str; 8] =
    ["solve", "generate", "check", "bench", "compare", "show", "completions", "man"];

#[test]
fn the_readme_shows_what_its_commands_print() {
    replay("README.md");
}

#[test]
fn the_page_on_generating_shows_what_its_commands_print() {
    replay("docs/generating.md");
}

#[test]
#[ignore = "needs Python"]
fn the_worked_example_shows_what_its_commands_print() {
    replay("docs/your-solver.md");
}

/// In a `console` block, `$` starts a command, and `…` stands for any text.
fn replay(page: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join(page)).unwrap();
    let sandbox = Sandbox::with(&[("day10.py", DAY_10)]);
    for path in mazemill::batch::files([root.join("inputs"), root.join("tests/cases")]) {
        sandbox.write(path.strip_prefix(root).unwrap(), std::fs::read(&path).unwrap());
    }
    let blocks = page.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let arguments = ["cargo run --release -- ", "mazemill "]
            .iter()
            .find_map(|prefix| line.strip_prefix(prefix));
        let has_failure = shown.contains("error[") || shown.contains("wrong");
        let run = finish(sandbox.command("").args(shlex::split(arguments.unwrap()).unwrap()), b"")
            .exits(has_failure.into());
        let printed = run.out + &run.err;
        let mut rest = printed.as_str();
        for (index, piece) in shown.split('…').enumerate() {
            let at = rest.find(piece).filter(|&at| index > 0 || at == 0);
            rest = &rest[at
                .unwrap_or_else(|| panic!("`{line}` does not print {piece:?}:\n{printed}"))
                + piece.len()..];
        }
    }
}

#[test]
fn every_help_ends_with_an_example() {
    let sandbox = Sandbox::with(&[]);
    for command in COMMANDS.into_iter().chain([""]) {
        let help = sandbox.run(&format!("{command} --help")).exits(0).out;
        let example = help.split("Example:\n").nth(1).unwrap();
        assert!(
            example.starts_with(&format!("  mazemill {command}")) && example.lines().count() == 1,
            "{help}"
        );
    }
}

#[test]
fn completions_and_man_pages_cover_every_command() {
    let sandbox = Sandbox::with(&[]);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox.run(&format!("completions {shell}")).exits(0).says("files-from");
    }
    assert!(sandbox.run("man").exits(0).out.contains(".TH mazemill 1"));
    sandbox.run("man --out pages").exits(0);
    for command in COMMANDS {
        assert!(sandbox.read(&format!("pages/mazemill-{command}.1")).contains("Example"));
    }
}
