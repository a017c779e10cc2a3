//! The scripts that one page needs, with the strings of its puzzle and the theme.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use crate::base::{Cache, Lang, Result, Templates, Words, problem};
use crate::content::{Block, Document};

/// What a page adds to the theme.
pub struct Scripts {
    pub html: String,
    pub style: String,
    pub has_simulator: bool,
}

/// Most pages need the same scripts as some other, so each set is put together once.
pub struct Bundler {
    templates: Templates,
    bundles: Cache<(Lang, Needs, bool), Result<Arc<Scripts>>>,
    /// Each script as an element, by its path.
    elements: Cache<String, Option<Arc<str>>>,
}

impl Bundler {
    pub fn new(templates: &Templates) -> Self {
        Self { templates: templates.clone(), bundles: Cache::default(), elements: Cache::default() }
    }

    /// If `is_plain`, they give no command.
    pub fn scripts_of(
        &self,
        document: &Document,
        words: &Words,
        is_plain: bool,
    ) -> Result<Arc<Scripts>> {
        let needs = Needs::of(document, &self.templates);
        let bundle = || self.bundle(&needs, words, is_plain).map(Arc::new);
        self.bundles.get((words.lang, needs.clone(), is_plain), bundle)
    }

    fn bundle(&self, needs: &Needs, words: &Words, is_plain: bool) -> Result<Scripts> {
        let as_element = |path: &String| {
            self.elements.get(path.clone(), || Some(element(path, &self.script(path)?).into()))
        };
        let scripts = Vec::from_iter(needs.scripts.iter().filter_map(as_element));
        let with_puzzle =
            needs.puzzle.map(|puzzle| Words::load(&self.templates, words.lang, &[puzzle]));
        let with_puzzle = with_puzzle.transpose()?;
        let is_named = |key: &str| scripts.iter().any(|script| names(script, key));
        let words = with_puzzle.as_ref().unwrap_or(words);
        let questions = self.questions(needs.game, words.lang)?;
        let mut html = element("setup", &setup(words, questions, is_named, is_plain)?);
        html.extend(scripts.iter().map(|script| &**script));
        let styles = needs.styles.iter().filter_map(|path| self.templates.find(path));
        let style = styles.map(|source| source.text).collect();
        Ok(Scripts { html, style, has_simulator: needs.puzzle.is_some() })
    }

    /// A game brings none of its puzzle's strings to the page, but Predict asks in its words.
    fn questions(&self, game: Option<&str>, lang: Lang) -> Result<Map<String, Value>> {
        let Some(puzzle) = game else { return Ok(Map::new()) };
        let words = Words::load(&self.templates, lang, &[puzzle])?;
        let keys = words.keys("").filter(|key| key.starts_with("predict-own-"));
        Ok(keys.filter_map(|key| Some((key.to_owned(), words.export(key)?))).collect())
    }

    /// `NAME.js` after each `NAME/*.js`, in a block that keeps what they declare to themselves.
    fn script(&self, path: &str) -> Option<String> {
        let entry = self.templates.find(path)?.text;
        let paths = self.templates.list(path.strip_suffix(".js")?);
        let parts = paths.iter().filter_map(|path| self.templates.find(path));
        let parts: String = parts.map(|part| part.text + "\n;").collect();
        Some(if parts.is_empty() { entry } else { format!("{{{parts}{entry}\n}}") })
    }
}

/// The paths of a page's scripts and styles, in order, and the puzzle that it simulates.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Needs {
    puzzle: Option<&'static str>,
    /// The puzzle whose game it has.
    game: Option<&'static str>,
    scripts: Vec<String>,
    styles: Vec<String>,
}

