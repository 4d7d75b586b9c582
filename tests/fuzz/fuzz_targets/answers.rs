//! Any bytes are a table of answers or an error.

#![no_main]
#![allow(dead_code, reason = "only the parser of these modules is called")]

#[path = "../../../src/bin/mazemill/answers.rs"]
mod answers;
#[path = "../../../src/bin/mazemill/recorded/expected.rs"]
mod expected;
#[path = "../../../src/bin/mazemill/recorded/table.rs"]
mod table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(rows) = table::parse(bytes) else { return };
    for row in rows.into_iter().flatten() {
        assert!(!row.path.is_empty());
    }
});
