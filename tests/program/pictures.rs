//! The pictures show what they are named for.

use super::*;

const SIZE: (usize, usize) = (640, 360);

struct Picture(Vec<u8>);

type Colour = fn([u8; 3]) -> bool;
const SKY: Colour = |[r, g, b]| b > 150 && b > r && g > 120;
const GRASS: Colour = |[r, g, b]| g > r && u32::from(g) * 10 > u32::from(b) * 14;
const BLUE_RING: Colour = |[r, g, b]| b > 165 && r < 85 && (120..165).contains(&g);
const GOLD: Colour = |[r, g, b]| r > 225 && g > 175 && b < 100;
const VANE: Colour = |[r, g, b]| r > 190 && (55..110).contains(&g) && b < 75;
const CARD: Colour = |[r, g, b]| r < 60 && g < 70 && b < 66;

impl Picture {
    fn read(desk: &Desk, name: &str) -> Self {
        let file = std::fs::File::open(desk.path(&format!("out/{name}.png"))).unwrap();
        let mut reader = png::Decoder::new(std::io::BufReader::new(file))
            .read_info()
            .unwrap();
        let mut rgb = vec![0; 3 * SIZE.0 * SIZE.1];
        assert_eq!(
            reader.next_frame(&mut rgb).unwrap().buffer_size(),
            rgb.len()
        );
        Self(rgb)
    }

    /// The pixels of a colour within a box, which is given as shares: left, top, right and bottom.
    fn find(&self, colour: Colour, [left, top, right, bottom]: [f64; 4]) -> Vec<(usize, usize)> {
        let span = |from: f64, to: f64, side: usize| {
            (from * side as f64) as usize..(to * side as f64) as usize
        };
        let places =
            span(top, bottom, SIZE.1).flat_map(|y| span(left, right, SIZE.0).map(move |x| (x, y)));
        places
            .filter(|(x, y)| colour(self.0.as_chunks().0[y * SIZE.0 + x]))
            .collect()
    }

    fn share(&self, colour: Colour, within: [f64; 4]) -> f64 {
        self.find(colour, within).len() as f64 / self.find(|_| true, within).len() as f64
    }

    /// The height of the face's blue ring near the middle, in pixels.
    fn blue_ring(&self) -> usize {
        let ring = self.find(BLUE_RING, [0.3, 0.2, 0.7, 0.8]);
        ring.last().map_or(0, |last| last.1 - ring[0].1 + 1)
    }
}

#[test]
fn each_picture_shows_its_moment_with_no_display() {
    let desk = Desk::new();
    assert_eq!(
        desk.run("pictures out --stills --size 640,360 --quality medium --lang zh")
            .code,
        Some(0)
    );
    let picture = |name| Picture::read(&desk, name);
    let middle = [0.3, 0.3, 0.7, 0.7];

    let ready = picture("ready");
    assert!(
        ready.share(SKY, [0.35, 0.0, 0.6, 0.3]) > 0.5
            && ready.share(GRASS, [0.0, 0.7, 0.4, 1.0]) > 0.9
    );
    assert!(
        ready.share(CARD, [0.03, 0.05, 0.3, 0.3]) > 0.6,
        "the scorecard"
    );
    assert!(ready.blue_ring() < 12);

    // At 40 m the face fills 0.27 of the height, and its blue ring is three fifths of it.
    let drawn = picture("full-draw");
    assert!(
        (drawn.blue_ring() as f64 - 0.27 * 0.6 * 360.0).abs() < 3.0,
        "{}",
        drawn.blue_ring()
    );
    assert!(drawn.find(GOLD, middle).len() > 120);

    assert!(
        picture("flight").find(VANE, [0.4, 0.4, 1.0, 1.0]).len() > 30,
        "the arrow's vanes"
    );
    assert!(picture("close-up").blue_ring() > 2 * drawn.blue_ring());

    // The weight hangs straight down from the balance point.
    let weight = picture("replay").find(GOLD, [0.4, 0.48, 0.6, 0.6]);
    let top = weight[0];
    assert!(
        weight.iter().all(|(x, _)| x.abs_diff(top.0) < 9)
            && weight[weight.len() - 1].1 - top.1 > 30
    );
    for name in ["home", "ending"] {
        assert!(
            picture(name).share(CARD, [0.1, 0.2, 0.4, 0.8]) > 0.5,
            "{name}"
        );
    }
}