impl Needs {
    fn of(document: &Document, templates: &Templates) -> Self {
        let blocks = document.all_blocks();
        let has_exercise = blocks.iter().any(|block| matches!(block, Block::Exercise { .. }));
        let has_steps =
            blocks.iter().any(|it| matches!(it, Block::Steps { .. } | Block::Simulator { .. }));
        let (mut puzzle, mut has_trace, mut game) = (None, false, None);
        // The views that have a script of their own, and whether a simulator is left without one.
        let (mut views, mut needs_rules) = (BTreeSet::new(), false);
        for block in blocks {
            match block {
                Block::Steps { sequence, .. } => {
                    has_trace |= sequence.frames.iter().any(|frame| frame.figure.mark.is_some());
                }
                Block::Simulator { setup, .. } if !setup.games.is_empty() => {
                    game = Some(setup.puzzle)
                }
                Block::Simulator { setup, .. } => {
                    puzzle.get_or_insert(setup.puzzle);
                    let path = |view| format!("{}/views/{view}.js", setup.puzzle);
                    let own =
                        setup.view.as_ref().map(path).filter(|it| templates.find(it).is_some());
                    needs_rules |= own.is_none();
                    views.extend(own);
                }
                _ => {}
            }
        }
        let has_game = game.is_some();
        let theme = |name: &str, is_wanted: bool| is_wanted.then(|| format!("theme/{name}"));
        let own = |name: &str| puzzle.map(|puzzle| format!("{puzzle}/{name}"));
        let shared = |name: &str| own(name).filter(|_| needs_rules);
        let first = [
            theme("words.js", true),
            theme("scene.js", puzzle.is_some()),
            shared("rules.js"),
            theme("elements.js", true),
            theme("pieces.js", has_steps),
            theme("glide.js", has_steps),
            theme("predict.js", has_steps),
            theme("player.js", true),
            theme("keys.js", true),
            theme("simulator.js", puzzle.is_some()),
            theme("typing.js", puzzle.is_some()),
            shared("controls.js"),
            theme("trace.js", has_trace),
            theme("play.js", has_game),
        ];
        let last = [theme("start.js", true), theme("practice.js", has_exercise)];
        let scripts = first.into_iter().flatten().chain(views).chain(last.into_iter().flatten());
        let styles =
            [own("controls.css"), theme("trace.css", has_trace), theme("play.css", has_game)];
        Self {
            puzzle,
            game,
            scripts: scripts.collect(),
            styles: styles.into_iter().flatten().collect(),
        }
    }
}

/// The one global, which the other scripts fill.
fn setup(
    words: &Words,
    mut strings: Map<String, Value>,
    is_named: impl Fn(&str) -> bool,
    is_plain: bool,
) -> Result<String> {
    // A test's model answers must not lie in the source of every lesson.
    for key in words.keys("").filter(|key| !key.starts_with("reason-")) {
        match words.export(key) {
            Some(pattern) => _ = strings.insert(key.to_owned(), pattern),
            None if is_named(key) => return Err(problem!("script-string-unfit", key)),
            // A string that only Rust says may use all of Fluent.
            None => {}
        }
    }
    // The string `plain-KEY` says what `KEY` does, without its command.
    for key in words.keys("plain-") {
        if let Some(plain) = strings.shift_remove(&format!("plain-{key}")).filter(|_| is_plain) {
            strings.insert(key.to_owned(), plain);
        }
    }
    let passo = json!({
        "lang": words.lang.tag(),
        "separator": words.lang.thousands_separator(),
        "isPlain": is_plain,
        "rules": {},
        "controls": {},
        "strings": strings,
    });
    Ok(format!("var Passo={}", passo.to_string().replace('<', "\\u003c")))
}

/// Whether `script` has `key` in quotes, or a `` `prefix-${…}` `` that could make it.
fn names(script: &str, key: &str) -> bool {
    let prefixes = key.match_indices('-').map(|(at, _)| format!("`{}${{", &key[..=at]));
    prefixes.chain([format!("\"{key}\"")]).any(|literal| script.contains(&literal))
}

/// HTML would end the script at `</script`, in any case, and lose its end after `<!--`.
fn element(name: &str, code: &str) -> String {
    let mut code = code.replace("<!--", "\\x3c!--");
    for (at, _) in code.to_ascii_lowercase().rmatch_indices("</script") {
        code.insert(at + 1, '\\');
    }
    format!("<script data-name=\"{name}\">{code}</script>\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_in_a_script_ends_its_element() {
        assert_eq!(
            element("a", "f('</script></ScRiPt ', '<!--') // é"),
            "<script data-name=\"a\">f('<\\/script><\\/ScRiPt ', '\\x3c!--') // é</script>\n"
        );
    }
}
