//! What errors say, and where they point.

use mazemill::{Error, ErrorKind, Parts, Puzzle, Solver};

use crate::support::cases;

fn error(text: impl AsRef<[u8]>) -> Error {
    mazemill::solve(text.as_ref()).unwrap_err()
}

fn place(error: &Error) -> Option<(usize, usize)> {
    error.line().zip(error.column())
}

fn donut() -> String {
    std::fs::read_to_string(cases::own("saved/donut-clean.txt")).unwrap()
}

#[test]
fn invalid_cases_point_at_their_fault_and_give_a_hint() {
    for case in cases::load(&cases::own("invalid")) {
        let expected = match case.path.file_stem().unwrap().to_str().unwrap() {
            "donut-bad-character" | "donut-tile-became-a-space" => Some((4, 7)),
            "donut-cut-short" => Some((15, 3)),
            "donut-every-line-trimmed" | "donut-spaces-became-tabs" => Some((1, 1)),
            "donut-lone-letter" => Some((2, 4)),
            "donut-same-side-portal" => Some((1, 8)),
            "donut-shifted-row" => Some((5, 3)),
            "donut-spaces-collapsed" => Some((8, 7)),
            "donut-two-ends" | "donut-two-starts" | "donut-unpaired-portal" => Some((12, 8)),
            "pipe-bad-character" => Some((2, 3)),
            "pipe-bad-character-in-first-row" => Some((1, 2)),
            "pipe-broken-loop" | "pipe-two-starts" => Some((3, 3)),
            "pipe-leaves-the-grid" => Some((3, 4)),
            "pipe-short-row" => Some((3, 6)),
            "pipe-two-loops-through-start" => Some((2, 2)),
            "pipe-two-mazes" => Some((29, 23)),
            _ => None,
        };
        let error = error(&case.bytes);
        assert_eq!(place(&error), expected, "{}: {error}", case.path.display());
        assert!(error.hint().is_some(), "{error}");
    }
}

#[test]
fn places_count_the_characters_of_the_file_as_saved() {
    let text = "\u{FEFF}Entrée\r\n\r\n\t S──┐\r\n\t │.é│\r\n\t └──┘\r\n";
    for bytes in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_be_bytes).collect()]
    {
        let error = error(bytes);
        let location = error.location().unwrap();
        assert_eq!((location.line, location.column), (4, 5));
        assert_eq!((location.excerpt.as_str(), location.caret), ("→ │.é│", 4));
        assert!(error.message().contains("'é'"));
    }
}

#[test]
fn excerpts_are_clipped_and_hold_no_control_characters() {
    let side = "-".repeat(500);
    let error = error(format!("S{side}-{side}7\nL{side}\x1B{side}J\n"));
    let location = error.location().unwrap();
    assert_eq!(location.column, 502);
    assert_eq!(location.excerpt, format!("…{}\u{FFFD}{}…", &side[..36], &side[..35]));
    assert_eq!(location.excerpt.chars().nth(location.caret), Some('\u{FFFD}'));
    assert!(error.message().starts_with("U+001B"));
}

#[test]
fn an_unpaired_label_is_named_with_its_reverse() {
    let error = error(donut().replace("AA.....BA", "AA.....AB"));
    assert_eq!(
        error.message(),
        "AB stands only once, and so does its reverse BA, at line 30, column 6"
    );
}

#[test]
fn common_impostors_are_named_but_never_quoted() {
    for (text, name) in [
        ("version https://git-lfs.github.com/spec/v1\noid sha256:secret\n", "Git LFS"),
        ("\0GITCRYPT\0secret", "git-crypt"),
        (
            "Puzzle inputs differ by user.  Please log in to get your secret input.\n",
            "please log in",
        ),
        ("53616c7465645f5fsecret\n", "neither"),
    ] {
        let error = error(text);
        assert_eq!(error.kind(), ErrorKind::NotAMaze);
        assert!(
            error.message().contains(name) && !format!("{error:?}").contains("secret"),
            "{error:?}"
        );
    }
}

