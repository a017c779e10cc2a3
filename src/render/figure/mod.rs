//! From a figure to shapes, SVG and pixels.

pub mod chart;
pub mod gif;
mod indexed;
mod lettered;
pub mod media;
pub mod palette;
pub mod png;
pub mod svg;
