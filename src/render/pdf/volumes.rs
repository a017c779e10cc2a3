//! Class sets of any size. Typst keeps all that it has set, so a set is made a volume at a time,
//! and Typst's memory is emptied in between. The volumes depend on the set alone, and so do the
//! bytes of the PDFs.

use std::ops::Range;

use rayon::prelude::*;

use super::engine::free_memory;
use super::join::join;
use super::lanes::{Load, Volume, numbered, volumes};
use super::{key, sheets};
use crate::base::Result;
use crate::content::{Document, Sheet, Weight, Worksheets};
use crate::render::RenderContext;
use crate::render::set::keys::Keys;
use crate::render::set::papers::{ClassPapers, KEYS, SHEETS};

/// The PDFs of the sheets and of the key, whose inputs to Typst are called after `names`.
/// `on_done` is told of each batch of finished sheets.
pub fn class_set(
    names: [String; 2],
    keys: &Keys,
    context: RenderContext,
    on_done: impl Fn(usize) + Sync,
) -> Result<[Vec<u8>; 2]> {
    let worksheets = keys.worksheets;
    // A name is refused before any time is spent on the sheets ahead of it.
    let pupils =
        worksheets.sheets.iter().filter_map(|it| Some((it.label.clone(), it.name.as_deref()?)));
    sheets::unprintable_names(pupils, context.print)?.into_iter().next().map_or(Ok(()), Err)?;
    let document = keys.document();
    let (sheet_volumes, key_volumes) = (sheet_volumes(worksheets), key_volumes(&document));
    let load = Load::of(&[&sheet_volumes, &key_volumes]);
    let set_sheets = |index: usize| {
        let range = sheet_volumes[index].0.clone();
        let (count, more_follow) = (range.len(), range.end < worksheets.sheets.len());
        let input = sheets::input(worksheets, range, more_follow, context)?;
        input.compile(&numbered(&names[0], index)).inspect(|_| on_done(count))
    };
    // A volume of the key must know the pages before it, so those are taken in order.
    let set_key = || {
        let mut pages_before = 0;
        let set = |(index, (blocks, _))| {
            load.make_room();
            let input = key::input(&document, blocks, pages_before, context)?;
            let pages = input.lay_out(&numbered(&names[1], index))?;
            pages_before += pages.count();
            pages.pdf()
        };
        key_volumes.into_iter().enumerate().map(set).collect::<Result<Vec<_>>>()
    };
    let (of_sheets, of_key) = load.make(sheet_volumes.len(), set_sheets, set_key);
    let (of_sheets, of_key) = (of_sheets?, of_key?);
    let (sheets, key) = rayon::join(|| join(of_sheets), || join(of_key));
    Ok([sheets?, key?])
}

/// A PDF of each sheet alone, whose Typst input has that sheet's name in `names`.
pub fn each_sheet(
    names: &[String],
    worksheets: &Worksheets,
    context: RenderContext,
    on_done: impl Fn(usize),
) -> Result<Vec<Vec<u8>>> {
    let alone =
        |index| sheets::input(worksheets, index..index + 1, false, context)?.compile(&names[index]);
    let mut files = Vec::new();
    for (range, _) in sheet_volumes(worksheets) {
        free_memory();
        files.extend(range.clone().into_par_iter().map(alone).collect::<Vec<_>>());
        on_done(range.len());
    }
    files.into_iter().collect()
}

/// The pages of the sheets or of the key, as SVG.
pub fn pictures(set: &ClassPapers, context: RenderContext, is_key: bool) -> Result<Vec<String>> {
    let (all, mut pages) = (set.keys.worksheets, Vec::new());
    let document = is_key.then(|| set.keys.document());
    let volumes = document.as_ref().map_or_else(|| sheet_volumes(all), key_volumes);
    let (count, sheets) = (volumes.len(), all.sheets.len());
    for (number, (range, _)) in (1..).zip(volumes) {
        let more_follow = number < count;
        let laid_out = match &document {
            Some(key) => key::input(key, range, pages.len(), context)?.lay_out(KEYS)?,
            None => sheets::input(all, range, more_follow, context)?.lay_out(SHEETS)?,
        };
        pages.extend(laid_out.svgs());
        (set.on_progress)((sheets * number / count) as u64, sheets as u64);
        if more_follow {
            free_memory();
        }
    }
    Ok(pages)
}

/// Which sheets go in each.
fn sheet_volumes(worksheets: &Worksheets) -> Vec<Volume> {
    let head = Weight::of_head(&worksheets.head, &worksheets.instructions);
    let need = |(index, sheet): (usize, &Sheet)| {
        let questions = sheet.questions().map(|(_, _, question)| Weight::of_question(question));
        (index..index + 1, (head + questions.sum()).on_a_sheet())
    };
    volumes(worksheets.sheets.iter().enumerate().map(need))
}

/// Which blocks go in each.
fn key_volumes(key: &Document) -> Vec<Volume> {
    let need = |blocks: Range<usize>| {
        let bytes = Weight::of_blocks(&key.blocks[blocks.clone()]).in_a_key();
        (blocks, bytes)
    };
    volumes(key::chapters(key).into_iter().map(need))
}
