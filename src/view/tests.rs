use super::camera::Operator;
use super::controls::Command;
use super::play::{Phase, Play};
use super::script;
use crate::game::{Difficulty, Named, Quality, Rules};
use crate::words::Language;
use glam::{DVec2, Vec2};
use windage_archery::Face;

fn fresh() -> Play {
    script::play(0, Quality::Low, Language::English)
}

fn drawn(mut play: Play) -> Play {
    play.begin_draw();
    play.advance(1.0);
    play
}

#[test]
fn an_arrow_lands_once_and_in_one_place_at_any_frame_rate_or_stall() {
    let records = [1.0 / 240.0, 1.0 / 20.0, 5.0].map(|dt| {
        let mut play = drawn(fresh());
        play.loose();
        for _ in 0..(10.0 / dt) as u32 {
            play.advance(dt);
            // A second release, of the key after the button, must loose nothing.
            play.loose();
        }
        play.land();
        assert_eq!(play.phase, Phase::Aiming);
        play.round().records().to_vec()
    });
    assert!(records[0].len() == 1 && records[0] == records[1] && records[1] == records[2]);
}

#[test]
fn a_short_draw_falls_short_and_a_click_or_a_pause_costs_no_arrow() {
    let mut play = fresh();
    play.begin_draw();
    play.advance(0.03);
    play.loose();
    let mut play = drawn(play);
    play.command(Command::Menu);
    play.command(Command::Menu);
    play.loose();
    assert_eq!(play.phase, Phase::Aiming);

    play.begin_draw();
    play.advance(0.3);
    play.loose();
    play.advance(9.0);
    assert!(play.round().records()[0].tip_m.z > -38.0 && play.round().tally().total == 0);
}

#[test]
fn drawing_cuts_the_close_up_short() {
    let mut play = drawn(fresh());
    play.loose();
    play.advance(1.0);
    assert_eq!(play.phase, Phase::CloseUp);
    play.begin_draw();
    assert!(play.phase == Phase::Aiming && play.draw.is_some());
}

#[test]
fn at_full_draw_the_face_fills_an_eighth_and_the_bosss_flag_is_in_view() {
    for (distance, (_, face)) in [10.0, 40.0, 90.0]
        .into_iter()
        .flat_map(|distance| Face::ALL.iter().map(move |face| (distance, face)))
    {
        let mut play = fresh();
        play.restart(Rules {
            distance,
            face: *face,
            ..play.round().rules().clone()
        });
        let play = drawn(play);
        for size in [
            Vec2::new(800.0, 600.0),
            Vec2::new(3840.0, 2160.0),
            Vec2::new(390.0, 844.0),
        ] {
            let lens = Operator::default().frame(&play).lens(size);
            let height_of = |up: f64| {
                lens.project(play.round().range().place(DVec2::Y * up).as_vec3())
                    .unwrap()
                    .y
            };
            assert!(
                height_of(-face.radius()) - height_of(face.radius()) >= size.y / 8.0,
                "{face:?} {distance} {size}"
            );
            assert!(height_of(1.07) > 0.0, "{face:?} {distance} {size}");
        }
    }
}

#[test]
fn only_easy_marks_the_landing_and_the_arrow_lands_there() {
    assert_eq!(drawn(fresh()).landing_mark(), None);
    let mut play = fresh();
    play.restart(Rules::new(Difficulty::Easy, 0));
    let mut play = drawn(play);
    let mark = play.landing_mark().unwrap();
    play.loose();
    assert!(
        play.last
            .unwrap()
            .played
            .shot
            .impact()
            .pose
            .tip
            .distance(mark)
            < 1e-9
    );
}

#[test]
fn every_row_of_the_menu_works_both_ways_and_loses_no_arrow_in_the_air() {
    for (row, steps) in (0..15).flat_map(|row| [(row, -1), (row, 1)]) {
        let mut play = drawn(fresh());
        play.loose();
        let landed = std::rc::Rc::new(std::cell::Cell::new(0));
        let counter = landed.clone();
        play.session.listener = Some(Box::new(move |event| {
            counter.set(counter.get() + u32::from(event["event"] == "hit"))
        }));
        play.command(Command::Menu);
        play.command(Command::Row(row, steps));
        (0..2).for_each(|_| play.close_menu());
        play.advance(5.0);
        assert_eq!(
            (landed.get(), play.session.notices.len()),
            (1, 0),
            "row {row}"
        );
        assert_eq!(
            play.round().records().is_empty(),
            [1, 2, 3, 5].contains(&row),
            "row {row}"
        );
    }
}
