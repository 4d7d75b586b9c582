//! The useful part of what a program that crashed has printed.

use std::sync::LazyLock;

use regex_lite::Regex;

const LONGEST_LINE: usize = 200;

/// Lines shown before and after the one that names the error. Python puts its frames before it,
/// and most other languages after.
const AROUND: (usize, usize) = (5, 3);

pub fn lines(output: &str) -> Vec<String> {
    let output = anstream::adapter::strip_str(output).to_string();
    let lines = output.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    lines
        .map(|line| line.trim_end().replace('\t', "    ").chars().take(LONGEST_LINE).collect())
        .collect()
}

/// The last line that names an error and is no frame of a trace, or else the last of all.
fn find(lines: &[String]) -> Option<usize> {
    static ERROR: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)^(\S|\s+what\(\)).*(rror|xception|anicked|anic:|fault|assert|overflow)|^\s+what\(\)").expect("it is a valid pattern")
    });
    let is_epilogue = |line: &str| {
        ["note:", "make", "npm ", "exit status"].iter().any(|start| line.starts_with(start))
    };
    lines
        .iter()
        .rposition(|line| ERROR.is_match(line) && !is_epilogue(line))
        .or(lines.len().checked_sub(1))
}

/// One line for what went wrong.
pub fn headline(stderr: &str) -> String {
    let lines = lines(stderr);
    match find(&lines).map(|index| &lines[index..]) {
        // Rust gives the place first, with a thread's number that differs from run to run.
        Some([place, message, ..]) if place.ends_with(':') => {
            format!(
                "{} {}",
                place.find("panicked").map_or(&place[..], |at| &place[at..]),
                message.trim()
            )
        }
        Some([line, ..]) => line.trim().into(),
        _ => "no message".into(),
    }
}

/// That line, and those around it.
pub fn excerpt(stderr: &str) -> Vec<String> {
    let lines = lines(stderr);
    let index = find(&lines).unwrap_or(0);
    lines[index.saturating_sub(AROUND.0)..lines.len().min(index + 1 + AROUND.1)].to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gives_its_error_and_not_its_last_line() {
        for (stderr, expected) in [
            (
                "Traceback:\n  File \"a.py\", line 3\n    raise KeyError(x)\nKeyError: 'S'\n",
                "KeyError: 'S'",
            ),
            (
                "/a.js:3\n  g[y][x]\n\nTypeError: no x\n    at f (/a.js:3)\n\nNode.js v20.20.2\n",
                "TypeError: no x",
            ),
            (
                "thread 'main' (77) panicked at src/main.rs:4:5:\nindex out of bounds\nnote: run with…\n",
                "panicked at src/main.rs:4:5: index out of bounds",
            ),
            (
                "panic: runtime error: index\n\ngoroutine 1 [running]:\nmain.main()\nexit status 2\n",
                "panic: runtime error: index",
            ),
            ("something\nelse\n", "else"),
            ("", "no message"),
        ] {
            assert_eq!(headline(stderr), expected);
        }
    }
}
