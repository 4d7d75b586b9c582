//! The solvers that the suite is measured with: right ones, and one for each bug.

use mazemill::Puzzle;

use super::plane::{EAST, NORTH, SOUTH, STEPS, WEST};
use super::{donut_solver, pipe_solver};
use crate::support::Answers;

#[derive(Clone, Copy, Debug)]
pub enum Program {
    Pipe(pipe_solver::Method, Option<pipe_solver::Bug>),
    Donut(donut_solver::Method, Option<donut_solver::Bug>),
}

impl Program {
    /// `None` stands for a crash.
    pub fn run(self, maze: &str) -> Option<Answers> {
        match self {
            Self::Pipe(method, bug) => pipe_solver::solve(maze, method, bug),
            Self::Donut(method, bug) => donut_solver::solve(maze, method, bug),
        }
    }
}

/// The real inputs on which a bug gives a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RealInputs {
    /// All of them, or nearly all. Half of the mazes that are like real inputs must show it.
    All,
    /// A good share. At least one maze that is like a real input must show it.
    Many,
    /// Too few for the mazes that are like real inputs to be sure of showing it.
    Few,
    None,
}

pub struct Mutant {
    pub program: Program,
    pub fails_on: RealInputs,
}

pub fn right_programs(puzzle: Puzzle) -> Vec<Program> {
    use donut_solver::Method::{Dijkstra, Tiles, TilesWithForcedPortals, TilesWithWalls};
    use pipe_solver::Method::{DiagonalRay, Flood, Ray, Shoelace, Sides};

    if puzzle == Puzzle::Pipe {
        let methods = STEPS.map(Ray).into_iter().chain([DiagonalRay, Shoelace, Flood, Sides]);
        methods.map(|method| Program::Pipe(method, None)).collect()
    } else {
        let methods = [Dijkstra, Tiles, TilesWithWalls, TilesWithForcedPortals];
        methods.map(|method| Program::Donut(method, None)).into()
    }
}

pub fn mutants(puzzle: Puzzle) -> Vec<Mutant> {
    if puzzle == Puzzle::Pipe { pipe_mutants() } else { donut_mutants() }
}

fn pipe_mutants() -> Vec<Mutant> {
    use RealInputs::{All, Few, Many, None};
    use pipe_solver::Bug::*;
    use pipe_solver::Method::{DiagonalRay, Flood, Ray, Shoelace, Sides};

    let mut table = vec![
        (Shoelace, NegativeIndexWraps, None),
        (Shoelace, RowsRunTogether, None),
        (Shoelace, TakesHeightForWidth, None),
        (Shoelace, TakesWidthForHeight, None),
        (Shoelace, AnyPipeJoinsStart, All),
        (Shoelace, StopsBesideStart, All),
        (Shoelace, MeasuresStraightDistance, All),
        (Shoelace, CountsEveryClosedLoop, All),
        (Shoelace, RecursesAlongLoop, All),
        (Shoelace, KeepsSignOfArea, Many),
        (Shoelace, LeavesPolygonOpen, All),
        (Shoelace, LeavesStartOutOfCorners, Many),
        (DiagonalRay, CountsGrazedBends, All),
        (Ray(EAST), CountsOnlyGround, All),
        (Ray(EAST), CountsJunkAsCrossings, All),
        (Ray(EAST), CountsOnlyStraightCrossings, All),
        (Ray(EAST), CountsEveryBendAsCrossing, All),
        (Flood, DoesNotSqueeze, All),
        (Flood, StartJoinsPassingLoop, Few),
        (Flood, FloodsFromTopLeft, Many),
        (Flood, FloodsFromFourCorners, Many),
        (Flood, TakesTopLeftCornerForOutside, None),
        (Flood, TakesCentreForInside, None),
        (Sides, MarksOnlyBeforeTurning, All),
        (Sides, MarksOnlyAfterTurning, All),
        (Sides, MarksOnlyBesideStraightPipes, All),
        (Sides, DoesNotFloodFromMarks, All),
        (Sides, TakesRightForInside, Many),
        (Sides, TakesLeftForInside, Many),
        (Sides, TakesSmallerSideForInside, None),
        (Sides, TakesRightUnlessOnBorder, None),
        (Sides, TakesLeftUnlessOnBorder, None),
    ];
    for side in [NORTH, EAST, SOUTH, WEST] {
        table.push((Shoelace, CrashesAtBorderBesideStart(side), None));
        table.push((Shoelace, CrashesOnGroundBesideStart(side), Few));
        table.push((Ray(side), StartJoinsPassingLoop, Many));
        table.push((Shoelace, MissesBorder(side), Many));
        table.push((Ray(side), StartNeverCrosses, Many));
        table.push((Ray(side), StartAlwaysCrosses, Many));
    }
    for &pipe in b"|-LJ7F" {
        table.push((Shoelace, StartIsAlways(pipe), Many));
        for side in STEPS {
            let points_back = pipe_solver::arms(pipe).contains(&side.reverse());
            let bug = if points_back {
                ForgetsNeighbour(side, pipe)
            } else {
                AcceptsNeighbour(side, pipe)
            };
            table.push((Shoelace, bug, Few));
            table.push((Ray(side), MisjudgesStart(pipe), Few));
        }
    }
    let to_mutant =
        |(method, bug, fails_on)| Mutant { program: Program::Pipe(method, Some(bug)), fails_on };
    table.into_iter().map(to_mutant).collect()
}

