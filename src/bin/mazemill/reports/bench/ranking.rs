//! A program's entry in a ranking, as it is saved, and what a reader must know about it.

use mazemill::Parts;
use serde::{Deserialize, Serialize};

use crate::output::units;
use crate::reports::document::Term;

/// Start-up is worth a remark when it takes more than this share of a program's time.
const MOST_START_UP_SHARE: f64 = 0.5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ranked {
    pub name: String,
    pub puzzle: String,
    /// For one maze: the median of the samples. `None` if it cannot start.
    pub nanoseconds: Option<f64>,
    /// The number of mazes that it failed.
    pub wrong: usize,
    /// What went wrong on the first of them.
    pub failure: Option<String>,
    #[serde(default)]
    pub cannot_start: bool,
    /// Why its answers may have been misread.
    pub doubt: Option<String>,
    /// `None` in reports of releases that did not save it.
    pub parts: Option<PartsAnswered>,
    /// Its place among the programs that answer the same parts.
    pub rank: Option<usize>,
    /// Its time over that of the first of those, from paired rounds.
    pub ratio: Option<f64>,
    pub tie: Option<Tie>,
    /// Whether it is mazemill itself.
    #[serde(default)]
    pub is_reference: bool,
    pub is_resident: bool,
    /// The mazes of the corpus, and how many of them it was verified and timed on.
    pub mazes: usize,
    pub verified: usize,
    pub timed: usize,
    /// Whether it took a turn in every round.
    pub is_in_step: bool,
    /// The number of mazes that each sample stands for.
    #[serde(default)]
    pub mazes_per_round: usize,
    pub samples_ns: Vec<f64>,
    pub peak_bytes: u64,
    /// A child process starts with its parent's peak, so this one's may have been lower.
    pub is_peak_a_bound: bool,
    /// Its time for a tiny maze.
    pub start_up_ns: Option<f64>,
}

/// In the order in which a ranking lists them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PartsAnswered {
    #[serde(rename = "both")]
    Both,
    #[serde(rename = "1")]
    One,
    #[serde(rename = "2")]
    Two,
}

impl From<Parts> for PartsAnswered {
    fn from(parts: Parts) -> Self {
        match (parts.has_one(), parts.has_two()) {
            (true, true) => Self::Both,
            (true, false) => Self::One,
            (false, _) => Self::Two,
        }
    }
}

impl PartsAnswered {
    pub const ALL: [Self; 3] = [Self::Both, Self::One, Self::Two];

    pub fn name(self) -> &'static str {
        match self {
            Self::Both => "both parts",
            Self::One => "part 1",
            Self::Two => "part 2",
        }
    }
}

/// The rounds do not show a program to be slower than the one listed before it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tie {
    pub with: String,
    /// Whether they show that the two are close. Otherwise they were too noisy to show anything.
    pub is_close: bool,
}

/// A remark in a program's row, and its entry in the legend.
pub struct Remark {
    pub text: String,
    pub term: Term,
}

impl Remark {
    fn new(term: Term) -> Self {
        Self { text: term.name.into(), term }
    }

    fn followed_by(term: Term, rest: &str) -> Self {
        Self { text: format!("{} {rest}", term.name), term }
    }
}

const CANNOT_START: Term =
    Term { name: "cannot start", meaning: "The program could not be built or started." };
const FAILED: Term = Term {
    name: "failed",
    meaning: "It gave a wrong answer, crashed or ran out of time, so it has no time and no rank.",
};
const TOO_FEW_RUNS: Term = Term {
    name: "too few runs to rank",
    meaning: "The run ended before it had enough rounds for a rank. Its time is only a rough one.",
};
const TOO_CLOSE: Term = Term {
    name: "too close to rank",
    meaning: "The two programs are so close that the rounds do not show which is faster.",
};
const TOO_NOISY: Term = Term {
    name: "too noisy to rank",
    meaning: "The times varied so much that the rounds do not show which of the two is faster.",
};
const DOUBTFUL: Term = Term {
    name: "doubtful reading",
    meaning: "Its output can be read in more than one way, so its answers may have been misread.",
};
const MOSTLY_START_UP: Term = Term {
    name: "mostly start-up",
    meaning: "It takes over half as long for a tiny maze, so its time says little about \
              its algorithm.",
};
const VERIFIED: Term =
    Term { name: "verified on", meaning: "There was time to check only some of its answers." };
