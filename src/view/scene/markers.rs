//! Boards that give the distance every ten metres, and the shooting line.

use super::brush::{Brush, ring};
use super::mesh::rgb;
use glam::{Quat, Vec3};

pub const BOARD: Vec3 = Vec3::new(0.62, 0.4, 0.03);

/// Each digit as one stroke, in pairs of x from 0 to 4 and y from 0 to 8.
const DIGITS: [&[u8]; 10] = [
    b"103041473818070110",
    b"162820",
    b"0718384745010040",
    b"07183847453424344341301001",
    b"30380242",
    b"480805354441301001",
    b"4738180701103041443505",
    b"084810",
    b"14050718384745341403011030414334",
    b"0110304147381807041343",
];

/// Each board's centre, and the metres it shows.
pub fn places(distance: f32) -> impl Iterator<Item = (Vec3, u32)> {
    let metres = (1..=30)
        .map(|tens| tens * 10)
        .take_while(move |&metres| metres as f32 <= distance + 0.5);
    metres.map(|metres| (Vec3::new(-3.4, 0.52, -(metres as f32)), metres))
}

pub fn boards(brush: &mut Brush, distance: f32) {
    for (centre, _) in places(distance) {
        let post = centre.with_y(0.25) - Vec3::Z * 0.045;
        brush.block(
            post,
            Quat::IDENTITY,
            Vec3::new(0.06, 0.6, 0.06),
            rgb([150, 112, 72]),
            0.6,
        );
        brush.block(centre, Quat::IDENTITY, BOARD, rgb([240, 232, 212]), 0.12);
    }
}

/// The numbers and the line, which are softened to the pixels of the view.
pub fn paint(brush: &mut Brush, distance: f32) {
    let lens = brush.lens;
    for (centre, metres) in places(distance).filter(|(centre, _)| lens.sees(*centre, 0.8)) {
        let number = metres.to_string();
        for (place, digit) in number.bytes().enumerate() {
            let corner = centre
                + Vec3::new(
                    (place as f32 - number.len() as f32 / 2.0) * 0.19 + 0.033,
                    -0.12,
                    0.025,
                );
            let point = |pair: &[u8]| {
                corner
                    + Vec3::new(
                        f32::from(pair[0] - b'0') * 0.031,
                        f32::from(pair[1] - b'0') * 0.03,
                        0.0,
                    )
            };
            let points: Vec<Vec3> = DIGITS[usize::from(digit - b'0')]
                .chunks(2)
                .map(point)
                .collect();
            for pair in points.windows(2) {
                let overlap = (pair[1] - pair[0]).normalize() * 0.007;
                let stroke = [pair[0] - overlap, pair[1] + overlap]
                    .map(|at| ring(at, 0.017, rgb([32, 52, 44])));
                brush.ribbon(&stroke, Some(Vec3::Z), 1.0);
            }
        }
    }
    let line =
        [-6.0, -2.0, 2.0, 6.0].map(|x| ring(Vec3::new(x, 0.01, 0.6), 0.035, rgb([236, 236, 214])));
    brush.ribbon(&line, Some(Vec3::Y), 0.7);
}
