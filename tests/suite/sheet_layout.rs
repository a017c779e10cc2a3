//! The head, the points and the pages of a sheet.

use crate::driver::Sandbox;
use crate::registry;

const HEAD: &str = r#"--school "Escola Cecília Meireles" --teacher "Marta Reis" --class "8º B" --date "12 de março""#;

const PLAN: &str = r#"format = 1
instructions = "No *calculator*; use $2^n$."

[[question]]
kind = "josephus.survivor"
points = 1

[[question]]
puzzle = "hanoi"
vary = { disks = "3..4" }
text = """
How long do {{ params.disks }} disks take?

![A square](square.svg)

{{ figure(step=0) }}
"""
answer = "{{ facts.moves * 3 }}"
points = 1.5

[[question]]
text = "Why is #panic() <b> never even?"
lines = 3
points = 2.25
"#;

fn with_plan(plan: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("test.toml", plan);
    sandbox.write("class.csv", "Nº,Nome\n7,Ana Lima\n9,Bia Souza\n");
    let square = r#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><rect width="9" height="9"/></svg>"#;
    sandbox.write("square.svg", square);
    sandbox
}

/// A plan of questions for reasons, with so many lines each.
fn of_lines(lines: &[usize]) -> Sandbox {
    let question = |lines| format!("[[question]]\ntext = \"Say why.\"\nlines = {lines}\n");
    with_plan(&format!("format = 1\n{}", String::from_iter(lines.iter().map(question))))
}

fn pages(sandbox: &Sandbox) -> Vec<String> {
    let text = sandbox.tool("pdftotext", &["-layout", "worksheets/worksheets.pdf", "-"]);
    let tidy = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
    text.split_terminator('\u{c}').map(tidy).collect()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in:\n{rest}")).1
    });
}

#[test]
fn a_sheet_shows_its_head_and_the_points_in_its_language() {
    let english = ["Roll number", "4.75 points", "(1 point)", "(1.5 points)", "(2.25 points)"];
    let portuguese = ["Nº da chamada", "4,75 pontos", "(1 ponto)", "(1,5 ponto)", "(2,25 pontos)"];
    for (lang, [roll, total, first, second, third]) in [("en", english), ("pt", portuguese)] {
        let sandbox = with_plan(PLAN);
        sandbox.ok(&format!(
            "worksheet --plan test.toml --roster class.csv {HEAD} --lang {lang} --format html,md"
        ));
        for file in ["worksheets.html", "worksheets.md"] {
            let head = ["Meireles", "Marta Reis", "Ana Lima", roll, "7", "8º B", "12 de março"];
            let rest = [total, "calculator", first, second, "How long", third, "Why", "Bia Souza"];
            let text = sandbox.read(&format!("worksheets/{file}"));
            assert_in_order(&text, &[&head[..], &rest].concat());
        }
        let html = sandbox.read("worksheets/worksheets.html");
        assert!(html.contains("#panic() &lt;b&gt;") && html.contains("url(data:font/woff"));
    }
}

#[test]
fn a_sheet_without_a_plan_has_no_place_for_a_mark_and_no_font() {
    let sandbox = Sandbox::new();
    sandbox.ok("worksheet hanoi --exercises fewest --variants 1 --format html");
    let html = sandbox.read("worksheets/worksheets.html");
    for absent in ["Score", "Roll number", "Teacher", "points)", "data:font"] {
        assert!(!html.contains(absent), "{absent}");
    }
}

#[test]
fn markdown_has_a_file_for_each_picture() {
    let sandbox = with_plan(PLAN);
    sandbox.ok("worksheet --plan test.toml --roster class.csv --format md --split");
    let files = sandbox.contents("worksheets");
    for (folder, file) in [("", "worksheets.md"), ("sheets/", "02-")] {
        let is_it = |path: &&String| path.starts_with(&format!("{folder}{file}"));
        let text = sandbox.read(&format!("worksheets/{}", files.keys().find(is_it).unwrap()));
        let paths = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        let mut pictures = Vec::from_iter(paths.map(|path| &files[&format!("{folder}{path}")]));
        pictures.sort();
        pictures.dedup();
        // Her square, and a tower for each pupil.
        assert_eq!(pictures.len(), if folder.is_empty() { 3 } else { 2 });
    }
}

