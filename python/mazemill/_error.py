"""Why a maze has no answers."""


class MazeError(ValueError):
    """A text or a file is not a maze, or is damaged. It prints as it does in the terminal.

    Attributes:
        kind: The class of the fault, such as "bad-character".
        message: What is wrong, without the kind and the place.
        line: The line of the fault, from 1. None if it concerns the whole input.
        column: Its column, from 1, in characters.
        hint: The likely cause or the remedy, if one is known.
        path: The file, if the maze came from `solve_paths`.
    """

    # Tracebacks and pickles then use the public name.
    __module__ = "mazemill"

    def __init__(
        self,
        kind: str,
        message: str,
        line: int | None = None,
        column: int | None = None,
        hint: str | None = None,
        path: str | None = None,
        excerpt: tuple[str, int] | None = None,
    ) -> None:
        """`excerpt` is the text around the fault, and how many of its characters come before it."""
        super().__init__(message)
        self.kind = kind
        self.message = message
        self.line = line
        self.column = column
        self.hint = hint
        self.path = path
        self._excerpt = excerpt

    def __str__(self) -> str:
        # The margin is as wide as the line number that stands in it.
        margin = " " * len(str(self.line or 1))
        lines = [f"error[{self.kind}]: {self.message}"]
        if place := self._place():
            lines.append(f"{margin}--> {place}")
        if self._excerpt is not None:
            text, caret = self._excerpt
            lines.append(f"{margin} |")
            lines.append(f"{self.line} | {text}")
            lines.append(f"{margin} | {' ' * caret}^")
        if self.hint is not None:
            lines.append(f"{margin} = hint: {self.hint}")
        return "\n".join(lines)

    def _place(self) -> str | None:
        if self.path is None:
            return None if self.line is None else f"line {self.line}, column {self.column}"
        # A file's name may hold control characters, or bytes that are not text.
        path = self.path if self.path.isprintable() else repr(self.path)
        return path if self.line is None else f"{path}:{self.line}:{self.column}"

    def __repr__(self) -> str:
        names = ["kind", "message", "line", "column", "path"]
        known = [name for name in names if getattr(self, name) is not None]
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in known)
        return f"MazeError({fields})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.kind, self.message), vars(self)
