//! The one list of characters that must not reach a terminal, a page or an XML file as they are.

/// Whether `character` is shown, rather than obeyed, hidden or refused.
pub fn is_printable(character: char) -> bool {
    let hides_or_reorders = matches!(character,
        '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{FEFF}' | '\u{FFF9}'..='\u{FFFB}' | '\u{E0000}'..='\u{E007F}');
    let is_noncharacter =
        matches!(character, '\u{FDD0}'..='\u{FDEF}') || u32::from(character) & 0xFFFE == 0xFFFE;
    !(character.is_control() || hides_or_reorders || is_noncharacter)
}
