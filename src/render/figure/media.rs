//! The pictures of a file that another program will open, in the formats that all of them take.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::lettered::{self, Labels};
use super::{indexed, png, svg};
use crate::base::{Cache, File, Result, failure};
use crate::content::{Image, ImageFormat, Scene};

const LONGEST_SIDE: f64 = 1400.0;

/// A renderer keeps one, so that nothing is drawn twice.
#[derive(Default)]
pub struct Drawn {
    /// The PNG of each drawing, by name.
    files: Cache<String, Result<Arc<[u8]>>>,
    labels: Labels,
}

#[derive(Clone)]
pub struct Picture {
    /// The name of its file, as pixels.
    pub bitmap: String,
    /// That of its SVG, if it is a drawing.
    pub vector: Option<String>,
    /// In pixels, at its natural size.
    pub width: f64,
    pub height: f64,
    bytes: Arc<[u8]>,
    /// The PNG's pixels to each of the drawing's.
    sharpness: f64,
    /// If Passo drew it, in a few flat colours on white.
    scene: Option<Arc<Scene>>,
}

impl Picture {
    fn of_svg(stem: &str, bytes: Arc<[u8]>, (width, height): (f64, f64), sharpness: f64) -> Self {
        let (bitmap, vector) = (format!("{stem}.png"), Some(format!("{stem}.svg")));
        Self { bitmap, vector, width, height, bytes, sharpness, scene: None }
    }

    /// Word turns no photograph upright, and reads no WebP.
    fn of_bitmap(stem: &str, image: &Image) -> ImageResult<Self> {
        let reader = ImageReader::new(Cursor::new(&image.bytes)).with_guessed_format()?;
        let mut decoder = reader.into_decoder()?;
        let (mut size, turn) = (decoder.dimensions(), decoder.orientation()?);
        let (mut bitmap, mut bytes) = (image.file_name(), image.bytes.clone());
        if image.format == ImageFormat::Webp || turn != Orientation::NoTransforms {
            let mut pixels = DynamicImage::from_decoder(decoder)?;
            pixels.apply_orientation(turn);
            let (format, extension) = match image.format {
                ImageFormat::Jpeg => (image::ImageFormat::Jpeg, "jpg"),
                _ => (image::ImageFormat::Png, "png"),
            };
            let mut file = Cursor::new(Vec::new());
            pixels.write_to(&mut file, format)?;
            size = (pixels.width(), pixels.height());
            (bitmap, bytes) = (format!("{stem}.{extension}"), file.into_inner().into());
        }
        Ok(Self {
            bitmap,
            vector: None,
            width: size.0.into(),
            height: size.1.into(),
            bytes,
            sharpness: 1.0,
            scene: None,
        })
    }

    /// The bytes of its bitmap.
    fn pixels(&self, drawn: &Drawn) -> Result<Arc<[u8]>> {
        if self.vector.is_none() {
            return Ok(self.bytes.clone());
        }
        let scale = self.sharpness.min(LONGEST_SIDE / self.width.max(self.height));
        let width = Some(((self.width * scale) as u32).max(1));
        let draw = || match &self.scene {
            Some(scene) => indexed::encode(&lettered::pixmap(scene, width, &drawn.labels)?),
            None => png::of_svg(&String::from_utf8_lossy(&self.bytes), width),
        };
        drawn.files.get(self.bitmap.clone(), || draw().map(Arc::from))
    }
}

/// The pictures that a file shows, each once.
#[derive(Default)]
pub struct Media(BTreeMap<String, Picture>);

impl Media {
    /// Its bitmap has about `sharpness` pixels to each of the scene's.
    pub fn scene(&mut self, scene: &Scene, sharpness: f64) -> Picture {
        let svg = svg::on_white(scene).into_bytes();
        let quarters = (4.0 * sharpness).ceil();
        let stem = format!("figure_{:.16x}_{quarters}", Sha256::digest(&svg));
        let picture =
            Picture::of_svg(&stem, svg.into(), (scene.width, scene.height), quarters / 4.0);
        let with_scene = || Picture { scene: Some(Arc::new(scene.clone())), ..picture };
        self.0.entry(stem).or_insert_with(with_scene).clone()
    }

    pub fn image(&mut self, image: &Image) -> Result<Picture> {
        let name = image.file_name();
        let stem = name.split('.').next().unwrap_or_default();
        if let Some(known) = self.0.get(stem) {
            return Ok(known.clone());
        }
        let picture = match image.format {
            ImageFormat::Svg => {
                let size = png::size_of(&String::from_utf8_lossy(&image.bytes))?;
                Picture::of_svg(stem, image.bytes.clone(), size, LONGEST_SIDE)
            }
            _ => Picture::of_bitmap(stem, image)
                .map_err(|cause| failure!("figure-not-drawn", cause = cause.to_string()))?,
        };
        Ok(self.0.entry(stem.to_owned()).or_insert(picture).clone())
    }

    pub fn bitmaps(&self, drawn: &Drawn) -> Result<Vec<File>> {
        let file = |(_, it): (_, &Picture)| Ok((it.bitmap.clone(), it.pixels(drawn)?.to_vec()));
        self.0.par_iter().map(file).collect()
    }

    /// The bitmaps, and the SVG that goes with each drawing.
    pub fn files(&self, drawn: &Drawn) -> Result<Vec<File>> {
        let mut files = self.bitmaps(drawn)?;
        files
            .extend(self.0.values().filter_map(|it| Some((it.vector.clone()?, it.bytes.to_vec()))));
        Ok(files)
    }
}
