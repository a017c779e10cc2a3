use super::super::{Rule, Size, Topology};
use super::assert_says;

#[test]
fn a_rule_is_read_in_every_usual_spelling() {
    for text in ["B36/S23", "b36s23", "23/36", "S23/B36", "s32b63", " B36 / S23 ", "High Life"] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), "B36/S23", "{text}");
    }
    for text in ["B2/S", "B2", "/2", "seeds"] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), "B2/S", "{text}");
    }
    assert_eq!("Conway's Life".parse::<Rule>().unwrap(), Rule::CONWAY);
}

#[test]
fn other_rules_are_refused_by_name() {
    for (text, words) in [
        ("B03/S23", "B0"),
        ("B39/S23", "9 neighbours"),
        ("345/2/4", "Generations"),
        ("B2-a/S12", "non-totalistic"),
        ("B2-3/S", "non-totalistic"),
        ("B2/S34H", "hexagonal"),
        ("B2o/S2m34H", "hexagonal"),
        ("W30", "Wolfram"),
        ("B13/S012V", "von Neumann"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("LifeHistory", "two states"),
        ("WireWorld", "`WireWorld`"),
        ("B3/S23:T5,5", "`torus`"),
        ("B3/B3", "B3/S23"),
        ("", "B3/S23"),
    ] {
        assert_says(&text.parse::<Rule>().unwrap_err(), words);
    }
}

#[test]
fn a_size_runs_from_1_to_4096() {
    assert_eq!("4096 X 1".parse::<Size>().unwrap().to_string(), "4096x1");
    for (text, words) in [
        ("4097x1", "4096x4096"),
        ("1x99999999999", "4096x4096"),
        ("0x5", "no cells"),
        ("-5x5", "50x50"),
    ] {
        assert_says(&text.parse::<Size>().unwrap_err(), words);
    }
}

#[test]
fn other_grids_are_refused_by_name() {
    assert_eq!(Topology::from_suffix("t9").unwrap(), Topology::Torus(Size { width: 9, height: 9 }));
    for (suffix, words) in [
        ("T9,6-2", "shifted torus"),
        ("T0,6", "tube"),
        ("P6,0", "strip"),
        ("K9*,6", "Klein bottle"),
        ("C9,6", "cross-surface"),
        ("S9", "sphere"),
        ("P5000,5", "4096x4096"),
    ] {
        assert_says(&Topology::from_suffix(suffix).unwrap_err(), words);
    }
}
