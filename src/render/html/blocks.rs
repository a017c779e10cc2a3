//! A document's blocks and text as HTML.

use super::{exercise, listing, play, table};
use crate::base::{Result, Words, say};
use crate::content::{
    Block, Document, Inline, Medium, PanelKind, Sequence, Style, Tag, Width, mathml, plain_text,
};
use crate::render::figure::svg;
use crate::render::layout::room;
use crate::render::{escape_xml, put};

/// Code and links up to this long are kept on one line.
const SHORT_TEXT: usize = 24;

/// The pixels that the frames in one row may share, at desktop width.
const COLUMN_WIDTH: f64 = 650.0;

/// With `has_files`, each table links to its spreadsheets.
pub fn body(document: &Document, words: &Words, has_files: bool) -> Result<String> {
    let mut html = each(&document.blocks, words, has_files)?;
    if !document.footnotes.is_empty() {
        html += "<ol class=\"footnotes\">\n";
        for (index, note) in document.footnotes.iter().enumerate() {
            put!(html, "<li id=\"note:{}\">{}</li>\n", index + 1, each(note, words, has_files)?);
        }
        html += "</ol>\n";
    }
    Ok(html)
}

pub fn blocks(blocks: &[Block], words: &Words) -> Result<String> {
    each(blocks, words, true)
}

fn each(blocks: &[Block], words: &Words, has_files: bool) -> Result<String> {
    let written = blocks.iter().map(|one| block(one, words, has_files));
    let mut lines = written.collect::<Result<Vec<_>>>()?;
    lines.push(String::new());
    Ok(lines.join("\n"))
}

fn block(block: &Block, words: &Words, has_files: bool) -> Result<String> {
    Ok(match block {
        Block::Heading { level, id, text } => {
            format!("<h{level} id=\"{}\">{}</h{level}>", escape_xml(id), inlines(text)?)
        }
        Block::Paragraph(text) if matches!(text[..], [Inline::Image(_)]) => {
            format!("<p class=\"image\">{}</p>", inlines(text)?)
        }
        Block::Paragraph(text) if matches!(text[..], [Inline::Checkbox(_), ..]) => {
            format!("<p class=\"task\"><label>{}</label></p>", inlines(text)?)
        }
        Block::Paragraph(text) => format!("<p>{}</p>", inlines(text)?),
        Block::List { first_number, items } => {
            let item =
                |item: &Vec<Block>| Ok(format!("<li>{}</li>", each(item, words, has_files)?));
            let items = items.iter().map(item).collect::<Result<String>>()?;
            match first_number {
                Some(first) => format!("<ol start=\"{first}\">{items}</ol>"),
                None => format!("<ul>{items}</ul>"),
            }
        }
        Block::Panel(kind, inner) => {
            let title =
                |title: String| format!("<p class=\"title\"><b>{}</b></p>", escape_xml(&title));
            let inner =
                kind.title(words).map(title).unwrap_or_default() + &each(inner, words, has_files)?;
            match kind {
                PanelKind::Quote => format!("<blockquote>{inner}</blockquote>"),
                PanelKind::Warning | PanelKind::Caution => {
                    format!("<div class=\"note warning\" role=\"note\">{inner}</div>")
                }
                PanelKind::Note | PanelKind::Tip => {
                    format!("<div class=\"note\" role=\"note\">{inner}</div>")
                }
                PanelKind::Result => format!("<div class=\"result\">{inner}</div>"),
            }
        }
        Block::Code { language, text } => listing::listing(language, text),
        Block::Math(tex) => format!("<div class=\"formula\">{}</div>", mathml(tex, true)?),
        Block::Rule => "<hr>".to_owned(),
        Block::NewPage => "<div class=\"new-page\"></div>".to_owned(),
        Block::Lines(count) => {
            format!("<div class=\"room\">{}</div>", "<div></div>".repeat(*count))
        }
        Block::NameLine => {
            let blank = |(label, share): (String, usize)| {
                format!("{}: <span style=\"flex: {share}\"></span>", escape_xml(&label))
            };
            format!("<p class=\"name-line\">{}</p>", room::name_line(words).map(blank).concat())
        }
        Block::Only(medium, inner) => {
            let class = if *medium == Medium::Screen { "on-screen" } else { "on-paper" };
            format!("<div class=\"{class}\">{}</div>", each(inner, words, has_files)?)
        }
        Block::Table { tag, grid, follows } => {
            let (table, caption) = (table::grid(grid, words.lang)?, caption(tag, &grid.caption));
            let downloads = if has_files { table::downloads(tag, words) } else { String::new() };
            let follows = attribute("data-follows", follows.as_deref());
            format!(
                "<figure class=\"table\"{}{follows}>{caption}{table}{downloads}</figure>",
                anchor(tag)
            )
        }
        Block::Figure { tag, figure } => {
            let (art, caption) = (svg::inline(figure, words.lang)?, caption(tag, &figure.caption));
            format!("<figure class=\"still\"{}>{art}{caption}</figure>", anchor(tag))
        }
        Block::Exercise { tag, exercise } => exercise::practice(tag, exercise, words)?,
        Block::Steps { tag, sequence, player } => {
            steps(tag, sequence, player.as_deref().map(|name| ("data-player", name)), words)?
        }
        Block::Simulator { tag, sequence, setup } if !setup.games.is_empty() => {
            play::games(&setup.games, &steps(tag, sequence, None, words)?)?
        }
        Block::Simulator { tag, sequence, setup } => {
            let setup = serde_json::json!(setup).to_string();
            steps(tag, sequence, Some(("data-simulator", &setup)), words)?
        }
        Block::Reveal { question, answer } => format!(
            "<details class=\"reveal\"><summary><b>{}</b> {} <span class=\"prompt\">{}</span></summary>\n{}</details>",
            escape_xml(&say!(words, "predict")),
            unlinked(&Vec::from_iter(question.iter().map(with_plain_note)))?,
            escape_xml(&say!(words, "show-answer")),
            each(answer, words, has_files)?
        ),
    })
}

