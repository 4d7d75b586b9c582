//! What was odd about an input that has answers.

use std::fmt;

/// The class of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A title, an underline, a Markdown fence or an expected answer was passed over.
    IgnoredLine,
    /// The first line had lost its indentation, and was put back.
    RestoredIndent,
    /// Donut: marks that touch no open tile were passed over.
    IgnoredMarks,
}

impl WarningKind {
    /// The name in the command's output, such as `"ignored-line"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::IgnoredLine => "ignored-line",
            Self::RestoredIndent => "restored-indent",
            Self::IgnoredMarks => "ignored-marks",
        }
    }
}

/// Something that was ignored or mended on the way to the answers.
///
/// ```
/// let solution = mazemill::solve(b"My maze\nS-7\n|.|\nL-J\n")?;
/// assert_eq!(solution.warnings[0].kind, mazemill::WarningKind::IgnoredLine);
/// assert_eq!(solution.warnings[0].line, 1);
/// # Ok::<(), mazemill::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The class of the warning.
    pub kind: WarningKind,
    /// What was done. It never quotes the input.
    pub message: String,
    /// The first line concerned, from 1.
    pub line: usize,
    /// The column there, from 1, in characters.
    pub column: usize,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, message, line, column } = self;
        write!(f, "{} at line {line}, column {column}: {message}", kind.name())
    }
}
