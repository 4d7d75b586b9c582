//! `mazemill resident`: mazemill's own side of the protocol, so that it is timed as any other.

use std::io::{self, BufRead};
use std::time::Instant;

use anyhow::Result;

use super::options::Scope;
use crate::answers::Answer;
use crate::output::{console, names};
use crate::status::Status;

pub fn run(scope: &Scope) -> Result<Status> {
    let (mut solver, mut round) = (scope.solver()?, Vec::new());
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if !line.is_empty() {
            round.push(std::fs::read(names::from_bytes(&line))?);
            continue;
        }
        let mut lines = String::new();
        for maze in &round {
            let began = Instant::now();
            let solution = solver.solve(maze)?;
            let time = began.elapsed().as_nanos();
            lines += &format!(
                "{} {} {time}\n",
                Answer::from(solution.part1),
                Answer::from(solution.part2)
            );
        }
        console::print(&lines)?;
        round.clear();
    }
    Ok(Status::Success)
}
