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
    prefixes: BTreeSet<String>,
}

impl Script {
    pub fn compact(source: &str) -> Self {
        let mut script = Self::default();
        script.read(source);
        script
    }

    /// Whether `key` is written in quotes, or begins as a `` `prefix-${…}` `` does.
    pub fn names(&self, key: &str) -> bool {
        self.quoted.contains(key) || self.prefixes.iter().any(|prefix| key.starts_with(prefix))
    }

    fn read(&mut self, mut rest: &str) {
        // For each open brace, whether it began a blank of a template.
        let (mut braces, mut gap) = (Vec::new(), None);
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
            let ends_blank = next == '}' && braces.pop() == Some(true);
            let length = match next {
                _ if next == '`' || ends_blank => {
                    let length = literal_length(rest, '`');
                    if let Some(head) = rest[..length].strip_suffix("${") {
                        let prefix = head.strip_prefix('`').filter(|prefix| prefix.ends_with('-'));
                        self.prefixes.extend(prefix.map(str::to_owned));
                        braces.push(true);
                    }
                    length
                }
                '"' | '\'' => {
                    let length = literal_length(rest, next);
                    self.quoted.insert(rest[..length].trim_matches(next).to_owned());
                    length
                }
                '/' if opens_pattern => literal_length(rest, '/'),
                '{' => {
                    braces.push(false);
                    1
                }
                _ => next.len_utf8(),
            };
            self.code += &rest[..length];
            rest = &rest[length..];
        }
    }

    fn expects_value(&self) -> bool {
        let last = self.code.chars().next_back();
        last.is_none_or(|last| BEFORE_PATTERN.contains(last)) && !self.code.ends_with("++")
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
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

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
            ("a++ / 2; b = '/ // c';", "a++/ 2;b='/ // c';"),
            ("a(); } b();", "a();}b();"),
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

    #[test]
    fn nesting_of_any_depth_is_kept() {
        for (open, close) in [("`${", "}`"), ("{", "}"), ("`${", ""), ("", "}")] {
            let source = open.repeat(100_000) + &close.repeat(100_000);
            assert!(Script::compact(&source).code == source, "{open}{close}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_loses_only_spaces_and_comments(
            source in r#"([`'"/*\\{}\[\]=+ \n]|\$\{|return|\PC){0,80}"#
        ) {
            let solid = |text: &str| text.replace([' ', '\n'], "");
            let (before, after) = (solid(&source), solid(&Script::compact(&source).code));
            let mut rest = before.chars();
            prop_assert!(after.chars().all(|kept| rest.any(|character| character == kept)));
            if !source.contains("//") && !source.contains("/*") {
                prop_assert_eq!(after, before);
            }
        }
    }
}
