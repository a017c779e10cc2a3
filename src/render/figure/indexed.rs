//! A drawing as a PNG of sixteen colours, which is a third of the size and quicker to pack.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};
use resvg::tiny_skia::Pixmap;

use super::png::failed;
use crate::base::Result;

const COLOURS: usize = 16;

type Rgba = [u8; 4];

/// Colours that differ only in their three low bits are one shade.
#[derive(Clone, Copy)]
struct Shade {
    /// That of its largest patch, so that a flat colour stays exact.
    colour: Rgba,
    largest: usize,
    pixels: u64,
    /// The index of the nearest colour chosen so far, and the square of the distance to it.
    nearest: (u8, u64),
}

impl Shade {
    fn count(&mut self, colour: Rgba, area: usize) {
        self.pixels += area as u64;
        if area > self.largest {
            (self.colour, self.largest) = (colour, area);
        }
    }
}

/// The top five bits of each channel.
pub(super) fn key([red, green, blue, _]: Rgba) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

/// `picture` must be opaque.
pub fn encode(picture: &Pixmap) -> Result<Vec<u8>> {
    let width = picture.width() as usize;
    let rows = Vec::from_iter(picture.data().chunks(4 * width));
    // Most rows of a drawing are like the one above, and are read once.
    let bands = Vec::from_iter(rows.chunk_by(|one, next| one == next));
    // For each key, one more than the index of its shade.
    let mut places = vec![0u16; 1 << 15];
    let mut shades = Vec::<Shade>::new();
    let runs_of = |band: &&[&[u8]]| {
        let run_of = |run: &[Rgba]| {
            let place = &mut places[key(run[0])];
            if *place == 0 {
                shades.push(Shade { colour: run[0], largest: 0, pixels: 0, nearest: (0, 1 << 20) });
                *place = shades.len() as u16;
            }
            shades[usize::from(*place) - 1].count(run[0], run.len() * band.len());
            (*place - 1, run.len() as u32)
        };
        Vec::from_iter(band[0].as_chunks::<4>().0.chunk_by(|one, next| one == next).map(run_of))
    };
    let runs = Vec::from_iter(bands.iter().map(runs_of));
    let palette = choose(&mut shades);
    let (mut packed, mut indices) = (Vec::new(), Vec::new());
    for (band, runs) in bands.iter().zip(runs) {
        indices.clear();
        for (shade, length) in runs {
            indices.resize(indices.len() + length as usize, shades[usize::from(shade)].nearest.0);
        }
        indices.resize(width.next_multiple_of(2), 0);
        let pairs = indices.as_chunks::<2>().0.iter().map(|[left, right]| left << 4 | right);
        packed.extend(Vec::from_iter(pairs).repeat(band.len()));
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    encoder.set_palette(palette);
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(3));
    let mut writer = encoder.write_header().map_err(failed)?;
    writer.write_image_data(&packed).and_then(|()| writer.finish()).map_err(failed)?;
    Ok(file)
}

/// Takes, each time, the shade that the colours so far show worst.
fn choose(shades: &mut [Shade]) -> Vec<u8> {
    let mut palette = Vec::new();
    for index in 0..COLOURS as u8 {
        let worst = shades.iter().max_by_key(|shade| shade.pixels * shade.nearest.1);
        let Some(&Shade { colour, nearest: (_, 1..), .. }) = worst else { break };
        palette.extend(&colour[..3]);
        for shade in &mut *shades {
            let apart = |at: usize| u64::from(shade.colour[at].abs_diff(colour[at])).pow(2);
            let distance = apart(0) + apart(1) + apart(2);
            if distance < shade.nearest.1 {
                shade.nearest = (index, distance);
            }
        }
    }
    palette
}

#[cfg(test)]
mod tests {
    use super::super::{png, svg};
    use super::*;
    use crate::content::{Font, Role, Scene};

    #[test]
    fn nine_tints_keep_their_colours_and_the_edges_stay_near() {
        let mut scene = Scene::new(301.0, 60.0);
        for tint in 0..9 {
            let left = 10.0 + 31.0 * f64::from(tint);
            scene.rect(Role::Tint(tint), (left, 10.0), (24.0, 24.0), 4.0);
            scene.text(Role::Ink, (left + 12.0, 48.0), tint, Font::sized(16.0));
        }
        let full = png::pixmap(&svg::on_white(&scene), Some(301)).unwrap();
        let read = image::load_from_memory(&encode(&full).unwrap()).unwrap().into_rgba8();
        for x in (0..9).map(|tint| 22 + 31 * tint).chain([0, 300]) {
            let pixel = full.pixel(x, 22).unwrap();
            assert_eq!(read[(x, 22)].0, [pixel.red(), pixel.green(), pixel.blue(), 255]);
        }
        let apart = full.data().iter().zip(read.as_raw()).map(|(was, is)| was.abs_diff(*is));
        assert!(apart.map(usize::from).sum::<usize>() < full.data().len());
    }
}
