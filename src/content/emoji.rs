//! Finding emoji in text. One emoji may be many characters, as a flag or a family is.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// The bytes of each emoji in `text`.
pub fn all(text: &str) -> impl Iterator<Item = Range<usize>> {
    // Prose seldom has a sign that could be one, and finding that out is quick.
    let may_have = text.chars().any(|sign| sign >= '\u{203c}' || matches!(sign, '©' | '®'));
    let text = if may_have { text } else { "" };
    text.grapheme_indices(true).filter_map(|(at, sign)| {
        let is_listed = emojis::get(sign.trim_end_matches('\u{fe0e}')).is_some();
        let start = if is_listed { 0 } else { sign.find(is_picture)? };
        Some(at + start..at + sign.len())
    })
}

/// Dingbats, and emoji newer than the list, are pictures that a page can do without too.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{1f000}'..='\u{1faff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}')
}
