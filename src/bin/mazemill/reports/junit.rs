//! The verdicts as JUnit XML, which CI services display.

use maud::{Markup, html};

use super::check::{Case, Verdict};
use crate::output::names;

/// A suite for each program that was judged.
pub fn render(cases: &[Case]) -> String {
    let (failures, errors, time) = totals(cases);
    let document = html! {
        testsuites name="mazemill" tests=(cases.len()) failures=(failures) errors=(errors) time=(time) {
            @for suite in cases.chunk_by(|a, b| a.solver == b.solver) {
                @let (failures, errors, time) = totals(suite);
                @let name = suite[0].solver.as_deref().map(names::text);
                "\n"
                testsuite name=(name.as_deref().unwrap_or("mazemill check")) tests=(suite.len()) failures=(failures) errors=(errors) skipped="0" time=(time) {
                    @for case in suite { "\n" (test_case(case, name.as_deref().unwrap_or("mazemill"))) }
                    "\n"
                }
            }
            "\n"
        }
    };
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", document.into_string())
}

fn is_error(case: &Case) -> bool {
    matches!(case.verdict, Verdict::Crashed | Verdict::TimedOut)
}

fn totals(cases: &[Case]) -> (usize, usize, String) {
    let errors = cases.iter().filter(|case| is_error(case)).count();
    let seconds =
        cases.iter().filter_map(|case| case.time).sum::<std::time::Duration>().as_secs_f64();
    (
        cases.iter().filter(|case| case.has_failed()).count() - errors,
        errors,
        format!("{seconds:.3}"),
    )
}

fn test_case(case: &Case, class: &str) -> Markup {
    let (kind, message) = (case.verdict.name(), names::text(&case.reason));
    // GitLab shows only the body.
    let body =
        case.output.iter().fold(message.clone(), |body, line| body + "\n" + &names::text(line));
    html! {
        testcase name=(names::path(&case.path)) classname=(class) time=(totals(std::slice::from_ref(case)).2) {
            @if is_error(case) {
                error type=(kind) message=(message) { (body) }
            } @else if case.has_failed() {
                failure type=(kind) message=(message) { (body) }
            }
        }
    }
}
