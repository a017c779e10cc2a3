//! A script without its comments and spare spaces, and the literals that may name strings.

use std::collections::BTreeSet;

/// After one of these a slash opens a regular expression; after anything else it divides.
const BEFORE_PATTERN: &str = "(,=:[!&|?{;>+*%<";
/// A line break after the first of these, or before the second, never ends a statement.
const CONTINUES: (&str, &str) = ("{([,;:=?&|", "})].?:");

#[derive(Default)]
pub struct Script {
    pub code: String,
    quoted: BTreeSet<String>,
    prefixes: Vec<String>,
}

impl Script {
    pub fn compact(source: &str) -> Self {
        let mut script = Self::default();
        script.read_code(source);
        script
    }

    /// Whether `key` is written in quotes, or begins as a `` `prefix-${…}` `` does.
    pub fn names(&self, key: &str) -> bool {
        self.quoted.contains(key) || self.prefixes.iter().any(|prefix| key.starts_with(prefix))
    }

    /// Copies code up to a brace that it did not open, and gives what is left.
    fn read_code<'a>(&mut self, mut rest: &'a str) -> &'a str {
        let (mut depth, mut gap) = (0_usize, None);
        while let Some(next) = rest.chars().next() {
            if let Some(length) = gap_length(rest) {
                let breaks = gap == Some('\n') || rest[..length].contains('\n');
                gap = Some(if breaks { '\n' } else { ' ' });
                rest = &rest[length..];
                continue;
            }
            let opens_pattern = next == '/' && self.expects_value();
            if let Some(gap) = gap.take().filter(|gap| self.needs(*gap, next)) {
                self.code.push(gap);
            }
            let length = match next {
                '}' if depth == 0 => break,
                '`' => {
                    rest = self.read_template(rest);
                    continue;
                }
                '"' | '\'' => {
                    let length = literal_length(rest, next);
                    self.quoted.insert(rest[..length].trim_matches(next).to_owned());
                    length
                }
                '/' if opens_pattern => literal_length(rest, '/'),
                _ => next.len_utf8(),
            };
            depth = depth + usize::from(next == '{') - usize::from(next == '}');
            self.code += &rest[..length];
            rest = &rest[length..];
        }
        rest
    }

    fn read_template<'a>(&mut self, mut rest: &'a str) -> &'a str {
        // Each stretch of text starts at the opening quote, or at the brace that ends a blank.
        while !rest.is_empty() {
            let (text, after) = rest.split_at(literal_length(rest, '`'));
            self.code += text;
            let Some(head) = text.strip_suffix("${") else { return after };
            let prefix = head.strip_prefix('`').filter(|prefix| prefix.ends_with('-'));
            self.prefixes.extend(prefix.map(str::to_owned));
            rest = self.read_code(after);
        }
        rest
    }

    fn expects_value(&self) -> bool {
        self.code.chars().next_back().is_none_or(|last| BEFORE_PATTERN.contains(last))
            || self.code.rsplit(|character| !is_word(character)).next() == Some("return")
    }

    fn needs(&self, gap: char, next: char) -> bool {
        let Some(last) = self.code.chars().next_back() else { return false };
        match gap {
            '\n' => !CONTINUES.0.contains(last) && !CONTINUES.1.contains(next),
            _ => {
                // A word right after a regular expression would be read as its flags.
                (is_word(last) || last == '/') && is_word(next)
                    || last == next && "+-/".contains(next)
                    || (last, next) == ('<', '!')
            }
        }
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || "_$#".contains(character)
}

/// The length of the space or comment that `text` starts with.
fn gap_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |end| end + 4)),
        [first, ..] if first.is_ascii_whitespace() => Some(1),
        _ => None,
    }
}

/// The length of the literal that `text` starts with, up to `close` or to a template's `${`.
fn literal_length(text: &str, close: char) -> usize {
    let (mut characters, mut in_class) = (text.char_indices().skip(1), false);
    while let Some((index, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '[' | ']' if close == '/' => in_class = character == '[',
            '$' if close == '`' && text[index..].starts_with("${") => return index + 2,
            _ if character == close && !in_class => return index + 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_spaces_go_but_literals_and_statements_stay() {
        for (source, compact) in [
            ("// why\nconst a = /** @type {b} */ (c);\n  f( a );", "const a=(c);f(a);"),
            ("a = \"x // y\" + '/* \\' */';", "a=\"x // y\"+'/* \\' */';"),
            ("a = `x  ${ f({ b: `  ${ c }` }) } // y`;", "a=`x  ${f({b:`  ${c}`})} // y`;"),
            ("a = b / c / d; e = /[/\"]  \\//g;", "a=b/ c/ d;e=/[/\"]  \\//g;"),
            ("return / '/.test(a) // b", "return/ '/.test(a)"),
            ("a - -b + +c\nd++\ne\n  .f()", "a- -b+ +c\nd++\ne.f()"),
        ] {
            assert_eq!(Script::compact(source).code, compact);
        }
    }

    #[test]
    fn a_script_names_quoted_keys_and_prefixes_but_not_those_in_comments() {
        let script = Script::compact("say(\"one\"); say(`fate-${kind}`); `${a}-b`; // \"two\"");
        assert!(script.names("one") && script.names("fate-still"));
        assert!(!script.names("two") && !script.names("one-more") && !script.names("-b"));
    }
}
