//! Makes a Rust solver a resident for `mazemill bench --resident`.

use std::io::{self, Write};
use std::time::Instant;

/// Put yours here. `None` is "no route".
fn solve(text: &str) -> [Option<u64>; 2] {
    mazemill::solve(text.as_bytes()).map_or([None; 2], |found| [found.part1, found.part2])
}

fn main() -> io::Result<()> {
    let mut texts: Vec<String> = Vec::new();
    for path in io::stdin().lines() {
        let path: String = path?;
        if !path.is_empty() {
            texts.push(std::fs::read_to_string(path)?);
            continue;
        }
        let mut lines = String::new();
        for text in std::mem::take(&mut texts) {
            let began = Instant::now();
            let answers = std::hint::black_box(solve(std::hint::black_box(&text)));
            let time = began.elapsed().as_nanos();
            let [one, two] = answers.map(|part| part.map_or("none".into(), |it| it.to_string()));
            lines += &format!("{one} {two} {time}\n");
        }
        io::stdout().write_all(lines.as_bytes())?;
        io::stdout().flush()?;
    }
    Ok(())
}
