//! Lessons as PDF.

use std::fs;

use crate::driver::Sandbox;

#[test]
fn a_lesson_links_to_a_pdf_that_is_the_same_each_time() {
    let sandbox = Sandbox::new();
    sandbox.ok("lesson life --generations 1");
    assert!(sandbox.read("output/en/life/index.html").contains("href=\"lesson.pdf\""));
    let mut again = sandbox.command("lesson life --generations 1 --format pdf --out again");
    let again = again.envs([("TZ", "Asia/Tokyo"), ("RAYON_NUM_THREADS", "1")]).output().unwrap();
    assert!(String::from_utf8_lossy(&again.stderr).trim_end().ends_with("lesson.pdf"));
    let read = |folder: &str| fs::read(sandbox.path(folder).join("en/life/lesson.pdf")).unwrap();
    assert!(read("output").starts_with(b"%PDF-") && read("output") == read("again"));
}

#[test]
fn a_bad_paper_or_font_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.ttf", "no font");
    sandbox.refuses("build --paper leter", &["leter", "letter"]);
    sandbox.refuses("build --font gone.ttf", &["gone.ttf", ".otf"]);
    sandbox.refuses("lesson hanoi --font notes.ttf", &["notes.ttf", "not a font"]);
}

#[test]
fn a_file_name_that_cannot_be_printed_has_ways_round() {
    let sandbox = Sandbox::new();
    sandbox.write("滑.cells", "OOO\n");
    let lesson = "lesson life --generations 1 --pattern 滑.cells";
    sandbox.refuses(lesson, &["`滑`", "--font FILE", "--format html,md", "rename"]);
    sandbox.ok(&format!("{lesson} --format html,md"));
}

fn solve(disks: u32, [from, spare, to]: [char; 3], moves: &mut Vec<String>) {
    if disks > 0 {
        solve(disks - 1, [from, to, spare], moves);
        moves.push(format!(" {} {disks} {from} {to} ", moves.len() + 1));
        solve(disks - 1, [spare, from, to], moves);
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_lesson_on_eight_disks_holds_all_its_moves() {
    let sandbox = Sandbox::new();
    sandbox.ok("lesson hanoi --disks 8 --format pdf");
    let text = sandbox.tool("pdftotext", &["-layout", "output/en/hanoi/lesson.pdf", "-"]);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut moves = Vec::new();
    solve(8, ['A', 'B', 'C'], &mut moves);
    assert_eq!(moves.len(), 255);
    for row in moves {
        assert!(text.contains(&row), "no move `{row}`");
    }
}

#[test]
#[ignore = "needs poppler"]
fn no_text_leaves_the_margins() {
    let huge = format!("josephus --people {}", "987654321".repeat(30));
    let lessons = [
        &huge,
        "josephus --people 1000000000000000000 --every 1000",
        "josephus --people 41 --every 3 --start 7",
        "hanoi --disks 64",
        "hanoi --pos CBBAABC --to B",
        "life --soup 30% --torus 90x12 --generations 200 --rule B36/S23",
    ];
    let papers = [("a4", "en", 595.3, 841.9), ("letter", "pt-BR", 612.0, 792.0)];
    for (lesson, (paper, lang, width, height)) in
        lessons.iter().flat_map(|l| papers.map(|p| (l, p)))
    {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("lesson {lesson} --format pdf --paper {paper} --lang {lang}"));
        let puzzle = lesson.split(' ').next().unwrap();
        let pdf = format!("output/{lang}/{puzzle}/lesson.pdf");
        let boxes = sandbox.tool("pdftotext", &["-bbox", &pdf, "-"]);
        assert!(boxes.contains(&format!("<page width=\"{}", width as u32)));
        let words: Vec<&str> = boxes.lines().filter(|line| line.contains("<word")).collect();
        assert!(words.len() > 500);
        let margin = (width - 484.0) / 2.0;
        for word in words {
            let edge = |index| word.split('"').nth(index).unwrap().parse::<f64>().unwrap();
            let is_inside = edge(1) > margin && edge(5) < width - margin;
            assert!(
                is_inside && edge(3) > 36.0 && edge(7) < height - 28.0,
                "{lesson}, {paper}: {word}"
            );
        }
    }
}
