//! A report as one HTML page that needs no network and no scripts.

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::report::Report;
use super::{charts, summary};

pub fn render(report: &Report) -> Result<String> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "mazemill benchmark" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "mazemill benchmark" }
                p { (report.setting()) "; inputs " (report.inputs_hash) }
                (summary::overview(report).html())
                @for times in &report.puzzles {
                    h2 { "Each " (times.puzzle) " maze" }
                    div.charts {
                        (figure("Distribution over the inputs", charts::distribution(times)?))
                        (figure("Stages", charts::stages(times)?))
                    }
                }
                (summary::slowest(report).html())
                @if let Some(batch) = &report.batch {
                    h2 { "Whole folders" }
                    (summary::batch(batch).html())
                    (figure("Thread scaling", charts::scaling(batch)?))
                }
            }
        }
    };
    Ok(page.into_string())
}

fn figure(caption: &str, svg: String) -> Markup {
    html! { figure { figcaption { (caption) } (PreEscaped(svg)) } }
}
