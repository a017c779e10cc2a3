//! The programs that the lessons show, run for real and compared with Passo.

use std::fs;

use crate::driver::{Sandbox, files_under, in_repo};

/// Each program, and the commands that the page gives for it, with warnings made errors.
const PROGRAMS: [(&str, &str); 6] = [
    ("Hanoi.java", "java Hanoi.java"),
    ("hanoi.c", "gcc -Wall -Werror hanoi.c -o hanoi && ./hanoi"),
    ("hanoi.cpp", "g++ -Wall -Werror hanoi.cpp -o hanoi && ./hanoi"),
    ("hanoi.js", "node hanoi.js"),
    ("hanoi.py", "/usr/bin/python3 hanoi.py"),
    ("hanoi.rs", "rustc -D warnings hanoi.rs && ./hanoi"),
];

fn source(path: &str) -> String {
    fs::read_to_string(in_repo(&format!("templates/{path}"))).unwrap()
}

#[test]
#[ignore = "needs Python, Node.js, a JDK, gcc and g++"]
fn every_hanoi_program_prints_the_shortest_solution() {
    assert_eq!(files_under(&in_repo("templates/hanoi/listings")), PROGRAMS.map(|(file, _)| file));
    for disks in [3, 6] {
        let table = Sandbox::new().json(&format!("table hanoi moves --disks {disks}"));
        let line = |row: &serde_json::Value| {
            format!("{} {} {}\n", row["disk"], row["from"], row["to"]).replace('"', "")
        };
        let moves: String = table.as_array().unwrap().iter().map(line).collect();
        for (file, commands) in PROGRAMS {
            let (sandbox, text) = (Sandbox::new(), source(&format!("hanoi/listings/{file}")));
            sandbox.write(file, text.replace("hanoi(3,", &format!("hanoi({disks},")));
            assert_eq!(sandbox.tool("sh", &["-c", commands]), moves, "{file}");
        }
    }
}

/// Writes a seeded soup as a pattern file, then prints its population in each generation.
const SOUP: &str = r#"
import numpy as np
from soup import step

def save(name, grid):
    rows = "$".join("".join("bo"[int(cell)] for cell in row) for row in grid)
    open(name, "w").write(f"x = 50, y = 50, rule = B3/S23:T50,50\n{rows}!\n")

grid = np.random.default_rng(1).random((50, 50)) < 0.2
save("soup.rle", grid)
for generation in range(61):
    print(grid.sum())
    grid = step(grid)
"#;

#[test]
#[ignore = "needs NumPy"]
fn the_numpy_listing_runs_a_soup_as_passo_does() {
    let sandbox = Sandbox::new();
    sandbox.write("soup.py", source("life/listings/soup.py"));
    sandbox.write("run.py", SOUP);
    let populations = sandbox.tool("/usr/bin/python3", &["run.py"]);
    let table = sandbox.json("table life population --pattern soup.rle --generations 60");
    let ours = table.as_array().unwrap().iter().map(|row| format!("{}\n", row["population"]));
    assert_eq!(ours.collect::<String>(), populations);
}
