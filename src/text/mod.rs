//! From bytes to rows: in place for clean input, and character by character for the rest.

mod decode;
mod frame;
mod sheet;

pub use decode::{BOX_SHAPES, box_shape};
pub use frame::{EvenRows, UnevenRows, trim};
pub use sheet::{Line, Sheet, is_blank};
