//! A report for people, and how it looks in a terminal and in Markdown.

use maud::Markup;
use unicode_width::UnicodeWidthStr;

use crate::output::names;

pub enum Block {
    Note(String),
    Table(Table),
    /// Each with its caption. Only a page shows them.
    Charts(Vec<(String, Markup)>),
}

pub struct Table {
    pub title: String,
    pub header: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

pub struct Document(pub Vec<Block>);

impl Table {
    /// Words are set flush left, and figures flush right.
    pub fn is_words(&self, column: usize) -> bool {
        column == 0 || matches!(self.header[column], "remarks" | "what it does")
    }

    fn lines(&self) -> impl Iterator<Item = Vec<String>> {
        let rows = self.rows.iter().map(|row| row.iter().map(|field| names::text(field)).collect());
        std::iter::once(self.header.iter().map(|&name| name.into()).collect()).chain(rows)
    }

    fn text(&self) -> String {
        let widest =
            |column: usize| self.lines().map(|line| line[column].width()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.header.len()).map(widest).collect();
        let pad = |(column, field): (usize, String)| {
            let padding = " ".repeat(widths[column] - field.width());
            if self.is_words(column) {
                format!(" {field}{padding} ")
            } else {
                format!(" {padding}{field} ")
            }
        };
        let line = |fields: Vec<String>| {
            format!("{}\n", fields.into_iter().enumerate().map(pad).collect::<String>().trim_end())
        };
        format!("{}\n", self.title) + &self.lines().map(line).collect::<String>()
    }

    fn markdown(&self) -> String {
        let line = |fields: Vec<String>| {
            format!(
                "| {} |\n",
                fields
                    .iter()
                    .map(|field| markdown_text(field))
                    .collect::<Vec<String>>()
                    .join(" | ")
            )
        };
        let mut lines: Vec<String> = self.lines().map(line).collect();
        let rule: String = (0..self.header.len())
            .map(|column| if self.is_words(column) { "|---" } else { "|--:" })
            .collect();
        lines.insert(1, rule + "|\n");
        format!("**{}**\n\n{}", markdown_text(&self.title), lines.concat())
    }
}

impl Document {
    pub fn text(&self) -> String {
        self.join(Table::text, |note| names::text(note) + "\n")
    }

    pub fn markdown(&self) -> String {
        self.join(Table::markdown, |note| markdown_text(&names::text(note)) + "\n")
    }

    fn join(&self, table: fn(&Table) -> String, note: fn(&str) -> String) -> String {
        let blocks = self.0.iter().filter_map(|block| match block {
            Block::Note(text) => Some(note(text)),
            Block::Table(content) => Some(table(content)),
            Block::Charts(_) => None,
        });
        blocks.collect::<Vec<String>>().join("\n")
    }
}

/// Escapes what Markdown would take for markup.
fn markdown_text(text: &str) -> String {
    let escape = |character: char| r"\`*_[]<>|&~$@#".contains(character).then_some('\\');
    text.chars().flat_map(|character| escape(character).into_iter().chain([character])).collect()
}
