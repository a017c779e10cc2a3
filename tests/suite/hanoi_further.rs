//! Hanoi's binary tables, times, graph and paper set, through the command line.

use crate::driver::Sandbox;

#[test]
fn the_zeros_at_the_end_of_a_move_number_name_its_disk() {
    let rows = Sandbox::new().json("table hanoi binary --disks 6");
    let rows = rows.as_array().unwrap();
    assert_eq!(rows.len(), 63);
    for row in rows {
        let digits = row["binary"].as_str().unwrap();
        let zeros = digits.len() - digits.trim_end_matches('0').len();
        assert_eq!(row["move"], u64::from_str_radix(digits, 2).unwrap());
        assert_eq!(row["zeros"], zeros);
        assert_eq!(row["disk"], zeros + 1);
    }
}

#[test]
fn the_moves_of_each_disk_agree_with_a_count_of_the_move_table() {
    let passo = Sandbox::new();
    let moves = passo.json("table hanoi moves --disks 6");
    let disks = passo.json("table hanoi per-disk --disks 6");
    assert_eq!(disks.as_array().unwrap().len(), 6);
    for row in disks.as_array().unwrap() {
        let own: Vec<_> =
            moves.as_array().unwrap().iter().filter(|step| step["disk"] == row["disk"]).collect();
        assert_eq!(row["moves"], own.len());
        assert_eq!(row["first"], own[0]["move"]);
        assert_eq!(row["last"], own[own.len() - 1]["move"]);
    }
}

#[test]
fn a_view_that_does_not_fit_the_puzzle_is_refused() {
    let passo = Sandbox::new();
    passo.refuses("table hanoi binary --pos CBBAA", &["full stack"]);
    passo.refuses("table hanoi per-disk --pos AAA --to BCA", &["full stack"]);
    passo.refuses("figure hanoi graph --disks 7", &["limit of 6"]);
    passo.refuses("figure hanoi paper-disks --disks 7", &["limit of 6"]);
}

#[test]
fn a_time_is_rounded_down_in_its_largest_unit() {
    let csv = Sandbox::new().ok("table hanoi times --rows 25 --format csv");
    for (disks, time) in [(1, "1 second"), (6, "1 minute"), (16, "18 hours"), (25, "1 year")] {
        assert_eq!(csv.lines().nth(disks).unwrap().split(',').nth(2), Some(time));
    }
}
