//! A program may rely on the way in which its author saved the input, unlike the site.

use clap::ValueEnum;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    Crlf,
    NoFinalNewline,
}

/// Every choice of habits, with its words for `--saved-with`.
pub const CHOICES: [(&[Habit], &str); 3] = [
    (&[Habit::NoFinalNewline], "no-final-newline"),
    (&[Habit::Crlf], "crlf"),
    (&[Habit::Crlf, Habit::NoFinalNewline], "crlf,no-final-newline"),
];

/// The `clean` text of a maze, as someone with these `habits` saves it.
pub fn resave(clean: &str, habits: &[Habit]) -> String {
    let is_cut = habits.contains(&Habit::NoFinalNewline);
    let text = if is_cut { clean.trim_end_matches('\n') } else { clean };
    text.replace('\n', if habits.contains(&Habit::Crlf) { "\r\n" } else { "\n" })
}
