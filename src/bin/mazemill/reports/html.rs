//! A report as one HTML page that needs no network and no scripts.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::document::{Block, Document, Table};
use crate::output::names;

impl Document {
    pub fn html(&self, title: &str) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    h1 { (title) }
                    @for block in &self.0 {
                        "\n"
                        @match block {
                            Block::Note(text) => p { (names::text(text)) },
                            Block::Table(content) => (table(content)),
                            Block::Charts(charts) => div.charts {
                                @for (caption, chart) in charts { figure { figcaption { (caption) } (chart) } }
                            },
                        }
                    }
                }
            }
        };
        page.into_string() + "\n"
    }
}

fn table(table: &Table) -> Markup {
    html! {
        h2 { (table.title) }
        div.scroll {
            table {
                tr { @for (column, name) in table.header.iter().enumerate() { th.words[table.is_words(column)] { (name) } } }
                @for row in &table.rows {
                    tr { @for (column, field) in row.iter().enumerate() { td.words[table.is_words(column)] { (names::text(field)) } } }
                }
            }
        }
    }
}
