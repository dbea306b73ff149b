//! The first byte chooses a parser, and the rest is its input. None may panic, hang or give a NaN.
#![no_main]

// The sight-mark page's engine is built only as a module for the web, so its source is taken in.
#[path = "../web/marks/engine/src/answer.rs"]
mod answer;
#[allow(dead_code)]
#[path = "../web/marks/engine/src/field.rs"]
mod field;
#[allow(dead_code)]
#[path = "../web/marks/engine/src/form.rs"]
mod form;
#[allow(dead_code)]
#[path = "../web/marks/engine/src/refusal.rs"]
mod refusal;
#[path = "../src/cli/input/arguments.rs"]
mod arguments;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use std::hash::Hasher;
use windage_archery::{Conditions, Hand, Marks, Rig, SavedFlight, Setup, WindField};
use windage_game::workshop::{self, Design, Made, Trial};
use windage_game::{Backup, Command, Memory, Now, PHYSICS, Play, Request, Session, Settings, Shelf, Station, Store, first_difference, link, save};
use windage_mechanics::{Amount, DVec3, MassProperties, Mesh, Part, Principal, Shape};
use windage_notation::encoding::{self, Region};
use windage_notation::{
    Error, Givens, Remark, body, distances, hold, marks, mesh, quantity, scene, setup, units,
    weather,
};

const MOST_TRIANGLES: usize = 10_000;
const GRAVITY: f64 = 9.8;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&parser, bytes)) = data.split_first() else {
        return;
    };
    match parser {
        b'o' => read_mesh("mesh.obj", bytes),
        b'g' => repair_boxes(bytes),
        b'a' => read_sealed_challenge(bytes),
        b'u' => read_sealed_duel(bytes),
        b't' => read_mesh("mesh.stl", bytes),
        _ => read_text(parser, bytes),
    }
});

fn read_text(parser: u8, bytes: &[u8]) {
    let Ok(decoded) = encoding::decode(bytes.into(), Region::default()) else {
        return;
    };
    match parser {
        b'q' => read_quantities(&decoded.text),
        b'h' => read_hold(&decoded.text),
        b's' => read_setup(&decoded.text),
        b'f' => read_flight(&decoded.text),
        b'x' => read_flags(&decoded.text),
        b'r' => read_game(&decoded.text),
        b'c' => read_settings(&decoded.text),
        b'l' => read_link(&decoded.text),
        b'v' => read_sealed_flag(&decoded.text),
        b'k' => read_sealed_backup(&decoded.text),
        b'b' => read_body(&decoded.text),
        b'm' => read_marks(&decoded.text),
        b'p' => read_form(&decoded.text),
        b'd' => read_distances(&decoded.text),
        b'n' => read_station(&decoded.text),
        b'w' => read_scene(&decoded.text),
        _ => {}
    }
}

fn read_quantities(text: &str) {
    let mut items = quantity::items(text);
    items.truncate(4);
    items.push(text.into());
    for kind in [
        units::LENGTH,
        units::NUMBER,
        units::TEMPERATURE,
        units::BEARING,
    ] {
        for item in &items {
            if let Ok(quantity) = quantity::parse(item, kind) {
                assert!(quantity.si.is_finite());
            }
        }
    }
}

fn read_hold(line: &str) {
    if let Ok((hold, wait)) = hold::parse(line) {
        assert!(hold.is_finite() && wait.is_none_or(f64::is_finite));
    }
}

fn read_flags(text: &str) {
    arguments::mend(text.split(' ').map(Into::into));
    if let Ok(air) = weather::Air::read("air", text, &mut Givens::default())
        && let Ok(density) = air.density()
    {
        assert!(density.is_finite());
    }
    if let Ok(mark) = marks::read_flag(text, 0.001) {
        assert!(mark.reading().distance.is_finite() && mark.mark.is_finite());
    }
}

/// Whatever is read is put on the workshop's bench, as a dropped file is.
fn read_setup(text: &str) {
    if let Ok(setup) = setup::parse("setup", text) {
        work_on(&Design::of(setup));
    }
}

fn read_settings(text: &str) {
    if let Ok(settings) = Settings::read(text)
        && let Some((name, kept)) = settings.rack.all().next()
    {
        drop(Made::new(name, &kept.design, Hand::Left));
        work_on(&kept.design);
    }
}

fn work_on(design: &Design) {
    use workshop::Part::{Bow, Button, Length, Point, Shaft, Spine, Vanes};
    for part in [Bow, Shaft, Spine, Length, Point, Vanes, Button] {
        design.changed(part, true).changed(part, false).is_stock();
    }
    let _ = Trial::of(&design.setup(Hand::Right));
}

