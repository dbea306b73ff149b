//! What each rival wears. No two have the same outline.

use super::DARK;
use crate::view::scene::carver::Carver;
use crate::view::scene::mesh::rgb;
use glam::{Vec3, vec3};
use windage_game::Rival;

const WHITE: Vec3 = rgb([252, 248, 238]);
const RED: Vec3 = rgb([214, 48, 44]);
const NAVY: Vec3 = rgb([46, 72, 140]);
const BRASS: Vec3 = rgb([250, 198, 58]);
const LEATHER: Vec3 = rgb([140, 86, 46]);
const STRAW: Vec3 = rgb([232, 200, 124]);
const LILAC: Vec3 = rgb([156, 124, 204]);
const OILSKIN: Vec3 = rgb([252, 190, 30]);
const GREY: Vec3 = rgb([214, 214, 212]);

pub struct Costume {
    pub skin: Vec3,
    pub sleeves: Vec3,
    pub legs: Vec3,
    pub boots: Vec3,
    pub bow: Vec3,
    /// The height of their soles, m.
    pub stands_at: f32,
    /// What is by their feet, what is on their body, and what is on their head.
    pub ground: fn(&mut Carver),
    pub body: fn(&mut Carver),
    pub head: fn(&mut Carver),
}

impl Costume {
    pub fn of(rival: Rival) -> Self {
        match rival {
            Rival::Novice => post_girl(),
            Rival::Club => baker(),
            Rival::County => beekeeper(),
            Rival::National => fisherman(),
            Rival::Champion => ringmistress(),
        }
    }
}

fn buttons(carver: &mut Carver, places: &[Vec3], colour: Vec3) {
    for &place in places {
        carver.ball(place, 0.018, colour);
    }
}

/// She needs a crate to reach.
fn post_girl() -> Costume {
    const HAIR: Vec3 = rgb([222, 108, 40]);
    Costume {
        skin: rgb([255, 212, 178]),
        sleeves: NAVY,
        legs: WHITE,
        boots: RED,
        bow: rgb([206, 150, 84]),
        stands_at: 0.42,
        ground: |carver| {
            carver.block(
                vec3(0.03, 0.21, 0.0),
                vec3(0.46, 0.42, 0.56),
                rgb([196, 150, 96]),
                0.8,
            );
            for height in [0.04, 0.38] {
                carver.block(
                    vec3(0.03, height, 0.0),
                    vec3(0.48, 0.07, 0.58),
                    LEATHER,
                    0.8,
                );
            }
        },
        body: |carver| {
            let coat = [
                (0.73, 0.0),
                (0.74, 0.2),
                (0.76, 0.2),
                (1.0, 0.145),
                (1.19, 0.15),
                (1.26, 0.09),
                (1.3, 0.0),
            ];
            carver.turn(Vec3::ZERO, &coat, NAVY);
            carver.turn(
                vec3(0.02, 1.24, 0.0),
                &[(0.0, 0.11), (0.03, 0.115), (0.07, 0.07)],
                RED,
            );
            carver.rod(
                vec3(0.11, 1.21, -0.1),
                vec3(0.16, 1.03, 0.03),
                0.014,
                LEATHER,
            );
            carver.rod(
                vec3(0.16, 1.03, 0.03),
                vec3(0.1, 0.86, 0.19),
                0.014,
                LEATHER,
            );
            carver.block(vec3(0.02, 0.8, 0.24), vec3(0.27, 0.2, 0.1), LEATHER, 0.0);
            carver.block(vec3(0.05, 0.92, 0.24), vec3(0.14, 0.09, 0.02), WHITE, 0.0);
        },
        head: |carver| {
            carver.ball(vec3(-0.03, 0.02, 0.0), 0.15, HAIR);
            for side in [-1.0, 1.0] {
                carver.rod(
                    vec3(-0.05, 0.0, 0.15 * side),
                    vec3(-0.08, 0.04, 0.28 * side),
                    0.036,
                    HAIR,
                );
            }
            carver.turn(
                vec3(-0.01, 0.09, 0.0),
                &[
                    (0.0, 0.14),
                    (0.05, 0.138),
                    (0.1, 0.17),
                    (0.12, 0.16),
                    (0.13, 0.0),
                ],
                RED,
            );
            carver.turn(
                vec3(0.1, 0.088, 0.0),
                &[(0.0, 0.0), (0.004, 0.115), (0.014, 0.115), (0.02, 0.0)],
                DARK,
            );
            carver.ball(vec3(0.14, 0.16, 0.0), 0.022, BRASS);
        },
    }
}

