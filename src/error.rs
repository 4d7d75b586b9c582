//! Why an input has no answers.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::{fmt, io};

/// The class of an [`Error`]. `docs/inputs.md` says what to do about each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file could not be read.
    Io,
    /// The input is over the size limit, or does not fit in memory.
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
    /// A bug in mazemill: it could neither solve the maze nor find a fault in it.
    Internal,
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
            Self::Internal => "internal",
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    location: Option<Location>,
    placeholder: Option<&'static str>,
    is_other_puzzle: bool,
    cause: Option<Cause>,
}

/// Gives an `io::Error` the traits that [`Error`] promises. It is never changed.
#[derive(Clone, Debug)]
struct Cause(Arc<AssertUnwindSafe<io::Error>>);

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind()
    }
}

impl Eq for Cause {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = self.location().map(|at| format!(" at line {}, column {}", at.line, at.column));
        write!(f, "{}{}: {}", self.kind(), at.unwrap_or_default(), self.message())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&self.0.cause.as_ref()?.0.0)
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        let (hint, location, placeholder, cause) = (None, None, None, None);
        Self(Box::new(Details {
            kind,
            message,
            hint,
            location,
            placeholder,
            is_other_puzzle: false,
            cause,
        }))
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    pub(crate) fn standing_for(mut self, what: &'static str) -> Self {
        self.0.placeholder = Some(what);
        self
    }

    pub(crate) fn for_other_puzzle(mut self) -> Self {
        self.0.is_other_puzzle = true;
        self
    }

    pub(crate) fn unreadable(cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, format!("cannot read it: {cause}"));
        error.0.hint = match cause.kind() {
            io::ErrorKind::NotFound => {
                Some("check the path; the file may have been moved or deleted".into())
            }
            io::ErrorKind::PermissionDenied => {
                Some("check its permissions, and those of its folders".into())
            }
            _ => None,
        };
        error.0.cause = Some(Cause(Arc::new(AssertUnwindSafe(cause))));
        error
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

    /// What the file is, if it may stand in the place of a maze: `"Git LFS pointer"`, for example.
    pub fn placeholder(&self) -> Option<&'static str> {
        self.0.placeholder
    }

    /// Whether the input is a maze, but not of the one puzzle that was asked for.
    pub fn is_other_puzzle(&self) -> bool {
        self.0.is_other_puzzle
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
