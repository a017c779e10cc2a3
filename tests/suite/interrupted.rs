//! Every command that writes, when it is killed, runs out of room, may not write or has company.
//! `ulimit -f` stops a run in the middle of a file at the same byte each time.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Output, Stdio};

use crate::driver::{Contents, Sandbox};

const NOBODY: u32 = 65_534;

/// A run that leaves something in `out`, and the run under test.
const RUNS: [(&str, &str); 7] = [
    ("build --format md --out out", "build --format html --out out"),
    ("figure hanoi --disks 1 --step all --out out", "lesson hanoi --disks 1 --format md --out out"),
    (
        "worksheet hanoi --variants 1 --format md --out out",
        "worksheet hanoi --variants 1 --format md --seed 2 --out out",
    ),
    ("figure hanoi --disks 3 --step all --out out", "figure hanoi --disks 2 --step all --out out"),
    ("table hanoi moves --disks 2 --out out/t.csv", "table hanoi moves --disks 9 --out out/t.csv"),
    ("table hanoi moves --disks 2 --out out/t.csv", "init out"),
    ("init out", "init out --copy theme/page.css"),
];

fn after(arguments: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let course = "format = 1\nlanguages = ['en']\nteachers = false\n[[lesson]]\nsource = 'a.md'";
    sandbox.write("passo.toml", course);
    sandbox.write("a.md", "# Title\n\nText.");
    sandbox.ok(arguments);
    sandbox
}

/// Runs `script` in a shell, with Passo as `$0` and its arguments as `$@`.
fn shell(sandbox: &Sandbox, script: &str, arguments: &str) -> Output {
    let passo = sandbox.command(arguments);
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(passo.get_program()).args(passo.get_args());
    shell.current_dir(sandbox.path("")).output().unwrap()
}

/// Root may write anywhere, so it runs Passo as another user, from a place that user can reach.
fn without_privileges(sandbox: &Sandbox, arguments: &str) -> Output {
    if fs::metadata(sandbox.path("")).unwrap().uid() != 0 {
        return sandbox.command(arguments).output().unwrap();
    }
    let share = r#"{ ln "$0" passo || cp "$0" passo; } && chmod -R a+rX ."#;
    assert!(shell(sandbox, share, "").status.success());
    let mut passo = Command::new(sandbox.path("passo"));
    passo.args(sandbox.command(arguments).get_args()).uid(NOBODY).gid(NOBODY);
    passo.current_dir(sandbox.path("")).output().unwrap()
}

#[track_caller]
fn assert_failed(outcome: &Output, words: [&str; 2]) {
    let said = String::from_utf8_lossy(&outcome.stderr);
    assert_eq!(outcome.status.code(), Some(1), "{said}");
    assert!(words.iter().chain(&["`out", "help: "]).all(|word| said.contains(word)), "{said}");
}

/// Each file is as it was or as it will be.
#[track_caller]
fn assert_whole(found: &Contents, before: &Contents, finished: &Contents, run: &str) {
    assert!(before.keys().all(|file| found.contains_key(file)), "{run}");
    for (file, bytes) in found {
        let is_whole = [before, finished].iter().any(|state| state.get(file) == Some(bytes));
        assert!(is_whole, "{run}: {file}");
    }
}

#[test]
fn a_stopped_run_loses_nothing_and_the_next_one_works() {
    for (earlier, run) in RUNS {
        let (sandbox, undisturbed) = (after(earlier), after(earlier));
        undisturbed.ok(run);
        let (before, finished) = (sandbox.contents("out"), undisturbed.contents("out"));
        assert!(before != finished, "{run}");

        let set_mode =
            |mode| fs::set_permissions(sandbox.path("out"), Permissions::from_mode(mode));
        set_mode(0o555).unwrap();
        let refused = without_privileges(&sandbox, run);
        set_mode(0o755).unwrap();
        assert_failed(&refused, ["cannot write", "a place that you may write to"]);
        assert!(sandbox.contents("out") == before, "{run}");

        let no_room = shell(&sandbox, r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#, run);
        assert_failed(&no_room, ["cannot write", "larger files"]);
        assert_whole(&sandbox.contents("out"), &before, &finished, run);

        let killed = shell(&sandbox, r#"ulimit -c 0; ulimit -f 1; exec "$0" "$@""#, run);
        assert!(killed.status.signal().is_some(), "{run}: {killed:?}");
        let (drafts, rest): (Contents, Contents) = sandbox
            .contents("out")
            .into_iter()
            .partition(|(file, _)| file.contains(".passo-") && file != ".passo-files.json");
        assert!(!drafts.is_empty(), "{run}");
        assert_whole(&rest, &before, &finished, run);

        sandbox.ok(run);
        assert!(sandbox.contents("out") == finished, "{run}");
    }
}

#[test]
fn init_finishes_a_course_that_was_stopped_between_its_files() {
    let sandbox = after("init out");
    let finished = sandbox.contents("out");
    fs::remove_file(sandbox.path("out/passo.toml")).unwrap();
    sandbox.ok("init out");
    assert!(sandbox.contents("out") == finished);
}

#[test]
fn runs_at_once_leave_what_they_would_in_turn() {
    let figures = ["hanoi --disks 3", "josephus --people 9", "life --generations 5"]
        .map(|figure| format!("figure {figure} --step all --out out"));
    let copies = ["theme/page.css", "hanoi", "life"].map(|what| format!("init out --copy {what}"));
    let (together, in_turn) = (after("init out"), after("init out"));
    let runs = || figures.iter().chain(&copies);
    let start = |run: &String| together.command(run).stderr(Stdio::piped()).spawn().unwrap();
    for child in runs().map(start).collect::<Vec<_>>() {
        let outcome = child.wait_with_output().unwrap();
        assert!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
    }
    runs().for_each(|run| drop(in_turn.ok(run)));
    assert!(together.contents("out") == in_turn.contents("out"));
}

#[test]
fn class_sets_made_at_once_all_keep_their_answers() {
    let sandbox = Sandbox::new();
    let start = |seed| {
        let mut run = sandbox.command(&format!("worksheet hanoi --format md --seed {seed}"));
        run.stderr(Stdio::null()).spawn().unwrap()
    };
    for mut child in [1, 2, 3].map(start) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(sandbox.files("worksheets/earlier").len(), 2);
}
