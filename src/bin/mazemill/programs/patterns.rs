//! Regular expressions that are written into this source.

use regex_lite::Regex;

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