/// Whatever is resumed flies on, in numbers.
fn read_flight(text: &str) {
    let Ok(saved) = serde_json::from_str::<SavedFlight>(text) else {
        return;
    };
    let rig = Rig::new(&Setup::recurve(), &Conditions::default()).unwrap();

    if let Ok(mut flight) = rig.resume(&saved, &WindField::CALM, &())
        && flight.step(0.05, &WindField::CALM, &()).is_ok()
    {
        assert!(flight.pose().tip.is_finite());
    }
}

/// Whatever is read is fitted, and either refused or given a mark that is a number.
fn read_marks(text: &str) {
    let bow = marks::Bow {
        setup: Setup::compound(),
        conditions: Conditions::default(),
        division: 0.001,
    };
    let reader = marks::SheetReader {
        name: "marks",
        bow: &bow,
        unit: None,
        columns: None,
    };
    if let Ok(sheet) = reader.read(text)
        && let Ok(marks) = bow.fit(&sheet.marks)
        && let Ok(mark) = marks.at(30.0, 0.0)
    {
        assert!(mark.mark.is_finite() && mark.sd.is_finite());
    }
}

/// Whatever the page's form is answered with has a number for every mark and error bar.
fn read_form(text: &str) {
    let Ok(form) = form::Form::read(text) else {
        return;
    };
    form.converted();
    let Ok(question) = form.question() else {
        return;
    };
    let words = |id: &str, _: &[(&str, &str)]| id.to_owned();
    let Ok(found) = answer::of(&question, &words) else {
        return;
    };
    let tape = marks::Tape {
        basis: question.basis(&words),
        name: &form.name,
        distances: &question.distances,
        paper: marks::Paper::default(),
    };
    drop(tape.pdf(marks::Fonts {
        letters: include_bytes!("../assets/fonts/letters.ttf"),
        chinese: None,
    }));
    for list in ["rows", "curve"] {
        for row in found[list].as_array().unwrap() {
            assert!(row["mark"].is_f64() && row["sd"].is_f64() && row["gap"].is_f64());
        }
    }
}

fn read_distances(text: &str) {
    if let Ok(list) = distances::read(text, None, None, Marks::DISTANCE, 100, &mut Givens::default()) {
        assert!((1..=100).contains(&list.len()));
    }
}

fn read_game(text: &str) {
    let mut store = Memory::default();
    store.write("round", text).unwrap();
    // A damaged game is salvaged, and goes into a backup that can be restored.
    let backup = Shelf::open(Box::new(store)).backup().unwrap();
    for backup in [Backup::read(&backup), Backup::read(text)].into_iter().flatten() {
        drop(Shelf::open(Box::new(Memory::default())).restore(&backup));
    }
    if let Ok(saved) = save::read(text) {
        assert!(save::read(&save::write(&saved.contest)).is_ok());
        // Longer ones, and far targets, would only make the runs slow.
        if saved.contest.records().len() <= 3 && saved.contest.range().distance() < 100.0 {
            first_difference(&saved.contest);
            drop(Play::new(saved.contest));
        }
    }
}

/// A station that is read can be shot at, saved and opened again.
fn read_station(text: &str) {
    let Ok(station) = Station::read("station", text) else {
        return;
    };
    let shelf = Shelf::open(Box::new(Memory::default()));
    let opened = Session::open(shelf, &Request::Station(Some(station), None), Now::new(1, 2e9));
    let mut session = opened.map_err(|failed| failed.1).unwrap();
    let hold = DVec3::ZERO.truncate();
    session.command(Command::Typed { hold, wait: 1.0 });
    assert!(save::read(&session.text()).is_ok());
}

/// Whatever a link asks for is opened, and what is then saved can be read again.
fn read_link(text: &str) {
    let Some(request) = link::read(text).request else {
        return;
    };
    let shelf = Shelf::open(Box::new(Memory::default()));
    if let Ok(session) = Session::open(shelf, &request, Now::new(1, 2e9)) {
        assert!(save::read(&session.text()).is_ok());
        assert!(link::write(session.contest()).is_none_or(|link| link.len() < link::LONGEST));
    }
}

/// Any arrows under a true hash, which chance alone would never find.
fn read_sealed_challenge(arrows: &[u8]) {
    let headings = [
        ("2027-01-01.normal".to_owned(), 8),
        ("8.normal".into(), 8),
        ("2027-01-01.normal.1".into(), 4),
        ("12a.normal.1".into(), 4),
        (format!("2027-01-01.normal.{PHYSICS}"), 4),
        (format!("13.normal.{PHYSICS}"), 4),
        (format!("20.normal.{PHYSICS}"), 4),
    ];
    for (heading, seal) in headings {
        read_link(&format!("?challenge={heading}.{}", sealed(&heading, arrows, seal)));
    }
}

/// The same for a roving's flag.
fn read_sealed_flag(heading: &str) {
    read_link(&format!("?flag={heading}.{}", sealed(heading, &[], 4)));
}

