use super::*;
use crate::units::{METRES, YARD, YARDS};
use windage_archery::{Conditions, Setup};

fn read(text: &str, unit: Option<&'static Unit>, columns: Option<[usize; 2]>) -> Result<Sheet> {
    let bow = Bow {
        setup: Setup::olympic(),
        conditions: Conditions::default(),
        division: 0.001,
    };
    let name = "a";
    SheetReader {
        name,
        bow: &bow,
        unit,
        columns,
    }
    .read(text)
}

/// Each sheet has 27.5 at 20, 39 at 30 and 66 at 50.
#[track_caller]
fn assert_reads(sheet: Result<Sheet>, unit: Option<&'static Unit>, text: &str) {
    let marks = sheet
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .marks;
    assert_eq!(marks.len(), 3, "{text}");
    for (got, (distance, mark)) in marks.iter().zip([(20.0, 27.5), (30.0, 39.0), (50.0, 66.0)]) {
        assert_eq!((got.distance, got.unit), (distance, unit), "{text}");
        assert!((got.mark - mark).abs() < 1e-9, "{text}");
    }
}

#[test]
fn columns_are_found_by_what_is_in_them() {
    for text in [
        "20,27.5\n30,39\n50,66",
        "20,27.5,windy\n30,39,\n50,66,wet",
        "Distance,Mark shot in\n20,27.5\n30,39\n50,66\n70,n/a\n90,-\n100,?",
        "Distance,Mark\n20,27.5 turns\n30,39 turns\n50,66 turns",
        "Distance,20,30,50\nMark,27.5,39,66",
        "Note,Distance,Mark\nindoors,20,27.5\n,30,39\nstill day,50,66",
        "20\t30\t50\n27.5\t39\t66",
        "Distance,Windage,Elevation\n20,,27.5\n30,0.5,39\n50,1,66",
        "Date,Distance,Mark,Score\n2026-05-01,20,27.5,290\n2026-05-02,30,39,301\n2026-05-09,50,66,288",
        "20 27,5\n30 - 39\n50=66 (windy)",
        "1. 20 27½\n2. 30 39\n3. 50 66",
    ] {
        assert_reads(read(text, None, None), None, text);
    }
    for text in [
        "Visier;Entfernung;Bemerkung\n27,5;20;gut\n39;30;\n66;50;gut",
        "Nr,Afstand,Vizier\n1,20,27.5\n2,30,39\n3,50,66",
        "Draw weight,38\nDistance,Mark\n20,27.5\n30,39\n50,66",
        "x,y\n20,27.5\n30,39\n50,66",
        "D,M\n20,27.5\n30,39\n50,66",
        "Distance,Mark,Where\n20,27.5,yard\n30,39,club\n50,66,club",
        "24/25\n20m 27 1/2\n30m 39\n50m 66\n10:15",
        "20m 27.5\n30m 39\n50m 66\n# 60m 70 old",
        "20m 27.5\n30m 39 in wind\n50m 66",
    ] {
        assert_reads(read(text, Some(METRES), None), Some(METRES), text);
    }
}

#[test]
fn yards_are_taken_from_wherever_a_sheet_says_so() {
    for text in [
        "sep=;\nMy marks, 2026;\n\nMark;Distance (yd);\n27,5;20;\n;;\n39;30;\n66;50;",
        "\"Yards\",\"Sight mark (cm)\",Remarks\n20,\"2,75\",\"wet, cold\"\n25,,\n30,3.9,\n50,6.6,",
        "距离（码）\t刻度\n２０\t27.5\n30\t39\n50\t66\n完",
        "DistanceYards,SightMark\n20,27.5\n30,39\n50,66",
        "Distancia (yardas);Marca\n20;27,5\n30;39\n50;66",
        "Marks in yards\nDistance,Mark\n20,27.5\n30,39\n50,66",
        "Distance,Mark\n20,27.5\n30,39\n50,66\nAll in yards",
        "Distance,Mark\n(yd),(mm)\n20,27.5\n30,39\n50,66",
        "Distance,,Mark\n20,yd,27.5\n30,yd,39\n50,yd,66",
        "Distance,Mark\n20 yd,27.5\n30,39\n50,66",
        "Yards,20,30,50\nMark,27.5,39,66",
        "• 20y: 27.5\n• 30y: 39\n• 50y-66",
    ] {
        assert_reads(read(text, None, None), Some(YARDS), text);
    }
    let notes = "20m: 27,5\n30m: 39,0\n50m: 66,0";
    assert_reads(read(notes, Some(YARDS), None), Some(METRES), notes);
}

