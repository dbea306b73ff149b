//! Where the field's trees stand.

use super::noise::Rng;
use super::trees::Tree;
use glam::Vec3;

/// Woods down both sides, a hedge behind the target, and copses beyond it with the hills between.
pub fn plant(distance: f32) -> Vec<Tree> {
    const MIX: [usize; 12] = [0, 1, 2, 0, 4, 1, 3, 2, 5, 0, 1, 4];
    let mut trees = Vec::new();
    let mut add = |x: f32, z: f32, height: f32, is_bush: bool| {
        let mut rng = Rng::of_cell(trees.len() as i32, 0, 3);
        let kind = if is_bush {
            trees.len() % 2
        } else {
            MIX[trees.len() % MIX.len()]
        };
        let height = height * rng.between(0.8, 1.2);
        let foot = Vec3::new(x, -height * if is_bush { 0.33 } else { 0.02 }, z)
            + rng.direction().with_y(0.0) * height * 0.2;
        let tint = Vec3::new(
            rng.between(0.45, 0.54),
            rng.between(0.47, 0.52),
            rng.between(0.45, 0.53),
        );
        trees.push(Tree {
            kind,
            foot,
            height,
            buried: -foot.y / height,
            forward: 0.0,
            tint,
        });
    };
    let end = -distance.min(400.0) - 45.0;
    for z in (0..)
        .map(|i| 26.0 - 9.0 * i as f32)
        .take_while(|&z| z > end - 20.0)
    {
        // On the sunny side they stand back near the target, so that no shadow reaches it.
        let nearness = (-((z + distance - 24.0) / 16.0).powi(2)).exp();
        add(-27.0 - 12.0 * nearness, z, 14.0, false);
        add(31.0, z - 4.0, 14.0, false);
        add(-26.0 - 9.0 * nearness, z - 4.0, 4.6, true);
        add(28.0, z, 4.6, true);
    }
    // Nearer ones throw long shadows across the lane, short of the target.
    for (x, z) in [(-20.0, 7.0), (-21.0, -4.0), (-20.0, -17.0)]
        .into_iter()
        .filter(|(_, z)| z + distance > 30.0)
    {
        add(x, z, 16.0, false);
    }
    for i in -12..=12 {
        add(2.3 * i as f32, end, 5.0, true);
    }
    for x in [-34.0, -25.0, -17.0, -11.0, 13.0, 20.0, 28.0, 37.0] {
        add(x, end - 14.0, 8.0 + 0.2 * f32::abs(x), false);
    }
    for i in -13..=13 {
        add(
            7.0 * i as f32,
            end - 130.0 - 25.0 * (i as f32 * 0.9).sin(),
            11.0,
            i % 3 == 0,
        );
    }
    trees
}
