//! The pupils' slips, which `feedback.typ` shares out among pages, and the page of `report.typ`.

use super::code::{array, literal, points};
use super::join::join;
use super::lanes::{Load, Volume, numbered, volumes};
use super::sheets::unprintable_names;
use super::{TypstInput, Writer};
use crate::base::{File, Result, say};
use crate::content::{MEGABYTE, Print, Results, Standing, Weight};
use crate::render::set::feedback::Feedback;
use crate::render::set::keys::Keys;
use crate::render::set::report::{Chart, Detail, Report};
use crate::render::{RenderContext, put};

/// In points: the usual text, and the room for it in half a page and in a whole one.
const SIZE: f64 = 9.0;
const NARROW: f64 = 255.0;
const WIDE: f64 = 534.0;

/// The bytes that Typst needs for the head of a slip, and for each score in it.
const HEAD: u64 = MEGABYTE / 4;
const SCORE: u64 = MEGABYTE / 25;

const IMPORTS: &str = "#import \"marks.typ\": *\n#import \"lesson.typ\": own-image\n";

pub fn results_files(keys: &Keys, results: &Results, context: RenderContext) -> Result<Vec<File>> {
    let pupils = keys.worksheets.sheets.iter().zip(&results.pupils);
    let in_class = pupils.filter(|(_, pupil)| pupil.standing != Standing::Left);
    let names = in_class.filter_map(|(it, _)| Some((it.label.clone(), it.name.as_deref()?)));
    unprintable_names(names, context.print)?.into_iter().next().map_or(Ok(()), Err)?;
    let slip = |index| Feedback::of(keys, results, index);
    let slips = Vec::from_iter((0..results.pupils.len()).filter_map(slip));
    let volumes = slip_volumes(&slips);
    let title = say!(context.words, "feedback-title", title = keys.worksheets.title);
    let set = |index: usize| {
        let input = slips_input(&title, &slips[volumes[index].0.clone()], context)?;
        input.compile(&numbered("feedback", index))
    };
    let (feedback, report) =
        Load::of(&[&volumes]).make(volumes.len(), set, || report(keys, results, context));
    let mut files = Vec::new();
    if !slips.is_empty() {
        files.push(("feedback.pdf".to_owned(), join(feedback?)?));
    }
    files.push(("report.pdf".to_owned(), report?));
    context.words.check()?;
    Ok(files)
}

fn slip_volumes(slips: &[Feedback]) -> Vec<Volume> {
    let need = |(index, slip): (usize, &Feedback)| {
        let workings: Weight = slip.missed.iter().map(|it| Weight::of_blocks(&it.blocks)).sum();
        (index..index + 1, HEAD + SCORE * slip.glance.len() as u64 + 2 * workings.in_a_key())
    };
    volumes(slips.iter().enumerate().map(need))
}

fn slips_input(title: &str, slips: &[Feedback], context: RenderContext) -> Result<TypstInput> {
    let RenderContext { print, templates, words } = context;
    let enlarged = Print { large: true, ..print.clone() };
    let mut writer = Writer::new(&enlarged, words)?;
    let large_size = writer.size;
    let mut written = Vec::new();
    for slip in slips {
        (writer.print, writer.size, writer.width) = match print.large || slip.is_large {
            true => (&enlarged, large_size, WIDE),
            false => (print, SIZE, NARROW),
        };
        written.push(slip_code(&mut writer, slip)? + "\n");
    }
    writer.size = SIZE;
    let mut source = format!("{IMPORTS}#import \"feedback.typ\": *\n");
    put!(source, "#show: setup.with({})\n", writer.setup(title));
    let goes_on = writer.text(&say!(words, "feedback-goes-on"));
    put!(source, "#slips({},{},{goes_on},{})\n", points(NARROW), points(WIDE), array(written));
    writer.finish(&source, templates)
}

fn slip_code(writer: &mut Writer, slip: &Feedback) -> Result<String> {
    let glance = array(slip.glance.iter().map(|it| {
        format!("({},{},{})", writer.text(&it.label), writer.text(&it.points), it.is_missed)
    }));
    let mut missed = Vec::new();
    for question in &slip.missed {
        let heading = writer.text(&question.heading);
        missed.push(format!("missed({heading},{})", writer.blocks(&question.blocks)?));
    }
    // PDF/UA allows no empty heading, which a name of nothing but emoji would leave.
    let is_printable = !writer.printable(&slip.whose, "").trim().is_empty();
    let whose = writer.text(if is_printable { &slip.whose } else { &slip.about });
    let [about, remark] = [&slip.about, &slip.remark].map(|text| writer.text(text));
    let score = writer.text_or_none(slip.score.as_deref());
    let (size, large, missed) = (points(writer.size), writer.print.large, array(missed));
    Ok(format!("slip({whose},{about},{score},{glance},{remark},{missed},{size},{large})"))
}

/// The fullest report that fits one page.
fn report(keys: &Keys, results: &Results, context: RenderContext) -> Result<Vec<u8>> {
    let lay_out =
        |detail| report_input(&Report::of(keys, results, detail), context)?.lay_out("report");
    let [fuller @ .., least] = Detail::ALL;
    for detail in fuller {
        let pages = lay_out(detail)?;
        if pages.count() == 1 {
            return pages.pdf();
        }
    }
    lay_out(least)?.pdf()
}

fn report_input(report: &Report, context: RenderContext) -> Result<TypstInput> {
    // Large print is for the pupils.
    let print = Print { large: false, ..context.print.clone() };
    let mut writer = Writer::new(&print, context.words)?;
    (writer.size, writer.width) = (SIZE, NARROW);
    let mut source = format!("{IMPORTS}#import \"report.typ\": *\n");
    put!(source, "#show: setup.with({})\n", writer.setup(&report.title));
    let [title, about] = [&report.title, &report.about].map(|text| writer.text(text));
    let figures = report.figures.iter();
    let figures = array(
        figures.map(|(value, name)| format!("({},{})", writer.text(value), writer.text(name))),
    );
    let chart = report.chart.as_ref().map_or("none".to_owned(), |it| chart_code(&mut writer, it));
    let (body, example) = (writer.blocks(&report.blocks)?, writer.blocks(&report.example)?);
    put!(source, "#report({},{title},{about},{figures},{chart},{body},{example})\n", points(WIDE));
    writer.finish(&source, context.templates)
}

fn chart_code(writer: &mut Writer, chart: &Chart) -> String {
    let bars = array(chart.bars.iter().map(|bar| {
        let (label, value) = (writer.text(&bar.label), writer.text(&bar.value));
        format!("({label},{:.1}%,{value})", bar.share * 100.0)
    }));
    let [heading, note] = [&chart.heading, &chart.note].map(|text| writer.text(text));
    format!("chart({heading},{note},{},{bars})", literal(&chart.alt))
}
