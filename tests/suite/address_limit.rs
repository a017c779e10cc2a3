//! Passo under `ulimit -v`, where each thread's reserved addresses count against it.

#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn the_site_builds_in_a_gigabyte_however_many_threads_are_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"ulimit -v 1048576 && exec "$0" build --format html --lang en --no-teachers"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_passo")]).current_dir(&folder);
    let output = shell.env("RAYON_NUM_THREADS", "16").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(folder.path().join("output/en/index.html").is_file());
}
