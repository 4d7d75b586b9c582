//! Any bytes are a table of answers or an error.

#![no_main]

#[path = "../../../src/bin/mazemill/check/recorded/table.rs"]
mod table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for row in table::parse(bytes).into_iter().flatten().flatten() {
        assert!(!row.path.is_empty());
    }
});
