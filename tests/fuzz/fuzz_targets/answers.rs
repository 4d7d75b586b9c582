//! Any bytes are a table of answers or an error.

#![no_main]

#[path = "../../../src/bin/mazemill/answers/table.rs"]
mod table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in table::parse(bytes).into_iter().flatten().flatten() {
        assert!(!record.path.is_empty());
    }
});
