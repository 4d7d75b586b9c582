//! The verdicts as JUnit XML, which CI services display.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Case, Fault};
use crate::output::names;

pub fn render(cases: &[Case]) -> Result<String> {
    let mut suite = TestSuite::new("mazemill check");
    suite.add_test_cases(cases.iter().map(test_case));
    let mut report = Report::new("mazemill");
    Ok(report.add_test_suite(suite).to_string()?)
}

fn test_case(case: &Case) -> TestCase {
    let mut status = TestCaseStatus::success();
    if let Some((fault, detail)) = &case.failure {
        let is_error = matches!(fault, Fault::Crashed | Fault::TimedOut);
        status = TestCaseStatus::non_success(if is_error {
            NonSuccessKind::Error
        } else {
            NonSuccessKind::Failure
        });
        status.set_type(fault.name()).set_message(names::text(detail));
    }
    let mut test = TestCase::new(names::path(&case.path).into_owned(), status);
    test.set_classname("mazemill");
    test.time = case.time;
    test
}
