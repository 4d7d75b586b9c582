//! What the searches know of a maze.

use super::corridors::Corridors;
use super::doors::Doors;
use super::portal_graph::PortalGraph;
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub struct Maze<'a> {
    pub open: &'a Grid,
    pub doors: &'a Doors,
    /// These two are missing where junctions are too dense for a graph to pay, or where it would
    /// not fit in memory. The search then goes tile by tile.
    pub corridors: Option<&'a Corridors>,
    pub graph: Option<&'a PortalGraph>,
}
