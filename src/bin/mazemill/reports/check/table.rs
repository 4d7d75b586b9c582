//! The table with which a check of several programs ends.

use mazemill::Puzzle;

use super::{Case, Outcome, Verdict};
use crate::reports::document::{Block, Column, Document, Table};

const COUNTED: [Verdict; 4] =
    [Verdict::Passed, Verdict::Wrong, Verdict::Crashed, Verdict::TimedOut];

pub fn table(outcomes: &[Outcome]) -> String {
    let mut columns = vec![Column::words("program"), Column::words("puzzle")];
    columns.extend(COUNTED.map(|verdict| Column::figure(verdict.name())));
    columns.extend([Column::figure("not run"), Column::words("result")]);
    let rows = outcomes.iter().map(row).collect();
    Document(vec![Block::Table(Table { title: "Results".into(), columns, rows })]).text()
}

fn row(outcome: &Outcome) -> Vec<String> {
    let puzzle = outcome.puzzle.or_else(|| only_puzzle(&outcome.cases));
    let mut row = vec![outcome.name.clone(), puzzle.map_or("both", Puzzle::name).into()];
    row.extend(COUNTED.map(|verdict| verdict.count_in(&outcome.cases).to_string()));
    row.push(outcome.not_run.to_string());
    row.push(result(outcome));
    row
}

fn only_puzzle(cases: &[Case]) -> Option<Puzzle> {
    let puzzle = cases.first()?.puzzle;
    if cases.iter().all(|case| case.puzzle == puzzle) { puzzle } else { None }
}

fn result(outcome: &Outcome) -> String {
    if let Some(reason) = &outcome.cannot_run {
        return reason.clone();
    }
    let failed: Vec<&Case> = outcome.cases.iter().filter(|case| case.has_failed()).collect();
    let result = if outcome.cases.is_empty() {
        "has no maze of its puzzle"
    } else if failed.is_empty() {
        "passes"
    } else if failed.len() == outcome.cases.len() {
        "fails on every maze that it was given"
    } else if failed.iter().any(|case| case.is_like_real_input == Some(true)) {
        "fails on mazes like real inputs"
    } else if failed.iter().all(|case| case.is_like_real_input == Some(false)) {
        "fails only on mazes unlike real inputs"
    } else {
        "fails"
    };
    let result = result.to_string() + &super::in_checked_part(&outcome.cases);
    if outcome.cases.iter().any(|case| case.doubt.is_some()) {
        format!("{result}, on a doubtful reading")
    } else {
        result
    }
}
