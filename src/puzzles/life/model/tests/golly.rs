//! Golly's own collection, read where it is installed, against `bgolly`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use flate2::read::GzDecoder;

use super::super::read;
use super::{board_of, populations};

const FORMATS: [(&str, &str); 4] =
    [("mc", "macrocell"), ("mcl", "MCell"), ("zip", "zip"), ("lua", "not a Life pattern")];

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

/// `bgolly` prints a line such as `3: 1,024` for each generation.
fn bgolly_populations(path: &Path, generations: u64) -> Vec<u64> {
    let arguments = ["-i", "1", "-m", &generations.to_string()];
    let output = Command::new("bgolly").args(arguments).arg(path).output().expect("install bgolly");
    let text = String::from_utf8_lossy(&output.stdout).replace(',', "");
    text.lines().filter_map(|line| line.split_once(": ")?.1.trim().parse().ok()).collect()
}

/// What a refusal of this file must name, or `None` if it must be read. It is worked out from the
/// extension and the header, without the readers.
fn obstacle(name: &str, bytes: &[u8]) -> Option<String> {
    let extension = name.trim_end_matches(".gz").rsplit('.').next().unwrap();
    if let Some((_, format)) = FORMATS.iter().find(|(known, _)| *known == extension) {
        return Some((*format).to_owned());
    }
    let mut unpacked = Vec::new();
    if bytes.starts_with(b"\x1f\x8b") {
        GzDecoder::new(bytes).read_to_end(&mut unpacked).unwrap();
    }
    let text = String::from_utf8_lossy(if unpacked.is_empty() { bytes } else { &unpacked });
    let declared = text.split(['\n', '\r']).find_map(|line| match extension {
        "lif" => line.strip_prefix("#R "),
        _ => line.strip_prefix('x')?.split('=').nth(3),
    })?;
    let (rule, grid) = declared.trim().split_once(':').unwrap_or((declared.trim(), "T1"));
    let is_life_like = rule.chars().all(|c| "BSbs/012345678".contains(c))
        && rule.matches('/').count() <= 1
        && !rule.contains("B0");
    let fits = |side: &str| side.parse().is_ok_and(|side: u32| (1..=4096).contains(&side));
    let is_plain = grid.strip_prefix(['T', 'P']).is_some_and(|sides| sides.split(',').all(fits));
    match (is_life_like, is_plain) {
        (true, true) => None,
        (true, false) => Some(format!("the grid `:{grid}`")),
        (false, _) => Some(format!("the rule `{rule}`")),
    }
}

#[test]
#[ignore = "needs bgolly and Golly's patterns; set GOLLY_PATTERNS if they are not where Debian puts them"]
fn gollys_patterns_give_its_populations_or_are_refused_by_name() {
    let folder = env::var("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into());
    let generations = env::var("GOLLY_GENERATIONS").map_or(8, |count| count.parse().unwrap());
    let (mut agreed, mut refused, mut faults) = (0, 0, Vec::new());
    for path in files_under(Path::new(&folder)) {
        let (name, bytes) = (path.to_str().unwrap(), fs::read(&path).unwrap());
        match (read(name, &bytes), obstacle(name, &bytes)) {
            (Ok(pattern), None) => {
                let ours = populations(&board_of(&pattern), generations);
                match ours == bgolly_populations(&path, generations) {
                    true => agreed += 1,
                    false => faults.push(format!("{name}: other populations than bgolly's")),
                }
            }
            (Ok(_), Some(obstacle)) => faults.push(format!("{name}: read despite {obstacle}")),
            (Err(error), None) => faults.push(error.to_string()),
            (Err(error), Some(obstacle)) => {
                match error.to_string().lines().next().unwrap().contains(&obstacle) {
                    true => refused += 1,
                    false => faults.push(format!("{obstacle} is not named in:\n{error}")),
                }
            }
        }
    }
    println!("{agreed} files agree, and {refused} are refused by name");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(agreed > 100, "only {agreed} files were read");
}