#[test]
fn a_second_table_keeps_its_own_unit_and_a_minus_is_not_a_dash() {
    for text in [
        "Metres,Mark\n20,27.5\n50,66\n\nYards,Mark\n40,47",
        "Metres\n20 27.5\n50 66\nYards\n40 47",
    ] {
        let marks = read(text, Some(METRES), None).unwrap().marks;
        let metres: Vec<_> = marks.iter().map(|mark| mark.reading().distance).collect();
        assert_eq!(metres, [20.0, 50.0, 40.0 * YARD]);
    }
    let marks = read("20m: -7.5\n50m - 31", None, None).unwrap().marks;
    assert_eq!([marks[0].mark, marks[1].mark], [-7.5, 31.0]);
}

#[test]
fn a_unit_in_doubt_is_asked_for() {
    for text in [
        "Imperial,\nDistance,Mark\n20,27.5\n30,39\n50,66",
        "Back yard\n20,27.5\n30,39\n50,66",
        "Distance (verges);Repère\n20;27,5\n30;39\n50;66",
        "Дистанция, ярды;Прицел\n20;27,5\n30;39\n50;66",
        "Yrds;Mark\n20;27,5\n30;39\n50;66",
        "距離ヤード,照準\n20,27.5\n30,39\n50,66",
        "Метки в ярдах\nDistance,Mark\n20,27.5\n30,39\n50,66",
        "Marks (converted from metres)\n20,27.5\n30,39\n50,66",
        "20,27.5,all in yards\n30,39,\n50,66,",
        "20,ярд,27.5\n30,ярд,39\n50,ярд,66",
        "20 27.5\n30 39\n50yd 66",
        "20 Schritt: 27.5\n30 Schritt: 39\n50 Schritt: 66",
    ] {
        let said = read(text, None, None).unwrap_err().to_string();
        assert!(said.contains("--distance-unit"), "{text}: {said}");
        assert_reads(read(text, Some(YARDS), None), Some(YARDS), text);
    }
}

#[test]
fn a_column_in_doubt_is_asked_for() {
    for (text, named, columns, unit) in [
        (
            "Distance,Old,New\n20,22,27.5\n30,31,39\n50,53,66",
            "3 (\"New\")",
            [0, 2],
            None,
        ),
        (
            "Distance,Old,New\n20,2.2,27.5\n30,3.3,39\n50,6,66",
            "2 (\"Old\")",
            [0, 2],
            None,
        ),
        (
            "Metres,Mark,,Yards,Mark\n20,30,,20,27.5\n30,42,,30,39\n50,72,,50,66",
            "4 (\"Yards\")",
            [3, 4],
            Some(YARDS),
        ),
    ] {
        let said = read(text, None, None).unwrap_err().to_string();
        assert!(
            said.contains(named) && said.contains("--columns"),
            "{text}: {said}"
        );
        assert_reads(read(text, None, Some(columns)), unit, text);
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_line() {
    let many: String = (0..501)
        .map(|i| format!("{},27\n", 10.0 + f64::from(i) / 2.0))
        .collect();
    for (text, cause) in [
        ("", "has no marks"),
        (
            "distance,mark\n20,27,5\n50,66",
            "line 2 has a number with no column",
        ),
        (
            "20,27,5\n30,39,1\n50,66,2",
            "line 1 has a number with no column",
        ),
        (
            "distance,mark\n20,27\n\n50,6O.2",
            "line 4: the reading is \"6O.2\"",
        ),
        ("distance;mark\n20;1,250\n50;2", "could mean"),
        ("23,25\n37,40", "the distances could be in column 1 or 2"),
        ("20m 27.5\n50m 68 -> 66", "line 2 has 66 as well"),
        ("25 May 24\n20m 27.5\n50m 66", "line 1 has no unit"),
        (
            "Hoyt\n20m 27.5\n30m 39\nWin\n50m 70",
            "line 4 (\"Win\") may start",
        ),
        (
            "Bow,Dist,Mark\nHoyt,20,27.5\nHoyt,30,39\nWin,50,70",
            "for \"Hoyt\" and for \"Win\"",
        ),
        (&many, "over 500 marks"),
        (&"20,27\n".repeat(1001), "over 1000 rows"),
    ] {
        let said = read(text, None, None).unwrap_err().to_string();
        assert!(said.contains(cause), "{text}: {said}");
    }
}
