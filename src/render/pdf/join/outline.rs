//! The bookmarks of a PDF, as a tree that can be added to.

use hayro_syntax::object::{self, Dict};
use pdf_writer::{Chunk, Name, Ref, Str};

use super::copier::Copier;

pub struct Bookmark {
    title: Vec<u8>,
    destination: Ref,
    pub children: Vec<Bookmark>,
}

/// The bookmarks under `parent`.
pub fn read(parent: &Dict, copier: &mut Copier) -> Option<Vec<Bookmark>> {
    let items = std::iter::successors(parent.get::<Dict>("First"), |item| item.get("Next"));
    let bookmark = |item: Dict| {
        Some(Bookmark {
            title: item.get::<object::String>("Title")?.to_vec(),
            destination: copier.moved(item.get_ref("Dest")?),
            children: read(&item, copier)?,
        })
    };
    items.map(bookmark).collect()
}

pub fn write(bookmarks: &[Bookmark], root: Ref, next: &mut Ref, out: &mut Chunk) {
    let ends = write_items(bookmarks, root, next, out);
    let mut outline = out.outline(root);
    if let Some((first, last)) = ends {
        outline.first(first).last(last).count(bookmarks.len() as i32);
    }
}

/// Gives the numbers of the first and the last, if there are any.
fn write_items(
    bookmarks: &[Bookmark],
    parent: Ref,
    next: &mut Ref,
    out: &mut Chunk,
) -> Option<(Ref, Ref)> {
    let numbers: Vec<Ref> = bookmarks.iter().map(|_| next.bump()).collect();
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let ends = write_items(&bookmark.children, numbers[index], next, out);
        let mut item = out.outline_item(numbers[index]);
        item.parent(parent).pair(Name(b"Title"), Str(&bookmark.title));
        item.pair(Name(b"Dest"), bookmark.destination);
        if let Some(&before) = numbers[..index].last() {
            item.prev(before);
        }
        if let Some(&after) = numbers.get(index + 1) {
            item.next(after);
        }
        if let Some((first, last)) = ends {
            // A negative count folds the children away.
            item.first(first).last(last).count(-(bookmark.children.len() as i32));
        }
    }
    numbers.first().copied().zip(numbers.last().copied())
}
