//! Games as the data that `theme/play.js` reads.

use std::collections::HashMap;

use serde::Serialize;

use crate::base::{Result, failure};
use crate::content::{Layer, Playable, Scene, Situation, Turn};
use crate::render::figure::svg;

#[derive(Serialize)]
struct Data<'a> {
    games: Vec<Game<'a>>,
    texts: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game<'a> {
    title: &'a str,
    goal: &'a str,
    nudge: &'a str,
    is_race: bool,
    situations: Vec<Stand>,
}

/// A [`Situation`], with indexes in place of its texts.
#[derive(Serialize)]
struct Stand(Vec<usize>, usize, Option<usize>, usize, Vec<Try>);

/// Likewise a [`Turn`].
#[derive(Serialize)]
struct Try(
    usize,
    usize,
    Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")] Option<Vec<usize>>,
);

/// `still` is what shows where no script runs.
pub fn games(games: &[Playable], still: &str) -> Result<String> {
    let mut texts = Texts::default();
    let games = Vec::from_iter(games.iter().map(|each| game(each, &mut texts)));
    let data = serde_json::to_string(&Data { games, texts: texts.all });
    // Neither can be in JSON outside a string, and either could end the element.
    let data = data.map_err(|_| failure!("unexplained"))?.replace("</", "<\\/");
    let data = data.replace("<!", "<\\u0021");
    Ok(format!(
        "<div class=\"game\"><script type=\"application/json\">{data}</script>{still}</div>"
    ))
}

fn game<'a>(game: &'a Playable, texts: &mut Texts<'a>) -> Game<'a> {
    let Playable { title, goal, nudge, is_race, situations } = game;
    let situations = Vec::from_iter(situations.iter().map(|each| situation(each, texts)));
    Game { title, goal, nudge, is_race: *is_race, situations }
}

fn situation<'a>(situation: &'a Situation, texts: &mut Texts<'a>) -> Stand {
    let Situation { scene, alt, moves_left, verdict, turns } = situation;
    let layers = layers(scene, texts);
    let turns = Vec::from_iter(turns.iter().map(|each| turn(each, texts)));
    Stand(layers, texts.index(alt), *moves_left, texts.index(verdict), turns)
}

fn turn<'a>(Turn { label, told, to, glimpse }: &'a Turn, texts: &mut Texts<'a>) -> Try {
    let (label, told) = (texts.index(label), texts.index(told));
    Try(label, told, *to, glimpse.as_ref().map(|scene| layers(scene, texts)))
}

fn layers<'a>(scene: &'a Scene, texts: &mut Texts<'a>) -> Vec<usize> {
    let opening = texts.index(&svg::opening(scene, ""));
    std::iter::once(opening).chain(scene.layers().map(|layer| texts.of_layer(layer))).collect()
}

/// A layer, and the index of its text.
type Written<'a> = (Layer<'a>, usize);

/// A piece stands in few places, and a sentence fits many moves, so each is written once.
#[derive(Default)]
struct Texts<'a> {
    all: Vec<String>,
    indexes: HashMap<String, usize>,
    /// Those written so far, by their key and their number of shapes. Comparing beats writing.
    layers: HashMap<(Option<&'a str>, usize), Vec<Written<'a>>>,
}

impl<'a> Texts<'a> {
    fn index(&mut self, text: &str) -> usize {
        if let Some(index) = self.indexes.get(text) {
            return *index;
        }
        self.indexes.insert(text.to_owned(), self.all.len());
        self.all.push(text.to_owned());
        self.all.len() - 1
    }

    fn of_layer(&mut self, layer: Layer<'a>) -> usize {
        let sort = (layer.0, layer.1.len());
        let mut alike = self.layers.get(&sort).into_iter().flatten();
        if let Some((_, index)) = alike.find(|(known, _)| *known == layer) {
            return *index;
        }
        let index = self.index(&svg::layer(layer));
        self.layers.entry(sort).or_default().push((layer, index));
        index
    }
}