fn baker() -> Costume {
    const WHISKERS: Vec3 = rgb([74, 46, 30]);
    Costume {
        skin: rgb([250, 192, 158]),
        sleeves: WHITE,
        legs: rgb([92, 110, 140]),
        boots: DARK,
        bow: rgb([200, 70, 50]),
        stands_at: 0.0,
        ground: |carver| {
            let basket = vec3(-0.1, 0.0, 0.72);
            carver.turn(
                basket,
                &[(0.0, 0.14), (0.3, 0.19), (0.31, 0.17), (0.32, 0.0)],
                LEATHER,
            );
            for lean in [
                vec3(0.1, 0.68, 0.03),
                vec3(-0.06, 0.74, 0.12),
                vec3(-0.03, 0.62, -0.1),
            ] {
                carver.rod(
                    basket + Vec3::Y * 0.2,
                    basket + lean,
                    0.045,
                    rgb([232, 170, 84]),
                );
            }
        },
        body: |carver| {
            let belly = [
                (0.4, 0.0),
                (0.43, 0.17),
                (0.53, 0.29),
                (0.68, 0.355),
                (0.84, 0.35),
                (1.0, 0.28),
                (1.18, 0.2),
                (1.27, 0.11),
                (1.3, 0.0),
            ];
            carver.turn(Vec3::NEG_X * 0.05, &belly, WHITE);
            carver.turn(
                Vec3::NEG_X * 0.05,
                &[(0.7, 0.355), (0.71, 0.366), (0.77, 0.366), (0.78, 0.35)],
                rgb([92, 140, 200]),
            );
            carver.turn(
                vec3(0.02, 1.22, 0.0),
                &[(0.0, 0.13), (0.04, 0.135), (0.09, 0.08)],
                RED,
            );
            buttons(
                carver,
                &[
                    vec3(0.19, 1.08, 0.06),
                    vec3(0.24, 0.97, 0.06),
                    vec3(0.285, 0.86, 0.06),
                ],
                DARK,
            );
        },
        head: |carver| {
            let toque = [
                (0.0, 0.132),
                (0.17, 0.135),
                (0.2, 0.19),
                (0.27, 0.225),
                (0.35, 0.19),
                (0.39, 0.1),
                (0.4, 0.0),
            ];
            carver.turn(vec3(-0.01, 0.08, 0.0), &toque, WHITE);
            carver.ball(vec3(-0.035, 0.0, 0.0), 0.14, WHISKERS);
            for side in [-1.0, 1.0] {
                carver.rod(
                    vec3(0.15, -0.035, 0.02 * side),
                    vec3(0.13, -0.035, 0.08 * side),
                    0.019,
                    WHISKERS,
                );
                carver.rod(
                    vec3(0.13, -0.035, 0.09 * side),
                    vec3(0.12, 0.0, 0.13 * side),
                    0.011,
                    WHISKERS,
                );
            }
        },
    }
}

