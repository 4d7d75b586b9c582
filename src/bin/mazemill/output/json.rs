//! JSON that is safe to show: `serde_json` alone escapes only the ASCII control characters.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use mazemill::shared::is_printable;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::names;

struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte <= b'~') {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match is_printable(character) {
            true => write!(out, "{character}"),
            false => character
                .encode_utf16(&mut [0; 2])
                .iter()
                .try_for_each(|unit| write!(out, "\\u{unit:04x}")),
        })
    }
}

/// As it is, unless JSON cannot hold it.
pub fn path(path: &Path) -> Cow<'_, str> {
    path.to_str().map_or_else(|| names::path(path), Cow::from)
}

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Harmless))?;
    out.write_all(b"\n")
}

/// For values whose strings have been through [`names`].
pub fn document(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}
