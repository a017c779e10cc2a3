//! Course files that are very large, very wrong, or saved in an odd way.

use unicode_normalization::UnicodeNormalization;

use crate::driver::Sandbox;

const LESSON: &str = "[[lesson]]\npuzzle = 'hanoi'\n";

fn with_course(toml: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("passo.toml", toml);
    sandbox
}

#[test]
fn a_flood_of_mistakes_is_cut_short() {
    let keys: String = (0..5000).map(|index| format!("key{index} = 1\n")).collect();
    let items = format!("languages = [{}]\n", "1,".repeat(5000));
    for toml in ["?\n".repeat(5000), "a = 1\n".repeat(5000), keys, items] {
        let outcome = with_course(&(toml + LESSON)).run("build --format md");
        assert_eq!(outcome.code, Some(2));
        assert_eq!(outcome.stderr.matches("error:").count(), 51, "{}", outcome.stderr);
        assert!(outcome.stderr.contains("only 50 of the mistakes are shown"));
    }
}

#[test]
fn a_course_file_that_is_out_of_all_measure_is_refused() {
    for (toml, words) in [
        (LESSON.repeat(100_000), "limit of 1 MiB"),
        (format!("title = {}", "[".repeat(5000)), "too deep"),
        (format!("[[lesson]]\nsource = '{}'", "a".repeat(1001)), "over 1000 characters"),
    ] {
        with_course(&toml).refuses("check", &[words]);
    }
}

#[test]
fn what_came_with_pasted_text_is_named() {
    with_course(&format!("```toml\n{LESSON}```\n")).refuses("check", &["delete the lines of ```"]);
    with_course("{\\rtf1\\ansi format = 1}").refuses("check", &["rich text"]);
}

#[test]
fn a_course_gives_the_same_page_however_it_was_saved() {
    let toml =
        "title = 'Lições'\nlanguages = 'pt'\nteachers = false\n[[lesson]]\nsource = 'a.md'\n";
    let lesson =
        "# Lição\n\n{% set nome = \"João\" %}\n{{ nome }} tem {{ nome | length }} letras.\n";
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.nfd().collect::<String>().into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").chars().map(|latin| latin as u8).collect(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let pages = ways.map(|save| {
        let sandbox = Sandbox::new();
        sandbox.write("passo.toml", save(toml));
        sandbox.write("a.md", save(lesson));
        sandbox.ok("build --format md");
        sandbox.read("output/pt-BR/a/index.md")
    });
    assert!(pages[0].contains("João tem 4 letras"), "{}", pages[0]);
    assert!(pages.iter().all(|page| *page == pages[0]));
}
