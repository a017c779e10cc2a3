//! Copying the objects of one volume into the joined file, under new numbers.

use std::collections::{BTreeMap, VecDeque};

use hayro_syntax::object::{Dict, MaybeRef, ObjRef, Object};
use hayro_syntax::xref::XRef;
use pdf_writer::{Chunk, Name, Null, Obj, Ref, Str};

pub struct Copier<'a> {
    source: &'a XRef,
    next: &'a mut Ref,
    /// The volume's place, from 0.
    volume: usize,
    /// How many keys of the parent tree the earlier volumes have taken.
    parents_before: i32,
    numbers: BTreeMap<i32, Ref>,
    /// What has a new number but is not copied yet.
    waiting: VecDeque<(ObjRef, Ref)>,
}

impl<'a> Copier<'a> {
    pub fn new(source: &'a XRef, next: &'a mut Ref, volume: usize, parents_before: i32) -> Self {
        let (numbers, waiting) = Default::default();
        Self { source, next, volume, parents_before, numbers, waiting }
    }

    /// Makes what points to `old` point to `new`, which the caller writes.
    pub fn replace(&mut self, old: ObjRef, new: Ref) {
        self.numbers.insert(old.obj_number, new);
    }

    /// The new number of an object, which [`Self::copy_all`] will copy.
    pub fn moved(&mut self, old: ObjRef) -> Ref {
        *self.numbers.entry(old.obj_number).or_insert_with(|| {
            let new = self.next.bump();
            self.waiting.push_back((old, new));
            new
        })
    }

    /// The new name of a table's header cell, as every volume uses the same ones.
    pub fn id(&self, old: &[u8]) -> Vec<u8> {
        [format!("V{}", self.volume).as_bytes(), old].concat()
    }

    /// Copies each object that was moved, and all that it leads to.
    pub fn copy_all(mut self, out: &mut Chunk) -> Option<()> {
        while let Some((old, new)) = self.waiting.pop_front() {
            match self.source.get(old.into())? {
                Object::Stream(stream) => {
                    let data = stream.raw_data();
                    self.entries(stream.dict(), &["Length"], &mut out.stream(new, &data));
                }
                object => self.value("", MaybeRef::NotRef(object), out.indirect(new)),
            }
        }
        Some(())
    }

    pub fn entries(&mut self, from: &Dict, except: &[&str], to: &mut pdf_writer::Dict) {
        for (key, value) in from.entries().filter(|(key, _)| !except.contains(&key.as_str())) {
            self.value(key.as_str(), value, to.insert(Name(&key)));
        }
    }

    /// Writes a value that stands under `key`, alone or in a list.
    fn value(&mut self, key: &str, value: MaybeRef<Object>, to: Obj) {
        let object = match value {
            MaybeRef::Ref(old) => return to.primitive(self.moved(old)),
            MaybeRef::NotRef(object) => object,
        };
        match object {
            Object::Number(number) if matches!(key, "StructParent" | "StructParents") => {
                to.primitive(self.parents_before + number.as_i64() as i32);
            }
            Object::String(name) if matches!(key, "ID" | "Headers") => {
                to.primitive(Str(&self.id(&name)));
            }
            Object::Number(number) if number.as_f64().fract() == 0.0 => {
                to.primitive(number.as_i64() as i32);
            }
            Object::Number(number) => to.primitive(number.as_f32()),
            Object::String(text) => to.primitive(Str(&text)),
            Object::Name(name) => to.primitive(Name(&name)),
            Object::Boolean(truth) => to.primitive(truth),
            Object::Dict(entries) => self.entries(&entries, &[], &mut to.dict()),
            Object::Array(items) => {
                let mut list = to.array();
                items.raw_iter().for_each(|item| self.value(key, item, list.push()));
            }
            // A stream is always an object of its own.
            Object::Null(_) | Object::Stream(_) => to.primitive(Null),
        }
    }
}
