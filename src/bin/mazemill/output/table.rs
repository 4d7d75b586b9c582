//! A finished table, for the terminal, for Markdown and for HTML.

use comfy_table::{CellAlignment, presets};
use maud::{Markup, html};

/// The first column holds names, and the others are set flush right.
pub struct Table {
    pub title: String,
    pub header: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn text(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING).set_header(&self.header).add_rows(&self.rows);
        table
            .column_iter_mut()
            .skip(1)
            .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
        format!("{}\n{}\n", self.title, table.trim_fmt())
    }

    pub fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let mut text = format!("**{}**\n\n", markdown_text(&self.title));
        text += &line(self.header.iter().map(|&name| name.into()).collect());
        text += &format!("|---|{}\n", "--:|".repeat(self.header.len() - 1));
        for row in &self.rows {
            text += &line(row.iter().map(|cell| markdown_text(cell)).collect());
        }
        text
    }

    pub fn html(&self) -> Markup {
        html! {
            h3 { (self.title) }
            div.scroll {
                table {
                    tr { @for name in &self.header { th { (name) } } }
                    @for row in &self.rows { tr { @for cell in row { td { (cell) } } } }
                }
            }
        }
    }
}

/// Escapes what Markdown would take for markup.
pub fn markdown_text(text: &str) -> String {
    let escape = |character: char| r"\`*_[]<>|&~$@#".contains(character).then_some('\\');
    text.chars().flat_map(|character| escape(character).into_iter().chain([character])).collect()
}
