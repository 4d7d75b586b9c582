//! A ranking as a document that can be published as it is.

use super::ranking::{PartsAnswered, Ranked};
use super::{Report, interval};
use crate::output::units;
use crate::reports::charts::{self, Bar};
use crate::reports::document::{Block, Chart, Column, Document, Table, Term};

const BYTES_PER_MIB: f64 = (1 << 20) as f64;

const COLUMN_TERMS: [Term; 5] = [
    Term {
        name: "rank",
        meaning: "Programs share a rank unless the rounds show that one is slower. \
                  Only programs that answer the same parts are ranked together.",
    },
    Term {
        name: "per maze",
        meaning: "The time for one maze. The programs took turns in many rounds, \
                  and this is the median round.",
    },
    Term {
        name: "ratio",
        meaning: "How many times as long it takes as the first program, compared round by round.",
    },
    Term {
        name: "95% interval",
        meaning: "The range that holds the true time per maze, with 95% confidence.",
    },
    Term {
        name: "peak memory",
        meaning: "The most memory that it held. After ≤, that was too little to measure exactly.",
    },
];

const REFERENCE_TERM: Term = Term {
    name: "mazemill",
    meaning: "The tool that made this ranking. It solves the mazes too, and was run like the others.",
};

pub fn document(report: &Report) -> Document {
    let ranking = &report.ranking;
    let method = if ranking.iter().any(|program| program.is_resident) {
        "Each program was started once and timed itself, so start-up does not count."
    } else {
        "Each program was started anew for each maze, so start-up counts."
    };
    let title = report.label.as_deref().unwrap_or("Ranking by speed");
    let mut blocks = vec![Block::Title(title.into()), Block::Note(method.into())];

    for programs in ranking.chunk_by(|a, b| a.puzzle == b.puzzle) {
        for parts in PartsAnswered::ALL {
            let answers_them = |program: &&Ranked| program.parts == Some(parts);
            let rivals: Vec<&Ranked> = programs.iter().filter(answers_them).collect();
            if !rivals.is_empty() {
                blocks.push(Block::Table(table(&rivals, parts)));
                blocks.extend(chart(&rivals));
            }
        }
    }

    blocks.extend(ranking.iter().flat_map(Ranked::advice).map(Block::Advice));
    if ranking.iter().any(|program| program.has_passed() && program.rank.is_none()) {
        let advice = "Leave out --time, and the run goes on until every program has a rank.";
        blocks.push(Block::Advice(advice.into()));
    }
    blocks.push(Block::Legend(legend(ranking)));
    blocks.extend(report.drift_warning().map(Block::Note));
    blocks.push(Block::Note(report.provenance()));
    Document(blocks)
}

fn table(rivals: &[&Ranked], parts: PartsAnswered) -> Table {
    let puzzle = if rivals[0].puzzle == "pipe" { "Pipe Maze" } else { "Donut Maze" };
    let mazes = units::count(rivals[0].mazes, "maze");
    Table {
        title: format!("{puzzle}, {}, on {mazes}", parts.name()),
        columns: vec![
            Column::figure("rank"),
            Column::words("program"),
            Column::figure("per maze"),
            Column::figure("ratio"),
            Column::figure("95% interval").detail(),
            Column::figure("peak memory").detail(),
            Column::words("remarks").detail(),
        ],
        rows: rivals.iter().copied().map(row).collect(),
    }
}

fn row(program: &Ranked) -> Vec<String> {
    let figures = match program.comparable_ns() {
        Some(nanoseconds) => [
            units::time(nanoseconds),
            program.ratio.map_or("-".into(), ratio_text),
            interval(&program.samples_ns),
            memory_text(program),
        ],
        None => ["-", "-", "", ""].map(String::from),
    };
    let mut cells = vec![program.rank_text(), program.name.clone()];
    cells.extend(figures);
    cells.push(program.remarks_text());
    cells
}

/// With three significant digits, or as a whole number.
fn ratio_text(ratio: f64) -> String {
    if ratio < 10.0 {
        format!("{ratio:.2}x")
    } else if ratio < 100.0 {
        format!("{ratio:.1}x")
    } else {
        format!("{}x", units::whole(ratio))
    }
}

fn memory_text(program: &Ranked) -> String {
    let bound = if program.is_peak_a_bound { "≤ " } else { "" };
    format!("{bound}{:.1} MiB", program.peak_bytes as f64 / BYTES_PER_MIB)
}

/// `None` if there are not two times to compare.
fn chart(rivals: &[&Ranked]) -> Option<Block> {
    let bar = |program: &&Ranked| Some(Bar::of_time(&program.name, program.comparable_ns()?));
    let bars: Vec<Bar> = rivals.iter().filter_map(bar).collect();
    if bars.len() < 2 {
        return None;
    }
    let caption = "Time per maze, on a log scale";
    Some(Block::Charts(vec![Chart { caption, svg: charts::log_bars(&bars) }]))
}

/// Explains the columns, and those remarks that occur.
fn legend(ranking: &[Ranked]) -> Vec<Term> {
    let mut terms = COLUMN_TERMS.to_vec();
    for remark in ranking.iter().flat_map(Ranked::remarks) {
        if !terms.contains(&remark.term) {
            terms.push(remark.term);
        }
    }
    if ranking.iter().any(|program| program.is_reference) {
        terms.push(REFERENCE_TERM);
    }
    terms
}