fn donut_mutants() -> Vec<Mutant> {
    use RealInputs::{All, Few, Many, None};
    use donut_solver::Bug::*;
    use donut_solver::Method::Dijkstra;

    let mut table = vec![
        (TrimsText, All),
        (SortsLetters, Many),
        (AddsLetters, All),
        (ReadsAwayFromDoor, All),
        (TakesAnyAForStart, Many),
        (TakesAnyZForEnd, Many),
        (TakesDoubledLetterForNoPortal, Many),
        (PairsAnyAdjacentLetters, None),
        (ExpectsPortals, None),
        (ExpectsDoorsOnEveryEdge, None),
        (ExpectsOddCoordinates, None),
        (SkipsCorners, None),
        (OuterWithin(4), None),
        (OuterWithin(10), None),
        (TakesHeightForWidth, Many),
        (TakesWidthForHeight, Many),
        (FindsHoleFromCentre, None),
        (ExpectsEvenThickness, None),
        (OuterIfFacingAwayFromCentre, None),
        (TakesFirstDoorForOuter, All),
        (MeasuresDepthFirst, None),
        (StopsAtNearestDoor, All),
        (DropsWalkBetweenTwins, None),
        (KeepsWalkInAByte, None),
        (WalksDiagonally, All),
        (WalksThroughBlanks, All),
        (PortalCosts(0), All),
        (PortalCosts(2), All),
        (ClosesOuterPortalsInPart1, Many),
        (GoesAboveLevel0, All),
        (EndsOnAnyLevel, All),
        (EndsInRowOfEnd, Many),
        (EndsInColumnOfEnd, Many),
        (ForgetsLevelOfVisits, All),
        (MarksVisitedOnPush, Few),
        (SearchesShallowestFirst, None),
        (SearchesFewestHopsFirst, Few),
        (AimsStraightAtEnd, Few),
        (QueuesPortalAs(0), None),
        (QueuesPortalAs(2), None),
        (NeverDescendsAgain, All),
        (LeavesLevel0OnlyOnce, None),
        (AlwaysLeavesLevel0, None),
        (SwapsUpAndDown, All),
        (StopsAtLevelsPerPortal(1), None),
        (StopsAtLevelsPerPortal(2), None),
        (StopsAtSteps(1000), All),
    ];
    table.extend(STEPS.map(|edge| (MisjudgesOuterEdge(edge), All)));
    table.extend([10, 20, 24].map(|level| (StopsAtLevel(level), All)));
    table.extend([25, 30, 50, 100, 127, 200, 255].map(|level| (StopsAtLevel(level), None)));
    let to_mutant =
        |(bug, fails_on)| Mutant { program: Program::Donut(Dijkstra, Some(bug)), fails_on };
    table.into_iter().map(to_mutant).collect()
}
