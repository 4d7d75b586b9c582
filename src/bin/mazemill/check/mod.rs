//! Checking answers: mazemill's against those [`recorded`], or another program's against mazemill's.
//!
//! The [`judge`] runs a program on each [`test_maze`]. That gives a [`trial`], with a [`symptom`] if
//! it failed. Failures with one symptom form a [`group`], for which [`causes`] gathers what is known,
//! and whose example [`shrink`] cuts down.

mod advice;
pub mod causes;
mod evidence;
mod excuse;
pub mod group;
pub mod judge;
pub mod recorded;
pub mod shrink;
pub mod symptom;
pub mod test_maze;
mod traits;
pub mod trial;
