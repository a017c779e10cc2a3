//! Keeping text as text in Markdown, both on its way into a lesson and on its way out.

/// `text` on one line, with all that Markdown would act on escaped.
pub fn escape(text: &str) -> String {
    escape_also(text, |_, _| false)
}

/// Like [`escape`], and also safe from the curling of quotes and the joining of dashes and dots.
pub fn escape_typed(text: &str) -> String {
    escape_also(text, |before, character| match character {
        '"' | '\'' | '{' => true,
        '-' | '.' => before.ends_with(character),
        _ => false,
    })
}

fn escape_also(text: &str, is_special: impl Fn(&str, char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    let indent = text.len() - text.trim_start().len();
    let number_end = indent + text[indent..].bytes().take_while(u8::is_ascii_digit).count();
    for (index, character) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let needs_escape = match character {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '$' | '|' | '&' | '#' | '~' => true,
            // These open a list or a rule, but only at the start of a line.
            '-' | '+' => index == indent && !after.starts_with(char::is_numeric),
            '.' | ')' if after.starts_with(' ') => index > 0 && index == number_end,
            _ => false,
        };
        if needs_escape || is_special(before, character) {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

/// A run of backticks that does not occur in `text`, of at least `least`.
pub fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

pub fn code_span(text: &str) -> String {
    let fence = fence(text, 1);
    let pad = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{pad}{}{pad}{fence}", text.replace(char::is_control, " "))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    #[test]
    fn a_list_marker_is_escaped_only_at_the_start_however_long_the_text() {
        let (spaces, digits) = (" ".repeat(100_000), "1".repeat(100_000));
        for text in [spaces + &"-".repeat(100_000), digits + &". ".repeat(50_000)] {
            assert_eq!(super::escape(&text).matches('\\').count(), 1);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn escaped_text_reads_back_as_typed(text in "[!-~]([!-~é]| [!-~]|--|\\.\\.|1\\. a){0,12}") {
            let escaped = super::escape_typed(&text);
            let options = Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION;
            let mut read = String::new();
            for event in Parser::new_ext(&escaped, options) {
                match event {
                    Event::Text(part) => read += &part,
                    Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => {}
                    other => prop_assert!(false, "{escaped} gave {other:?}"),
                }
            }
            prop_assert_eq!(read, text);
        }
    }
}
