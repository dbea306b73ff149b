//! What is felt: the camera's jolts, the quiver, vibration and an ending's ceremony.

use super::*;
use crate::view::camera::Operator;
use crate::view::cue::Cue;
use crate::view::frame_state::Act;
use crate::view::host::{Host, Shared};
use std::cell::RefCell;
use std::rc::Rc;
use windage_game::{Command, Now};

const FRAME: f64 = 0.02;

fn type_an_arrow(hands: &mut Hands, hold: DVec2) {
    hands.then(Some(Action::Game(Command::Typed { hold, wait: 1.0 })));
}

#[test]
fn an_ordinary_hit_is_seen_to_quiver_and_the_bow_is_back_within_a_second_and_a_half() {
    let mut hands = Hands::new();
    let mut operator = Operator::default();
    type_an_arrow(&mut hands, DVec2::new(0.0, 0.25));
    let mut swings = Vec::new();
    let mut since_the_hit = 0.0;
    // The camera and the bow have come back by then.
    while hands.app.frame_state().motion.act != Act::Aiming
        || hands.app.frame_state().motion.act_time < 0.42
    {
        hands.wait(FRAME);
        let state = hands.app.frame_state();
        let lens = operator.frame(&state, PHONE).lens(PHONE);
        if state.motion.act != Act::Flying {
            since_the_hit += FRAME;
        }
        if let (Act::Hit, Some(last), true) =
            (state.motion.act, state.game.last, since_the_hit > 0.3)
        {
            let pose = last.pose(state.shot_time());
            let nock = pose.tip - pose.axis * last.arrow.spec().length;
            let [straight, bent] =
                [nock, nock + last.bend(&pose, 0.0)].map(|at| lens.project(at.as_vec3()).unwrap());
            swings.push(bent - straight);
        }
    }
    assert!(since_the_hit <= 1.5, "{since_the_hit}");
    let [least, most] =
        [Vec2::min, Vec2::max].map(|bound| swings.iter().copied().reduce(bound).unwrap());
    assert!(
        least.distance(most) > 6.0,
        "it swings by {least} to {most} pixels"
    );
}

#[test]
fn the_hit_jolts_the_camera_unless_motion_is_reduced() {
    let jolt = |reduced_motion| {
        let mut hands = Hands::new();
        hands.app.session.shelf.settings.reduced_motion = reduced_motion;
        type_an_arrow(&mut hands, DVec2::ZERO);
        hands.wait(2.0);
        hands.wait(0.03);
        let state = hands.app.frame_state();
        let steady = camera::wanted(&state, PHONE);
        let shown = Operator::default().frame(&state, PHONE).lens(PHONE);
        shown.project(steady.at).unwrap().distance(PHONE / 2.0)
    };
    assert!(jolt(false) > 2.0 && jolt(true) < 0.01);
}

struct Phone(Rc<RefCell<Vec<Vec<u32>>>>);

impl Host for Phone {
    fn now(&self) -> Now {
        script::Nowhere.now()
    }

    fn is_a_page(&self) -> bool {
        true
    }

    fn deliver(&mut self, name: &str, _bytes: &[u8]) -> Result<String, String> {
        Ok(name.into())
    }

    fn share(&mut self, _invitation: &str, _query: &str) -> Shared {
        Shared::Copied
    }

    fn vibrate(&mut self, pattern: &[u32]) {
        self.0.borrow_mut().push(pattern.into());
    }
}

#[test]
fn a_phone_shakes_with_each_loose_and_longer_with_each_gold_in_a_row_unless_that_is_off() {
    for is_on in [true, false] {
        let felt = Rc::default();
        let mut hands = Hands::at_station(1);
        hands.app.host = Box::new(Phone(Rc::clone(&felt)));
        hands.app.device = Device::Touch;
        hands.app.session.shelf.settings.vibration = is_on;
        for right in [-0.03, 0.0, 0.03] {
            type_an_arrow(&mut hands, DVec2::X * right);
            for _ in 0..2 {
                hands.app.take_cues();
                hands.wait(2.0);
            }
        }
        let pulses: Vec<usize> = felt
            .borrow()
            .iter()
            .map(|pattern| pattern.len().div_ceil(2))
            .collect();
        assert_eq!(pulses, if is_on { &[1, 2, 1, 3, 1, 4][..] } else { &[] });
    }
}

#[test]
fn an_ending_gives_its_stars_one_by_one_and_a_lost_match_leads_with_what_went_well() {
    let mut hands = Hands::at_station(1);
    for &[right, up, _] in &Station::numbered(1).unwrap().solution.shots {
        type_an_arrow(&mut hands, DVec2::new(right, up));
        hands.keys(&[Enter, Enter]);
    }
    hands.app.take_cues();
    let heard = (0..100).filter_map(|_| {
        hands.wait(FRAME);
        Some(hands.app.take_cues()).filter(|cues| !cues.is_empty())
    });
    assert!(heard.eq([0, 1, 2].map(|star| vec![Cue::Star(star)])));

    let champion = windage_game::Entrant::Rival(windage_game::Rival::Champion);
    let lost = windage_game::scripted::Player::ReadsTheDial.play(Rules::against(
        champion,
        1,
        Sway::Normal,
        true,
    ));
    let lost = lost.unwrap().contest().clone();
    assert!(lost.result().unwrap().is_lt());
    let title = Hands::on(&lost).app.panel().unwrap().title;
    assert!(title.contains("gold") && !title.contains("wins"), "{title}");
}
