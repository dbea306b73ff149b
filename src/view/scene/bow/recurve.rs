//! A take-down recurve: a metal riser with its window, and laminated limbs that curl at their tips.

use super::fittings::{self, BLACK, STEEL};
use super::limb::Limb;
use super::pose::Pose;
use crate::view::scene::carver::Carver;
use crate::view::scene::mesh::rgb;
use glam::Vec3;

const RED: Vec3 = rgb([186, 38, 34]);
const WHITE: Vec3 = rgb([246, 243, 234]);

/// From the lower pocket, past the grip and the shelf, up the side of the window to the upper pocket.
const RISER: [[f32; 5]; 18] = [
    [-312.0, 0.0, 14.0, 22.0, 4.0],
    [-308.0, 0.0, 12.0, 25.0, 10.0],
    [-250.0, 0.0, -5.0, 25.0, 14.0],
    [-222.0, 0.0, -15.0, 14.0, 16.0],
    [-170.0, 0.0, -34.0, 10.0, 18.0],
    [-120.0, 0.0, -38.0, 11.0, 21.0],
    [-50.0, 0.0, -28.0, 10.0, 16.0],
    [5.0, 0.0, -24.0, 11.0, 17.0],
    [24.0, 7.0, -24.0, 25.0, 27.0],
    [29.0, 7.0, -24.0, 25.0, 27.0],
    [32.0, 24.0, -25.0, 8.0, 26.0],
    [90.0, 24.0, -34.0, 8.0, 21.0],
    [150.0, 24.0, -40.0, 7.0, 19.0],
    [210.0, 23.0, -37.0, 8.0, 18.0],
    [262.0, 12.0, -20.0, 15.0, 16.0],
    [290.0, 0.0, -6.0, 25.0, 14.0],
    [348.0, 0.0, 12.0, 25.0, 10.0],
    [352.0, 0.0, 14.0, 22.0, 4.0],
];
const HOLLOWS: [[[f32; 3]; 2]; 4] = [
    [[-208.0, -13.0, -20.0], [-188.0, -11.5, -27.0]],
    [[-160.0, -10.5, -35.0], [-135.0, -11.0, -37.0]],
    [[88.0, 16.0, -34.0], [130.0, 16.3, -38.0]],
    [[160.0, 16.6, -39.5], [202.0, 15.0, -37.5]],
];

const LIMB: Limb = Limb {
    length: 0.56,
    width: [0.021, 0.0065],
    thickness: [0.0058, 0.0026],
    lean: 0.3,
    bend: [0.5, 1.1],
    recurve: 1.45,
    bands: &[(1, BLACK), (3, WHITE), (5, RED), (13, WHITE), (14, BLACK)],
    edge: rgb([176, 130, 74]),
    grain: 0.0,
};

pub fn build(carver: &mut Carver, pose: &Pose) {
    carver.finish(0.7);
    let ends = [(1.0, 0.335), (-1.0, -0.295)].map(|(up, y)| {
        let root = Vec3::new(0.0, y, 0.0);
        let line = LIMB.carve(carver, pose, root, up);
        let bolt = root + Vec3::new(0.0, -0.035 * up, -0.012);
        if fittings::solidity(pose, bolt) > 0.5 {
            carver.drum(bolt - Vec3::Z * 0.016, bolt + Vec3::Z * 0.026, 0.008, STEEL);
        }
        // The string lies in a groove on the curl, and peels off it as it is drawn.
        let hindmost = |a: &usize, b: &usize| {
            let slope =
                |i: &usize| (line[*i].0.z - pose.string.z) / (line[*i].0.y - pose.string.y).abs();
            slope(a).total_cmp(&slope(b))
        };
        let leaves_at = (9..line.len()).max_by(hindmost).unwrap_or(0);
        let lying: Vec<Vec3> = line[leaves_at..]
            .iter()
            .map(|(at, way)| *at + Vec3::X.cross(*way) * 0.004 * up)
            .collect();
        carver.cord(&lying, 0.0013, BLACK, 1.0);
        lying[0]
    });
    fittings::grip(carver, rgb([150, 98, 56]));
    fittings::rest_and_button(carver);
    fittings::sight(carver, pose, 0.0105);
    fittings::riser(carver, pose, RISER, RED);
    fittings::hollows(carver, pose, &HOLLOWS, RED);
    fittings::string(carver, pose, ends, rgb([240, 234, 214]));
}
