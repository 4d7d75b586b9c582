//! Small steps through a line of text. Each function looks only at the start of its `text`.

/// The most characters between a word and its number, as in `part #1`.
const WIDEST_GAP: usize = 2;

/// The letters at the start of `text`, which may be none.
pub fn first_word(text: &str) -> &str {
    let rest = text.trim_start_matches(char::is_alphabetic);
    &text[..text.len() - rest.len()]
}

pub fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|character: char| character.is_ascii_digit())
}

/// What follows, if `text` starts with one of `phrases` as whole words.
pub fn after_any<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    let mut rests = phrases.iter().filter_map(|phrase| text.strip_prefix(phrase));
    rests.find(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// What follows a short gap of the characters that `is_gap` accepts.
pub fn after_gap(mut text: &str, is_gap: fn(char) -> bool) -> &str {
    for _ in 0..WIDEST_GAP {
        text = text.strip_prefix(is_gap).unwrap_or(text);
    }
    text
}

/// Spaces count as punctuation too.
pub fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric()
}
