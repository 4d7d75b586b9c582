//! Makes a Rust solver a resident for `mazemill bench --resident`.

use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Instant;

/// Put your solver here. It returns both answers, with `None` for "no route".
fn solve(text: &str) -> [Option<u64>; 2] {
    match mazemill::solve(text.as_bytes()) {
        Ok(solution) => [solution.part1, solution.part2],
        Err(_) => [None, None],
    }
}

fn main() -> io::Result<()> {
    let mut texts = Vec::new();
    for line in io::stdin().lines() {
        let path = line?;
        if path.is_empty() {
            answer_round(&texts)?;
            texts.clear();
        } else {
            texts.push(std::fs::read_to_string(path)?);
        }
    }
    Ok(())
}

fn answer_round(texts: &[String]) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for text in texts {
        let began = Instant::now();
        let answers = black_box(solve(black_box(text)));
        let nanoseconds = began.elapsed().as_nanos();
        for answer in answers {
            match answer {
                Some(number) => write!(output, "{number} ")?,
                None => write!(output, "none ")?,
            }
        }
        writeln!(output, "{nanoseconds}")?;
    }
    output.flush()
}
