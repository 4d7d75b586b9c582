//! Parsing an `answers.csv`, also as a spreadsheet has saved it.

use anyhow::{Context, Result, ensure};
use mazemill::Puzzle;

use crate::answers::{Answer, Answers};

const COLUMNS: [&str; 5] = ["path", "puzzle", "part1", "part2", "error"];

/// What one row expects. `None` is an empty field, which is not checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expected {
    /// The field as it stands.
    pub path: Vec<u8>,
    pub puzzle: Option<Puzzle>,
    pub answers: Answers,
    /// The name of an error kind.
    pub error: Option<String>,
}

/// Each row that is not blank. A bad row spoils only itself.
pub fn parse(bytes: &[u8]) -> Result<Vec<Result<Expected>>> {
    let text = mazemill::shared::to_utf8(bytes);
    let (mut rows, columns) = b",;\t|"
        .iter()
        .find_map(|&delimiter| {
            let mut rows = rows(&text, delimiter);
            let columns = rows.by_ref().take(5).find_map(|(_, row)| find_columns(&row))?;
            Some((rows, columns))
        })
        .context("it has no header with the column path, and part1, part2 or error")?;
    let parse_row = |(line, row): (usize, csv::ByteRecord)| {
        // An unclosed quote swallows the rows after it, which must not pass as checked.
        let is_torn = row.iter().any(|field| {
            field
                .split(|&byte| byte == b'\n')
                .skip(1)
                .any(|rest| rest.iter().filter(|byte| b",;\t".contains(byte)).count() >= 2)
        });
        ensure!(!is_torn, "line {line}: a quote is not closed");
        let last = columns[..4].iter().flatten().max().copied().unwrap_or(0);
        ensure!(row.len() > last.min(2), "line {line}: the row is cut short");
        expected(
            columns.map(|column| column.and_then(|column| row.get(column)).unwrap_or_default()),
        )
        .with_context(|| format!("line {line}"))
    };
    Ok(rows.by_ref().map(parse_row).collect())
}

/// The rows that have any content, each with the line on which it ends.
fn rows(text: &[u8], delimiter: u8) -> impl Iterator<Item = (usize, csv::ByteRecord)> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text);
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let (mut line, mut counted) = (1, 0);
    let all = std::iter::from_fn(move || {
        let mut row = csv::ByteRecord::new();
        reader.read_byte_record(&mut row).ok().filter(|&more| more)?;
        let end = (reader.position().byte() as usize).saturating_sub(1).clamp(counted, text.len());
        line += memchr::memchr_iter(line_end, &text[counted..end]).count();
        counted = end;
        Some((line, row))
    });
    // DOS ends a text file with 1A.
    all.filter(|(_, row)| !matches!(row.as_slice().trim_ascii(), b"" | b"\x1A"))
}

/// Where each of [`COLUMNS`] stands, if `row` is a header. `Part 1` and `part_1` are `part1`.
fn find_columns(row: &csv::ByteRecord) -> Option<[Option<usize>; 5]> {
    let is_named = |field: &[u8], name: &str| {
        field
            .iter()
            .filter(|byte| byte.is_ascii_alphanumeric())
            .map(u8::to_ascii_lowercase)
            .eq(name.bytes())
    };
    let columns = COLUMNS.map(|name| row.iter().position(|field| is_named(field, name)));
    (columns[0].is_some() && columns[2..].iter().any(Option::is_some)).then_some(columns)
}

fn expected([path, fields @ ..]: [&[u8]; 5]) -> Result<Expected> {
    ensure!(!path.trim_ascii().is_empty(), "the row has no path");
    let [puzzle, one, two, error] =
        fields.map(|field| String::from_utf8_lossy(field).trim().to_lowercase());
    let puzzle = (!puzzle.is_empty()).then(|| puzzle.parse()).transpose()?;
    let is_kind = error.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
        && !error.starts_with('-');
    ensure!(is_kind, "the error is not the name of a kind");
    let answers =
        Answers { part1: answer(&one).context("part 1")?, part2: answer(&two).context("part 2")? };
    Ok(Expected { path: path.into(), puzzle, answers, error: (!error.is_empty()).then_some(error) })
}

/// `None` for an empty field, which is not checked.
pub fn answer(field: &str) -> Result<Option<Answer>> {
    if field.is_empty() {
        return Ok(None);
    }
    let answer = Answer::parse(field).and_then(as_recorded);
    Ok(Some(answer.context("the answer is neither a whole number nor none")?))
}

/// A recorded answer is right, so `-1` can only mean "no route", and nothing else is negative.
pub fn as_recorded(answer: Answer) -> Option<Answer> {
    match answer {
        Answer::Number(-1) => Some(Answer::NoRoute),
        Answer::Number(..0) => None,
        _ => Some(answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: impl AsRef<[u8]>) -> Vec<Result<Expected, String>> {
        let rows = parse(text.as_ref()).unwrap().into_iter();
        rows.map(|row| row.map_err(|error| format!("{error:#}"))).collect()
    }

    #[test]
    fn spreadsheets_change_nothing() {
        let plain = parsed("path,puzzle,part1,part2,error\na b.txt,donut,6842,none,\n");
        assert_eq!(
            plain[0].as_ref().unwrap().answers,
            Answers { part1: Some(Answer::Number(6842)), part2: Some(Answer::NoRoute) }
        );
        for text in [
            "\u{FEFF}Path;Puzzle;Part 1;Part 2;Error\r\n;;;;\r\na b.txt;Donut;6.842;None;\r\n\r\n",
            "sep=,\n\"part_2\",note,\"PATH\",part1,puzzle\rnone,\"x,\ny\",a b.txt,\"6,842\",donut",
            "\npath\tpuzzle\tpart1\tpart2\na b.txt\tdonut\t 6842.0 \tnone\n",
        ] {
            assert_eq!(parsed(text), plain, "{text}");
            let utf16 = "\u{FEFF}"
                .chars()
                .chain(text.chars().filter(|&c| c != '\u{FEFF}'))
                .collect::<String>();
            assert_eq!(
                parsed(utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
                plain
            );
        }
    }

    #[test]
    fn a_bad_row_names_its_line_and_spoils_no_other() {
        let rows = parsed(
            "path,part1,part2\r\n\r\na,6.8e3,1\r\nb,1,2\r\n,3,4\r\nc,1\r\nd,1,\"2\r\ne,3,4\r\n",
        );
        let errors: Vec<_> =
            rows.iter().map(|row| row.as_ref().err().map_or("", String::as_str)).collect();
        assert_eq!(
            errors,
            [
                "line 3: part 1: the answer is neither a whole number nor none",
                "",
                "line 5: the row has no path",
                "line 6: the row is cut short",
                "line 8: a quote is not closed",
            ]
        );
        assert!(parse(b"a.txt,pipe,4,1,\n").is_err());
    }
}
