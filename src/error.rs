//! Why an input has no answers, and what was odd about one that has.

use std::fmt;

/// The class of an [`Error`]. `docs/inputs.md` says what to do about each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file could not be read.
    Io,
    /// The input is over the size limit.
    TooLarge,
    /// The input holds nothing but blanks.
    Empty,
    /// Prose, source code, binary data or another puzzle.
    NotAMaze,
    /// Donut: spaces were collapsed, trimmed or turned into tabs.
    LostWhitespace,
    /// A foreign character in a pipe grid, or beside an open donut tile.
    BadCharacter,
    /// Pipe: a row of another length.
    RaggedRow,
    /// Donut: the tiles are not a rectangle around a hole, or an open edge tile has no label.
    BrokenRing,
    /// Donut: a lone letter at an open tile.
    BadLabel,
    /// `S` or `AA` is missing.
    NoStart,
    /// `S` or `AA` is repeated.
    MultipleStarts,
    /// `ZZ` is missing.
    NoEnd,
    /// `ZZ` is repeated.
    MultipleEnds,
    /// Pipe: no loop runs through `S`.
    NoLoop,
    /// Pipe: two loops run through `S`.
    AmbiguousLoop,
    /// Donut: a label stands once, or more than twice.
    UnpairedPortal,
    /// Donut: both ends of a portal are outer, or both inner, so part 2 has no meaning.
    SameSidePortal,
}

impl ErrorKind {
    /// The name in the command's output, such as `"bad-character"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Io => "io",
            Self::TooLarge => "too-large",
            Self::Empty => "empty",
            Self::NotAMaze => "not-a-maze",
            Self::LostWhitespace => "lost-whitespace",
            Self::BadCharacter => "bad-character",
            Self::RaggedRow => "ragged-row",
            Self::BrokenRing => "broken-ring",
            Self::BadLabel => "bad-label",
            Self::NoStart => "no-start",
            Self::MultipleStarts => "multiple-starts",
            Self::NoEnd => "no-end",
            Self::MultipleEnds => "multiple-ends",
            Self::NoLoop => "no-loop",
            Self::AmbiguousLoop => "ambiguous-loop",
            Self::UnpairedPortal => "unpaired-portal",
            Self::SameSidePortal => "same-side-portal",
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A place in the file as it was saved, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in characters.
    pub column: usize,
    /// The line's text, clipped when long, and with no control characters.
    pub excerpt: String,
    /// How many characters of `excerpt` stand before the place.
    pub caret: usize,
}

/// Why an input has no answers.
///
/// ```
/// let error = mazemill::solve(b"S-7\n|?|\nL-J\n").unwrap_err();
/// assert_eq!(error.kind(), mazemill::ErrorKind::BadCharacter);
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// assert_eq!(error.to_string(), "bad-character at line 2, column 2: '?' is not a pipe tile");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}{}: {message}", at(location.as_ref()))]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    location: Option<Location>,
}

fn at(location: Option<&Location>) -> String {
    location.map(|at| format!(" at line {}, column {}", at.line, at.column)).unwrap_or_default()
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), hint: None, location: None }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    /// The class of the fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without the kind and the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The likely cause or the remedy, when it is known.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// Where the fault is, unless it concerns the input as a whole.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.location().map(|location| location.line)
    }

    /// The column of the fault, from 1, in characters of the file as saved.
    pub fn column(&self) -> Option<usize> {
        self.location().map(|location| location.column)
    }
}

/// The class of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A title, an underline or a Markdown fence was passed over.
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
