//! The Boyer-Moore majority vote, which takes one pass and no memory.

/// The value that makes up over half of `values`, if one does, and otherwise any of them.
pub fn majority<T: PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut leader = None;
    let mut lead = 0_usize;
    for value in values {
        if lead == 0 {
            leader = Some(value);
            lead = 1;
        } else if leader.as_ref() == Some(&value) {
            lead += 1;
        } else {
            lead -= 1;
        }
    }
    leader
}