const TIMED: Term =
    Term { name: "timed on", meaning: "Its rounds covered only an even sample of the mazes." };

impl Ranked {
    pub fn has_passed(&self) -> bool {
        self.wrong == 0
    }

    /// Its time for one maze, unless it failed. A failed run may have skipped any amount of work.
    pub fn comparable_ns(&self) -> Option<f64> {
        if self.has_passed() { self.nanoseconds } else { None }
    }

    /// The name under which `compare` and the trackers know it.
    pub fn benchmark_name(&self) -> String {
        format!("{}/{}", self.puzzle, self.name)
    }

    pub fn rank_text(&self) -> String {
        self.rank.map_or("-".into(), |rank| rank.to_string())
    }

    pub fn remarks(&self) -> Vec<Remark> {
        if self.cannot_start {
            return vec![Remark::new(CANNOT_START)];
        }
        let of_mazes = |some: usize, all: usize| format!("{some} of {}", units::count(all, "maze"));
        let mut remarks = Vec::new();
        if !self.has_passed() {
            let rest = format!("on {}", of_mazes(self.wrong, self.verified));
            remarks.push(Remark::followed_by(FAILED, &rest));
        } else if self.rank.is_none() {
            remarks.push(Remark::new(TOO_FEW_RUNS));
        }
        if let Some(tie) = &self.tie {
            let term = if tie.is_close { TOO_CLOSE } else { TOO_NOISY };
            remarks.push(Remark::followed_by(term, &format!("against {}", tie.with)));
        }
        if self.doubt.is_some() {
            remarks.push(Remark::new(DOUBTFUL));
        }
        if self.dominant_start_up_ns().is_some() {
            remarks.push(Remark::new(MOSTLY_START_UP));
        }
        if self.has_passed() && self.verified < self.mazes {
            remarks.push(Remark::followed_by(VERIFIED, &of_mazes(self.verified, self.mazes)));
        }
        if self.has_passed() && self.timed < self.mazes {
            remarks.push(Remark::followed_by(TIMED, &of_mazes(self.timed, self.mazes)));
        }
        remarks
    }

    pub fn remarks_text(&self) -> String {
        let texts: Vec<String> = self.remarks().into_iter().map(|remark| remark.text).collect();
        texts.join("; ")
    }

    /// What the person who ran the ranking needs to know. It names flags and local paths.
    pub fn advice(&self) -> Vec<String> {
        let name = &self.name;
        let mut advice = Vec::new();
        match &self.failure {
            Some(error) if self.cannot_start => {
                advice.push(format!("{name} cannot start: {error}"))
            }
            Some(failure) => advice.push(format!("{name} failed on {failure}")),
            None => {}
        }
        if let Some(doubt) = &self.doubt {
            advice.push(doubt_warning(name, doubt));
        }
        if let Some(start_up_ns) = self.dominant_start_up_ns() {
            advice.push(format!(
                "{name} spends {} of its time on start-up, which hides its solver; \
                 --resident leaves that out.",
                units::time(start_up_ns)
            ));
        }
        advice
    }

    /// Its start-up, if that is most of its time.
    fn dominant_start_up_ns(&self) -> Option<f64> {
        let whole_ns = self.comparable_ns()?;
        let start_up_ns = self.start_up_ns?.min(whole_ns);
        if start_up_ns > MOST_START_UP_SHARE * whole_ns { Some(start_up_ns) } else { None }
    }
}

/// `doubt` starts with the path of the maze.
pub fn doubt_warning(program: &str, doubt: &str) -> String {
    format!(
        "The reading of {program} is doubtful on {doubt}. --pattern says where its answers are."
    )
}