/// A footnote's number, where its link cannot stand.
fn with_plain_note(inline: &Inline) -> Inline {
    match inline {
        Inline::Footnote(number) => {
            Inline::Styled(Style::Superscript, vec![Inline::Text(number.to_string())])
        }
        other => other.clone(),
    }
}

fn attribute(name: &str, value: Option<&str>) -> String {
    value.map(|value| format!(" {name}=\"{}\"", escape_xml(value))).unwrap_or_default()
}

pub fn anchor(tag: &Tag) -> String {
    attribute("id", Some(tag.id.as_str()).filter(|id| !id.is_empty()))
}

fn caption(tag: &Tag, text: &str) -> String {
    match (escape_xml(&tag.name), escape_xml(text)) {
        (name, text) if !name.is_empty() => {
            format!("<figcaption><b>{name}.</b> {text}</figcaption>")
        }
        (_, text) if !text.is_empty() => format!("<figcaption>{text}</figcaption>"),
        _ => String::new(),
    }
}

/// A grid of frames, which the player turns into one frame at a time if it has the attribute
/// `player`, a name and a value.
fn steps(
    tag: &Tag,
    sequence: &Sequence,
    player: Option<(&str, &str)>,
    words: &Words,
) -> Result<String> {
    let (mut frames, mut width) = (String::new(), 0.0_f64);
    for frame in &sequence.frames {
        width = width.max(svg::scene_of(&frame.figure, words.lang)?.width);
        let place = say!(words, "step-of", step = frame.step, last = sequence.last);
        put!(frames, "<li data-step=\"{}\"", frame.step);
        frames += &attribute("data-place", player.and(Some(&place)));
        frames += &attribute("class", frame.marked.then_some("marked"));
        frames +=
            &attribute("data-mark", frame.figure.mark.map(|mark| mark.to_string()).as_deref());
        let art = svg::inline(&frame.figure, words.lang)?;
        put!(frames, ">{art}<p>{}</p></li>\n", escape_xml(&frame.figure.caption));
    }
    Ok(format!(
        "<figure class=\"steps\"{}{}><ol class=\"frames\" style=\"--width:{}px;--columns:{}\">\n{frames}</ol>{}</figure>",
        anchor(tag),
        player.map(|(name, value)| attribute(name, Some(value))).unwrap_or_default(),
        svg::Number(width),
        sequence.columns((COLUMN_WIDTH / (width * 0.68).max(130.0)) as usize),
        caption(tag, &sequence.caption)
    ))
}

pub fn inlines(text: &[Inline]) -> Result<String> {
    text.iter().map(|each| inline(each, inlines)).collect()
}

/// Text that will stand inside a link or a button, and so can hold no link of its own.
pub fn unlinked(text: &[Inline]) -> Result<String> {
    let unlink = |each: &Inline| match each {
        Inline::Link { text, .. } => unlinked(text),
        Inline::Footnote(_) => Ok(String::new()),
        other => inline(other, unlinked),
    };
    text.iter().map(unlink).collect()
}

fn inline(inline: &Inline, inner: fn(&[Inline]) -> Result<String>) -> Result<String> {
    let short = |text: &str| if text.len() <= SHORT_TEXT { " class=\"short\"" } else { "" };
    Ok(match inline {
        Inline::Text(text) => escape_xml(text),
        Inline::Emphasis(text) => format!("<em>{}</em>", inner(text)?),
        Inline::Strong(text) => format!("<strong>{}</strong>", inner(text)?),
        Inline::Styled(style, text) => {
            let tag = match style {
                Style::Struck => "del",
                Style::Subscript => "sub",
                Style::Superscript => "sup",
                Style::Key => "kbd",
            };
            format!("<{tag}>{}</{tag}>", inner(text)?)
        }
        Inline::Checkbox(is_ticked) => {
            let checked = attribute("checked", is_ticked.then_some(""));
            format!("<input type=\"checkbox\" disabled=\"\"{checked}/> ")
        }
        Inline::Code(code) => format!("<code{}>{}</code>", short(code), escape_xml(code)),
        Inline::Math(tex) => mathml(tex, false)?,
        Inline::Link { to, text } => {
            format!(
                "<a{} href=\"{}\">{}</a>",
                short(&plain_text(text)),
                escape_xml(to),
                inner(text)?
            )
        }
        Inline::Image(image) => {
            let width = match image.width {
                Some(Width::Pixels(pixels)) => format!(" width=\"{pixels}\""),
                Some(Width::Percent(share)) => format!(" style=\"width:{share}%\""),
                None => String::new(),
            };
            format!("<img src=\"{}\" alt=\"{}\"{width}>", image.data_url(), escape_xml(&image.alt))
        }
        Inline::Footnote(number) => format!("<sup><a href=\"#note:{number}\">{number}</a></sup>"),
        Inline::Break => "<br>".to_owned(),
    })
}
