//! A maze's facts, in the form that every output format gives them.

use mazemill::facts::Facts;
use serde::Serialize;

pub const FACT_COLUMNS: [&str; 6] = ["rows", "columns", "portals", "depth", "id", "traits"];

#[derive(Serialize)]
pub struct JsonFacts {
    rows: usize,
    columns: usize,
    #[serde(flatten)]
    donut: Option<DonutFacts>,
    id: String,
    traits: Vec<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
struct DonutFacts {
    portals: usize,
    /// `None` if part 2 has no route.
    depth: Option<usize>,
}

impl JsonFacts {
    pub fn new(facts: &Facts) -> Self {
        Self {
            rows: facts.rows,
            columns: facts.columns,
            donut: facts.portals.map(|portals| DonutFacts { portals, depth: facts.depth }),
            id: facts.id_text(),
            traits: facts.traits.iter().map(|it| it.name()).collect(),
        }
    }

    /// The values for [`FACT_COLUMNS`]. Those that the maze lacks are empty.
    pub(super) fn fields(&self) -> [String; 6] {
        let field = |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
        [
            self.rows.to_string(),
            self.columns.to_string(),
            field(self.donut.map(|donut| donut.portals)),
            field(self.donut.and_then(|donut| donut.depth)),
            self.id.clone(),
            self.traits.join(" "),
        ]
    }
}