#[test]
fn an_emoji_is_left_out_of_the_pdf_with_a_warning_but_a_letter_is_refused() {
    let plan = |sign| {
        let question = format!("text = \"How many {sign}?\"\nanswer = \"3 {sign}\"");
        with_plan(&format!("format = 1\n[[question]]\n{question}\nsolution = \"Three {sign}\"\n"))
    };
    const RUN: &str = "worksheet --plan test.toml --variants 1";
    let outcome = plan('🍎').run(RUN);
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    assert_in_order(&outcome.stderr, &["leaves out", "🍎", "test.toml:3"]);
    assert!(!plan('🍎').run(&format!("{RUN} --format html")).stderr.contains("leaves out"));
    plan('李').refuses(RUN, &["fonts lack `李`"]);
}

#[test]
fn a_plan_too_long_for_one_side_is_told_how_much_fits() {
    const RUN: &str = "worksheet --plan test.toml --variants 1 --pages 1";
    let sandbox = of_lines(&[11, 11, 11, 11]);
    sandbox.refuses(RUN, &["the 4 questions", "the first 2 do", "number 3"]);
    assert!(!sandbox.path("worksheets").exists());
    // Only the PDF is measured.
    sandbox.ok(&format!("{RUN} --format html"));
    of_lines(&[11, 11]).ok(&format!("{RUN} --format pdf,html"));
    let tall = format!("format = 1\n[[question]]\ntext = \"{}\"\n", r"Why?\n\n".repeat(60));
    with_plan(&tall).refuses(RUN, &["the first question does not fit"]);
}

#[test]
#[ignore = "needs pdftotext"]
fn the_usual_questions_fit_one_side_under_a_full_head() {
    let (puzzles, mut sets) = (registry::puzzles(), registry::mixes());
    sets.extend(puzzles[1..].iter().map(|other| format!("{} {other}", puzzles[0])));
    let runs = sets.iter().flat_map(|set| ["easy", "medium", "hard"].map(|level| (set, level)));
    for (seed, (set, level)) in runs.enumerate() {
        let sandbox = with_plan("");
        // Portuguese is the longer language and Letter the shorter paper.
        sandbox.ok(&format!(
            "worksheet {set} --level {level} --seed {seed} --roster class.csv {HEAD} --pages 1 \
             --lang pt --paper letter"
        ));
        assert_eq!(pages(&sandbox).len(), 2, "{set} {level}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn large_print_for_one_pupil_is_that_of_the_flag_and_may_take_more_than_one_side() {
    let run = |plan: &str, flags: &str| {
        let sandbox = with_plan(plan);
        sandbox.ok(&format!("worksheet --plan test.toml --roster class.csv {flags}"));
        pages(&sandbox)
    };
    let mixed = run(&format!("{PLAN}[[pupil]]\nnumber = 9\nlarge-print = true\n"), "--pages 1");
    let mut large = run(PLAN, "--large-print --single-sided");
    large.retain(|page| page.contains("Bia Souza"));
    assert!(large.len() > 1);
    assert_eq!(mixed[1..], large);
    assert_in_order(
        &mixed[0],
        &["Roll number: 7", "/ 4.75 points", "3. (2.25 points) Why is #pan"],
    );
}

#[test]
#[ignore = "needs pdftotext"]
fn a_question_taller_than_a_page_runs_on_and_each_sheet_keeps_its_own_leaves() {
    let steps = Vec::from_iter((1..=90).map(|step| format!("Step {step}.")));
    let plan = format!("format = 1\n[[question]]\ntext = \"{}\"\n", steps.join(r"\n\n"));
    let sandbox = with_plan(&plan);
    sandbox.ok("worksheet --plan test.toml --roster class.csv");
    let pages = pages(&sandbox);
    assert_eq!(pages.len(), 4 + 3);
    for (name, own) in ["Ana Lima", "Bia Souza"].into_iter().zip(pages.chunks(4)) {
        assert_in_order(&own.concat(), &Vec::from_iter(steps.iter().map(String::as_str)));
        for (number, page) in (1..).zip(own) {
            let foot = format!("{name} {number}/{}", own.len());
            assert!(page.replace(" / ", "/").ends_with(&foot), "{page}");
        }
    }
}
