//! The ways in which a saved maze can differ from the text that the site serves.
//!
//! A program may fail on one of them, or rely on the one with which its author saved the input.

use clap::ValueEnum;
use serde::Deserialize;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Several are applied in this order, so those that change the encoding come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Saving {
    TrimmedSpaces,
    NoFinalNewline,
    BlankLineAfter,
    Crlf,
    Cr,
    ByteOrderMark,
    Utf16,
}

/// What programs commonly rely on, with the words for `--saved-with`.
pub const COMMONLY_NEEDED: [(&[Saving], &str); 3] = [
    (&[Saving::NoFinalNewline], "no-final-newline"),
    (&[Saving::Crlf], "crlf"),
    (&[Saving::Crlf, Saving::NoFinalNewline], "crlf,no-final-newline"),
];

impl Saving {
    pub const ALL: [Self; 7] = [
        Self::ByteOrderMark,
        Self::Utf16,
        Self::Crlf,
        Self::Cr,
        Self::NoFinalNewline,
        Self::BlankLineAfter,
        Self::TrimmedSpaces,
    ];

    /// Words that fit after "the file differs by".
    pub fn name(self) -> &'static str {
        match self {
            Self::ByteOrderMark => "a byte order mark",
            Self::Utf16 => "UTF-16",
            Self::Crlf => "CRLF line ends",
            Self::Cr => "CR line ends",
            Self::NoFinalNewline => "a missing final newline",
            Self::BlankLineAfter => "blank lines after the maze",
            Self::TrimmedSpaces => "trimmed trailing spaces",
        }
    }

    /// Whether the `saved` file differs in this way from its `clean` text.
    pub fn is_in(self, saved: &[u8], clean: &str) -> bool {
        let has = |bytes: &[u8]| memchr::memmem::find(saved, bytes).is_some();
        match self {
            Self::ByteOrderMark => saved.starts_with(&[0xEF, 0xBB, 0xBF]),
            Self::Utf16 => matches!(saved, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]),
            Self::Crlf => has(b"\r\n"),
            Self::Cr => has(b"\r") && !has(b"\n"),
            // In UTF-16, a zero byte may end the newline.
            Self::NoFinalNewline => !matches!(saved.last(), Some(b'\n' | b'\r' | 0)),
            Self::BlankLineAfter => saved.ends_with(b"\n\n") || saved.ends_with(b"\n\r\n"),
            Self::TrimmedSpaces => clean.contains(" \n") && !has(b" \n") && !has(b" \r"),
        }
    }

    /// The `clean` text, saved in this way alone.
    pub fn apply(self, clean: &str) -> Vec<u8> {
        resave(clean, &[self])
    }
}

/// The `clean` text of a maze, saved in all of these `ways`.
pub fn resave(clean: &str, ways: &[Saving]) -> Vec<u8> {
    let mut ways = ways.to_vec();
    ways.sort_unstable();
    ways.dedup();
    let mut text = String::from(clean);
    for way in ways {
        match way {
            Saving::TrimmedSpaces => {
                text = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
            }
            Saving::NoFinalNewline => text.truncate(text.trim_end_matches('\n').len()),
            Saving::BlankLineAfter => text.push('\n'),
            Saving::Crlf => text = text.replace('\n', "\r\n"),
            Saving::Cr => text = text.replace('\n', "\r"),
            Saving::ByteOrderMark => text.insert(0, BYTE_ORDER_MARK),
            Saving::Utf16 => {
                let marked =
                    format!("{BYTE_ORDER_MARK}{}", text.trim_start_matches(BYTE_ORDER_MARK));
                return marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            }
        }
    }
    text.into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "A \n# \n";

    #[test]
    fn each_way_is_found_where_it_was_applied_and_not_in_the_clean_text() {
        for way in Saving::ALL {
            assert!(way.is_in(&way.apply(CLEAN), CLEAN), "{}", way.name());
            assert!(!way.is_in(CLEAN.as_bytes(), CLEAN), "{}", way.name());
        }
    }

    #[test]
    fn the_order_of_the_ways_does_not_matter() {
        assert_eq!(resave(CLEAN, &[Saving::Crlf, Saving::NoFinalNewline]), b"A \r\n# ");
    }
}
