//! Step-by-step puzzle lessons in which every number, table and figure is computed.
//!
//! ```no_run
//! passo::Course::built_in().build()?.write("output")?;
//! # Ok::<(), passo::Error>(())
//! ```

mod cache;
mod cli;
mod content;
mod course;
mod error;
mod file_name;
mod lesson;
mod locale;
mod output;
mod params;
mod puzzles;
mod render;
mod rng;
mod templates;
mod text;
mod worksheet;

pub use cli::run;
pub use course::{Course, Site};
pub use error::Error;