/// Any settings, name and game under a true checksum. Tabs part them.
fn read_sealed_backup(text: &str) {
    let [settings, name, game] = text.splitn(3, '\t').collect::<Vec<_>>()[..] else {
        return;
    };
    let mut hasher = fnv::FnvHasher::default();
    hasher.write([settings, name, game].concat().as_bytes());
    let file = serde_json::json!({
        "format": "windage-backup",
        "version": 1,
        "checksum": format!("{:016x}", hasher.finish()),
        "settings": settings,
        "games": [{ "name": name, "played_at": 1e9, "text": game }],
    });
    if let Ok(backup) = Backup::read(&file.to_string()) {
        drop(Shelf::open(Box::new(Memory::default())).restore(&backup));
    }
}

/// The same for a duel's turn.
fn read_sealed_duel(turn: &[u8]) {
    read_link(&format!("?duel={}", sealed("duel 1", turn, 4)));
}

fn sealed(heading: &str, bytes: &[u8], length: usize) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(heading.as_bytes());
    hasher.write(bytes);
    BASE64_URL_SAFE_NO_PAD.encode([bytes, &hasher.finish().to_le_bytes()[..length]].concat())
}

struct NoMeshes;

impl body::Meshes for NoMeshes {
    fn load(&self, file: &str, _: f64, _: usize) -> Result<mesh::Model, Error> {
        Err(Error::Input(format!("there is no {file}")))
    }
}

fn read_body(text: &str) {
    if let Ok(body) = body::parse("body", text, GRAVITY, &NoMeshes, &Remark::to_string) {
        assert_sound(body.whole);
    }
}

/// Whatever is read is built, and a small scene either takes a step soundly or says that it cannot.
fn read_scene(text: &str) {
    let Ok(scene) = scene::parse("scene", text, &NoMeshes, &Remark::to_string) else {
        return;
    };
    assert!(scene.quickest.is_finite());
    if let Ok(mut assembly) = scene.plan.build(1e-4)
        && scene.bodies.len() <= 3
        && assembly.step().is_ok()
    {
        assert!(assembly.energy().is_finite() && assembly.gap().is_finite());
    }
}

fn read_mesh(name: &str, bytes: &[u8]) {
    let reader = mesh::Reader {
        name,
        scale: 1.0,
        most: MOST_TRIANGLES,
        region: Region::default(),
        say: &Remark::to_string,
    };
    if let Ok(model) = reader.read(bytes, bytes.len() as u64) {
        assert_solid(model.mesh);
    }
}

/// Boxes on a small grid, so that they touch, nest and overlap as chance bytes never would. Each
/// takes six bytes for its corners, and two for a fault and the triangle that has it.
fn repair_boxes(bytes: &[u8]) {
    const FACES: [[usize; 4]; 6] = [
        [0, 2, 3, 1],
        [4, 5, 7, 6],
        [0, 1, 5, 4],
        [3, 2, 6, 7],
        [1, 3, 7, 5],
        [2, 0, 4, 6],
    ];
    let mut soup: Vec<[DVec3; 3]> = Vec::new();
    for spec in bytes.as_chunks::<8>().0.iter().take(12) {
        let along = |axis: usize, i: usize| f64::from(spec[2 * axis + (i >> axis & 1)] % 6);
        let corner = |i| DVec3::from([0, 1, 2].map(|axis| along(axis, i)));
        let chosen = soup.len() + usize::from(spec[7] % 12);
        for [a, b, c, d] in FACES.map(|face| face.map(corner)) {
            soup.extend([[a, b, c], [a, c, d]]);
        }
        let [a, b, c] = soup[chosen];
        match spec[6] % 8 {
            0 => soup[chosen] = [b, a, c],
            1 => soup[chosen][0] += f64::from(spec[7]) * 1e-5,
            2 => soup.push([a, b, c]),
            3 => {
                soup[chosen] = [a, a.midpoint(b), c];
                soup.push([a.midpoint(b), b, c]);
            }
            _ => {}
        }
    }
    let triangles = (0..soup.len() as u32).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]);
    if let Ok(mesh) = Mesh::new(soup.concat(), triangles.collect()) {
        assert_solid(mesh);
    }
}

fn assert_solid(mesh: Mesh) {
    assert!(
        mesh.overlap()
            .is_none_or(|share| (0.0..=1.01).contains(&share))
    );
    let part = Part::new(Shape::Mesh(mesh), Amount::Mass(1.0)).unwrap();
    assert_sound(part.mass_properties());
}

/// No principal moment is more than the sum of the other two, but by a user's rounding.
fn assert_sound(solid: MassProperties) {
    assert!(solid.mass > 0.0 && solid.centre.is_finite() && solid.inertia.is_finite());
    let [least, middle, greatest] = Principal::of(solid.inertia).moments;
    assert!(greatest <= 1.02 * (least + middle), "{solid:?}");
}