#[test]
fn faults_beyond_the_cases_get_their_kinds() {
    let donut = donut();
    let both_ends_lost =
        donut.replace("BC.", "  .").replace("D B   C", "D     C").replace("D C   A", "D     A");
    for (text, kind) in [
        (format!("{donut}\n{donut}"), ErrorKind::MultipleStarts),
        (format!("{donut}S-7\nL-J\n"), ErrorKind::MultipleStarts),
        (format!("S-7\nL-J\n\n{donut}"), ErrorKind::MultipleStarts),
        (donut.replacen("#  \n  #.#.#", "#  \n\n  #.#.#", 1), ErrorKind::BrokenRing),
        (both_ends_lost, ErrorKind::BrokenRing),
        ("S--7\n|..|\n\n|..|\nL--J\n".into(), ErrorKind::RaggedRow),
        ("..\nS--7\n|..|\nL--J\n".into(), ErrorKind::RaggedRow),
        ("S--7\n|..|\nL--J\n.".into(), ErrorKind::RaggedRow),
        ("?.?.\nS--7\n|..|\nL--J\n".into(), ErrorKind::BadCharacter),
        ("S--7\n |..|\nL--J\n".into(), ErrorKind::BadCharacter),
        ("S──┐\n│..│\n│ ..│\n└──┘\n".into(), ErrorKind::BadCharacter),
        ("S──┐\n│..│\n│.│\n└──┘\n".into(), ErrorKind::RaggedRow),
        ("S──┐\n│  │\n│? │\n└──┘\n".into(), ErrorKind::BadCharacter),
        ("S──┐\n│  │\n│ │\n└──┘\n".into(), ErrorKind::NoLoop),
        ("S──┐\n│  │\n\n│  │\n└──┘\n".into(), ErrorKind::NoLoop),
        ("S--7\n|  |\nL--J\n".into(), ErrorKind::BadCharacter),
        ("\u{FEFF} \r\n\u{A0}".into(), ErrorKind::Empty),
    ] {
        assert_eq!(error(&text).kind(), kind, "\n{text}");
    }
}

#[test]
fn words_beside_another_puzzles_grid_are_not_labels() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let mut tiles = |count: usize| -> String {
            (0..count).map(|_| if rng.bool() { '#' } else { '.' }).collect()
        };
        let heading = format!("initial state: {}\nLLCRR => X\n", tiles(30));
        let rules: String = (0..8).map(|_| format!("{} => {}\n", tiles(5), tiles(1))).collect();
        let grid: String = (0..8).map(|_| tiles(12) + "\n").collect();
        let caption = format!("after twenty {}\nrounds\n", tiles(30));
        for text in [heading + &rules, caption + &grid] {
            assert_eq!(error(&text).kind(), ErrorKind::NotAMaze, "\n{text}");
        }
    }
}

#[test]
fn a_file_over_the_size_limit_says_so_without_naming_a_flag() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze");
    std::fs::write(&path, "S7\nLJ\n").unwrap();
    let batch = mazemill::batch::Batch::new(Solver::new()).with_max_size(3);
    let error = batch.read(&path).unwrap_err();
    assert!(error.is_over_size_limit());
    assert!(!error.hint().unwrap().contains("--"));
}

#[test]
fn a_document_says_how_many_mazes_it_holds_and_where() {
    let error = error(std::fs::read(cases::own("lookalikes/several-pipe-mazes.yaml")).unwrap());
    assert_eq!(error.message(), "this holds 2 mazes, on lines 2-6, 10-13");
}

#[test]
fn an_unreadable_file_keeps_its_cause() {
    let error = mazemill::batch::Batch::new(Solver::new()).read("missing".as_ref()).unwrap_err();
    let cause = std::error::Error::source(&error).unwrap().downcast_ref::<std::io::Error>();
    assert_eq!(cause.unwrap().kind(), std::io::ErrorKind::NotFound);
}

#[test]
fn part_1_still_answers_when_a_portal_stays_on_one_side() {
    let maze = std::fs::read(cases::own("invalid/donut-same-side-portal.txt")).unwrap();
    assert_eq!(Solver::new().with_parts(Parts::One).solve(&maze).unwrap().part1, Some(9));
}

#[test]
fn asking_for_one_puzzle_refuses_the_other() {
    let error =
        Solver::new().with_puzzle(Some(Puzzle::Pipe)).solve(donut().as_bytes()).unwrap_err();
    assert_eq!(error.message(), "this is a donut maze, but a pipe maze was asked for");
}

#[test]
fn a_small_file_never_becomes_a_huge_grid() {
    // As a grid, either would have a million million tiles.
    let pipe = format!("S{}7\n{}", "-".repeat(1_000_000), "LJ\n".repeat(1_000_000));
    let donut = format!("AA{}ZZ\n{}", ".".repeat(1_000_000), "  #.#\n".repeat(1_000_000));
    let drawn = format!("S{}┐\n{}", "─".repeat(100_000), "└┘\n".repeat(100_000));
    assert_eq!(error(&drawn).kind(), ErrorKind::TooLarge);
    assert!(!error(&drawn).is_over_size_limit());
    assert_eq!(error(pipe).kind(), ErrorKind::RaggedRow);
    assert_eq!(error(donut).kind(), ErrorKind::BrokenRing);
}

#[test]
fn a_ragged_row_is_judged_by_the_commonest_width() {
    let error = error("S---7\n|...|\n|..|\n|..|\nL-J\n");
    assert_eq!(error.kind(), ErrorKind::RaggedRow);
    assert_eq!(error.line(), Some(3));
}
