//! Which of the ways in which a file was saved is to blame for a failure.

use anyhow::Result;

/// A way to differ from the clean text: whether a file does, and how to make the clean text do so.
struct Difference {
    name: &'static str,
    is_in: fn(saved: &[u8], clean: &str) -> bool,
    apply: fn(&str) -> Vec<u8>,
}

const DIFFERENCES: [Difference; 7] = [
    Difference {
        name: "a byte order mark",
        is_in: |saved, _| saved.starts_with("\u{FEFF}".as_bytes()),
        apply: |clean| format!("\u{FEFF}{clean}").into(),
    },
    Difference {
        name: "UTF-16",
        is_in: |saved, _| matches!(saved, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]),
        apply: |clean| {
            format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        },
    },
    Difference {
        name: "CRLF line ends",
        is_in: |saved, _| saved.windows(2).any(|pair| pair == b"\r\n"),
        apply: |clean| clean.replace('\n', "\r\n").into(),
    },
    Difference {
        name: "CR line ends",
        is_in: |saved, _| saved.contains(&b'\r') && !saved.contains(&b'\n'),
        apply: |clean| clean.replace('\n', "\r").into(),
    },
    Difference {
        name: "a missing final newline",
        is_in: |saved, _| !matches!(saved, [.., b'\n' | b'\r' | 0]),
        apply: |clean| clean.trim_end_matches('\n').into(),
    },
    Difference {
        name: "blank lines after the maze",
        is_in: |saved, _| saved.ends_with(b"\n\n") || saved.ends_with(b"\n\r\n"),
        apply: |clean| format!("{clean}\n").into(),
    },
    Difference {
        name: "trimmed trailing spaces",
        is_in: |saved, clean| {
            clean.contains(" \n") && !saved.windows(2).any(|pair| matches!(pair, b" \n" | b" \r"))
        },
        apply: |clean| {
            clean.lines().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>().into()
        },
    },
];

/// For a program that has failed on `saved`: `None` unless it `passes` on the `clean` text.
pub fn to_blame(
    saved: &[u8],
    clean: &str,
    mut passes: impl FnMut(&[u8]) -> Result<bool>,
) -> Result<Option<String>> {
    if saved == clean.as_bytes() || !passes(clean.as_bytes())? {
        return Ok(None);
    }
    let mut guilty = Vec::new();
    for difference in DIFFERENCES.iter().filter(|difference| (difference.is_in)(saved, clean)) {
        let alone = (difference.apply)(clean);
        if alone == saved || !passes(&alone)? {
            guilty.push(difference.name);
        }
    }
    let other = "its title, marks, indentation, blank lines or spelling";
    Ok(Some(if guilty.is_empty() { other.into() } else { guilty.join(" and ") }))
}