/// Her bees go where she does.
fn beekeeper() -> Costume {
    Costume {
        skin: rgb([176, 122, 86]),
        sleeves: WHITE,
        legs: WHITE,
        boots: LEATHER,
        bow: rgb([96, 124, 62]),
        stands_at: 0.0,
        ground: |carver| {
            for (coil, radius) in [0.2, 0.2, 0.18, 0.14, 0.08].into_iter().enumerate() {
                let rope = [
                    (0.0, radius - 0.02),
                    (0.04, radius + 0.01),
                    (0.085, radius - 0.02),
                    (0.1, 0.0),
                ];
                carver.turn(vec3(-0.2, 0.085 * coil as f32, 0.85), &rope, STRAW);
            }
        },
        body: |carver| {
            let skirt = [
                (0.12, 0.0),
                (0.13, 0.41),
                (0.16, 0.42),
                (0.45, 0.36),
                (0.72, 0.25),
                (0.88, 0.12),
            ];
            carver.turn(Vec3::NEG_X * 0.03, &skirt, LILAC);
            carver.turn(
                Vec3::NEG_X * 0.03,
                &[(0.22, 0.41), (0.23, 0.415), (0.28, 0.405), (0.29, 0.39)],
                WHITE,
            );
            carver.turn(
                Vec3::ZERO,
                &[
                    (0.84, 0.12),
                    (0.92, 0.115),
                    (1.08, 0.155),
                    (1.19, 0.15),
                    (1.26, 0.08),
                    (1.31, 0.05),
                ],
                WHITE,
            );
            carver.turn(
                Vec3::ZERO,
                &[(0.83, 0.16), (0.86, 0.155), (0.93, 0.125), (0.94, 0.1)],
                BRASS,
            );
        },
        head: |carver| {
            carver.ball(vec3(-0.03, 0.01, 0.0), 0.15, GREY);
            carver.ball(vec3(-0.17, -0.04, 0.0), 0.07, GREY);
            let hat = [
                (0.0, 0.0),
                (0.004, 0.4),
                (0.016, 0.4),
                (0.04, 0.15),
                (0.05, 0.14),
                (0.13, 0.12),
                (0.16, 0.0),
            ];
            carver.turn(Vec3::Y * 0.1, &hat, STRAW);
            carver.turn(
                Vec3::Y * 0.14,
                &[(0.0, 0.152), (0.04, 0.14), (0.045, 0.12)],
                LILAC,
            );
            for bee in [
                vec3(0.2, 0.36, 0.2),
                vec3(-0.1, 0.44, -0.22),
                vec3(0.1, 0.3, -0.36),
            ] {
                carver.ball(bee, 0.024, BRASS);
                carver.ball(bee + Vec3::Z * 0.022, 0.017, DARK);
                carver.ball(bee + Vec3::Y * 0.028, 0.014, WHITE);
            }
        },
    }
}

/// A gull has settled on him.
fn fisherman() -> Costume {
    const RUBBER: Vec3 = rgb([44, 86, 66]);
    Costume {
        skin: rgb([232, 168, 132]),
        sleeves: OILSKIN,
        legs: RUBBER,
        boots: RUBBER,
        bow: rgb([52, 110, 170]),
        stands_at: 0.0,
        ground: |carver| {
            let pail = vec3(0.0, 0.0, 0.7);
            carver.turn(
                pail,
                &[(0.0, 0.12), (0.28, 0.16), (0.285, 0.14), (0.29, 0.0)],
                rgb([150, 160, 170]),
            );
            carver.turn(
                pail,
                &[
                    (0.25, 0.06),
                    (0.38, 0.05),
                    (0.45, 0.018),
                    (0.53, 0.065),
                    (0.535, 0.0),
                ],
                rgb([110, 170, 190]),
            );
        },
        body: |carver| {
            let coat = [
                (0.37, 0.0),
                (0.38, 0.27),
                (0.4, 0.275),
                (0.9, 0.225),
                (1.15, 0.225),
                (1.25, 0.15),
                (1.31, 0.0),
            ];
            carver.turn(Vec3::NEG_X * 0.02, &coat, OILSKIN);
            buttons(
                carver,
                &[
                    vec3(0.205, 0.95, 0.0),
                    vec3(0.218, 0.77, 0.0),
                    vec3(0.235, 0.59, 0.0),
                ],
                DARK,
            );
        },
        head: |carver| {
            carver.turn(
                vec3(0.075, 0.0, 0.0),
                &[
                    (-0.36, 0.0),
                    (-0.27, 0.07),
                    (-0.15, 0.115),
                    (-0.07, 0.11),
                    (-0.035, 0.06),
                ],
                WHITE,
            );
            carver.ball(vec3(-0.03, 0.0, 0.0), 0.145, WHITE);
            carver.turn(
                vec3(-0.045, 0.06, 0.0),
                &[
                    (0.0, 0.0),
                    (0.002, 0.235),
                    (0.012, 0.235),
                    (0.06, 0.165),
                    (0.13, 0.125),
                    (0.165, 0.0),
                ],
                OILSKIN,
            );
            carver.rod(vec3(-0.1, 0.3, 0.0), vec3(-0.02, 0.29, 0.0), 0.058, WHITE);
            carver.rod(
                vec3(-0.23, 0.34, 0.0),
                vec3(-0.08, 0.325, 0.0),
                0.032,
                rgb([140, 150, 164]),
            );
            carver.ball(vec3(0.03, 0.38, 0.0), 0.044, WHITE);
            carver.rod(
                vec3(0.06, 0.375, 0.0),
                vec3(0.115, 0.365, 0.0),
                0.012,
                rgb([255, 140, 40]),
            );
            for side in [-1.0, 1.0] {
                carver.ball(vec3(0.055, 0.395, 0.028 * side), 0.009, DARK);
            }
        },
    }
}

