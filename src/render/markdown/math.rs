//! TeX between dollar signs, which a reader that knows no maths must not take for markup.

pub fn inline(tex: &str) -> String {
    format!("${}$", without_tags(tex))
}

pub fn displayed(tex: &str) -> String {
    let mut block = String::from("$$\n");
    for row in without_tags(tex).split_inclusive(r"\\").filter(|row| !row.trim().is_empty()) {
        let is_plain = row.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '\\');
        // An indented line cannot start a list, a quotation or a heading.
        block.extend([if is_plain { "" } else { "    " }, row, "\n"]);
    }
    block + "$$"
}

/// On one line, and with an empty group, which TeX ignores, after each `<` that could open a tag.
fn without_tags(tex: &str) -> String {
    let mut text = String::new();
    for character in tex.chars() {
        if text.ends_with('<') && (character.is_ascii_alphabetic() || "/!?".contains(character)) {
            text += "{}";
        }
        text.push(if character == '\n' { ' ' } else { character });
    }
    text
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Parser, Tag, TagEnd};

    use super::*;

    #[test]
    fn a_formula_is_one_plain_paragraph_to_a_reader_without_maths() {
        for tex in ["<script>a</script>", r"- a \\ > b \\ 1. c", r"a \\ = \\ ", "a<b>c<!--"] {
            for text in [inline(tex), displayed(tex)] {
                for event in Parser::new(&text) {
                    let is_edge = matches!(
                        event,
                        Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)
                    );
                    let is_text = matches!(event, Event::Text(_) | Event::SoftBreak);
                    assert!(is_edge || is_text, "{event:?} in {text}");
                }
            }
        }
    }
}
