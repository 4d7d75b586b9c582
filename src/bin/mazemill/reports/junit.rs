//! The verdicts as JUnit XML, which CI services display.

use std::slice;
use std::time::Duration;

use maud::{Markup, html};

use super::check::{Case, Verdict};
use crate::output::names;

struct Totals {
    failures: usize,
    errors: usize,
    seconds: String,
}

impl Totals {
    fn of(cases: &[Case]) -> Self {
        let failed = cases.iter().filter(|case| case.has_failed()).count();
        let errors = cases.iter().filter(|case| is_error(case)).count();
        let time: Duration = cases.iter().filter_map(|case| case.time).sum();
        Self { failures: failed - errors, errors, seconds: format!("{:.3}", time.as_secs_f64()) }
    }
}

/// JUnit tells a wrong result, which is a failure, from a run that gave none.
fn is_error(case: &Case) -> bool {
    matches!(case.verdict, Verdict::Crashed | Verdict::TimedOut)
}

/// A test suite for each program that was judged.
pub fn render(cases: &[Case]) -> String {
    let totals = Totals::of(cases);
    let document = html! {
        testsuites name="mazemill" tests=(cases.len()) failures=(totals.failures)
            errors=(totals.errors) time=(totals.seconds)
        {
            @for suite in cases.chunk_by(|a, b| a.solver == b.solver) {
                "\n" (test_suite(suite))
            }
            "\n"
        }
    };
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", document.into_string())
}

fn test_suite(cases: &[Case]) -> Markup {
    let totals = Totals::of(cases);
    let solver = cases[0].solver.as_deref().map(names::text);
    let name = solver.as_deref().unwrap_or("mazemill check");
    let class = solver.as_deref().unwrap_or("mazemill");
    html! {
        testsuite name=(name) tests=(cases.len()) failures=(totals.failures) errors=(totals.errors)
            skipped="0" time=(totals.seconds)
        {
            @for case in cases {
                "\n" (test_case(case, class))
            }
            "\n"
        }
    }
}

fn test_case(case: &Case, class: &str) -> Markup {
    let seconds = Totals::of(slice::from_ref(case)).seconds;
    let kind = case.verdict.name();
    let message = names::text(&case.reason);
    // GitLab shows only the body, so that repeats the message.
    let mut body = message.to_string();
    for line in &case.output {
        body += &format!("\n{}", names::text(line));
    }
    html! {
        testcase name=(names::path(&case.path)) classname=(class) time=(seconds) {
            @if is_error(case) {
                error type=(kind) message=(message) { (body) }
            } @else if case.has_failed() {
                failure type=(kind) message=(message) { (body) }
            }
            @if let Some(caveat) = case.caveat() {
                system-out { (names::text(&caveat)) }
            }
        }
    }
}