fn ringmistress() -> Costume {
    Costume {
        skin: rgb([226, 172, 132]),
        sleeves: RED,
        legs: WHITE,
        boots: DARK,
        bow: BRASS,
        stands_at: 0.1,
        ground: |carver| {
            carver.turn(
                Vec3::X * 0.03,
                &[(0.0, 0.42), (0.07, 0.42), (0.071, 0.0)],
                RED,
            );
            carver.turn(
                Vec3::X * 0.03,
                &[(0.07, 0.435), (0.095, 0.435), (0.1, 0.42), (0.101, 0.0)],
                BRASS,
            );
        },
        body: |carver| {
            let coat = [
                (0.74, 0.0),
                (0.75, 0.17),
                (0.77, 0.17),
                (0.93, 0.105),
                (1.1, 0.155),
                (1.2, 0.15),
                (1.26, 0.07),
                (1.32, 0.05),
            ];
            carver.turn(Vec3::ZERO, &coat, RED);
            buttons(
                carver,
                &[
                    vec3(0.152, 1.12, 0.0),
                    vec3(0.135, 1.03, 0.0),
                    vec3(0.11, 0.94, 0.0),
                ],
                BRASS,
            );
            for side in [-1.0, 1.0] {
                carver.turn(
                    vec3(-0.15, 0.0, 0.08 * side),
                    &[(0.3, 0.0), (0.62, 0.075), (0.8, 0.07), (0.88, 0.0)],
                    RED,
                );
                carver.rod(
                    vec3(0.0, 0.42, 0.11 * side),
                    vec3(0.0, 0.18, 0.13 * side),
                    0.07,
                    DARK,
                );
                carver.turn(
                    vec3(0.03, 1.22, 0.19 * side),
                    &[(0.0, 0.08), (0.03, 0.075), (0.045, 0.0)],
                    BRASS,
                );
                carver.ball(vec3(0.1, 1.25, 0.03 * side), 0.026, WHITE);
            }
        },
        head: |carver| {
            carver.ball(vec3(-0.04, 0.0, 0.0), 0.16, DARK);
            carver.rod(
                vec3(-0.17, -0.03, 0.0),
                vec3(-0.22, -0.26, 0.0),
                0.045,
                DARK,
            );
            let hat = [
                (0.0, 0.0),
                (0.004, 0.225),
                (0.018, 0.225),
                (0.024, 0.125),
                (0.03, 0.12),
                (0.37, 0.145),
                (0.38, 0.14),
                (0.382, 0.0),
            ];
            carver.turn(vec3(-0.015, 0.1, 0.0), &hat, rgb([58, 44, 70]));
            carver.turn(
                vec3(-0.015, 0.125, 0.0),
                &[(0.0, 0.128), (0.07, 0.132), (0.072, 0.12)],
                BRASS,
            );
            carver.turn(
                vec3(0.0, 0.17, 0.15),
                &[(0.0, 0.008), (0.25, 0.04), (0.38, 0.05), (0.48, 0.0)],
                rgb([255, 120, 170]),
            );
        },
    }
}
