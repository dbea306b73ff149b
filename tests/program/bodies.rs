use super::*;

#[test]
fn mass_spin_and_coast_give_the_reference_figures() {
    let desk = Desk::new();
    let vehicle = desk.json("mass samples/vehicle.toml --axis 0,-2,0");
    near(&vehicle["mass_kg"], 1972.437, 5e-4);
    near(&vehicle["axis_kgm2"], 4509.594, 5e-4);
    near(&vehicle["inertia_kgm2"][0][2], -46.9956, 5e-5);
    near(
        &vehicle["parts"][1]["transfer_kgm2"][1][1],
        129.39 - 7.656,
        5e-3,
    );
    let moved = desk.json("mass samples/vehicle.toml --about 0,0,0");
    near(
        &moved["inertia_kgm2"][1][1],
        4509.594 + 1972.437 * (30.41560f64.powi(2) + 30.52197f64.powi(2)),
        2.0,
    );
    near(
        &desk.json("mass samples/hammer.toml")["inertia_kgm2"][0][2],
        2.321876e-4,
        5e-11,
    );

    let spin = desk.json("spin samples/hammer.toml --omega 10,1,0.5 --time 3 --every 1.5");
    near(&spin["rows"][1]["omega_radps"][2], 8.809894, 1e-6);
    near(&spin["omega_radps"][0], 9.997373, 1e-6);
    let coast = desk.json("coast --speed 50 --time 3 --quadratic 0.004 --mass 2kg");
    near(&coast["distance_m"], 131.18213, 5e-6);
    near(&coast["integrated_distance_m"], 131.18213, 5e-6);
}

#[test]
fn a_torque_spins_up_a_ball_and_a_point_cannot_spin() {
    let desk = Desk::new();
    desk.write(
        "ball.toml",
        "[[part]]\nshape = 'sphere'\nradius = 1\nmass = 5",
    );
    let spun = desk.json("spin ball.toml --omega 0,0,0 --torque 0,-3,0 --time 4");
    near(&spun["alpha_radps2"][1], -1.5, 1e-12);
    near(&spun["energy_j"], 36.0, 1e-9);
    desk.write("point.toml", "[[part]]\nshape = 'point'\nmass = 5");
    desk.refuses("spin point.toml --omega 1,0,0 --time 1", 1, &["singular"]);
}

const CORNERS: [[f32; 3]; 8] = [
    [0.0, 0.0, 0.0],
    [2.0, 0.0, 0.0],
    [2.0, 2.0, 0.0],
    [0.0, 2.0, 0.0],
    [0.0, 0.0, 2.0],
    [2.0, 0.0, 2.0],
    [2.0, 2.0, 2.0],
    [0.0, 2.0, 2.0],
];
const QUADS: [[usize; 4]; 6] = [
    [0, 3, 2, 1],
    [4, 5, 6, 7],
    [0, 1, 5, 4],
    [2, 3, 7, 6],
    [1, 2, 6, 5],
    [3, 0, 4, 7],
];

type Facet = [[f32; 3]; 3];

fn obj_vertices() -> String {
    CORNERS.map(|[x, y, z]| format!("v {x} {y} {z}\n")).concat()
}

/// A cube of side 2 moved `along` x, whose shared corners differ by a rounding.
fn facets(along: f32) -> Vec<Facet> {
    let mut facets = Vec::new();
    for [a, b, c, d] in QUADS {
        for triangle in [[a, b, c], [a, c, d]] {
            let rounding = 1e-9 * facets.len() as f32;
            let corners = triangle.map(|index| CORNERS[index]);
            facets.push(corners.map(|[x, y, z]| [x + along, y + rounding, z]));
        }
    }
    facets
}

fn text_stl(facets: &[Facet]) -> String {
    let mut text = String::from("solid vertex model\n");
    for facet in facets {
        text += "facet normal 0 0 0\nouter loop\n";
        for [x, y, z] in facet {
            text += &format!(" vertex {x:e} {y:e} {z:e}\n");
        }
        text += "endloop\nendfacet\n";
    }
    text + "endsolid\n"
}

fn binary_stl(facets: &[Facet]) -> Vec<u8> {
    const NO_NORMAL: [u8; 12] = [0; 12];
    const NO_COLOUR: [u8; 2] = [0; 2];
    let mut bytes = format!("{:80}", "solid facet").into_bytes();
    bytes.extend((facets.len() as u32).to_le_bytes());
    for facet in facets {
        bytes.extend(NO_NORMAL);
        for number in facet.as_flattened() {
            bytes.extend(number.to_le_bytes());
        }
        bytes.extend(NO_COLOUR);
    }
    // Some programs leave a stray byte at the end.
    bytes.push(b'\n');
    bytes
}

fn with_mesh(desk: &Desk, name: &str, contents: impl AsRef<[u8]>) -> &'static str {
    desk.write(&format!("models/{name}"), contents);
    desk.write(
        "models/body.toml",
        format!("[[part]]\nshape = 'mesh'\nfile = '{name}'\nscale = '50 cm'\ndensity = 1"),
    );
    "mass models/body.toml"
}

#[test]
fn meshes_read_as_other_programs_write_them() {
    let desk = Desk::new();
    let vertices = obj_vertices();
    let mut obj = format!("# a cube\nmtllib gone.mtl\no cube\n{vertices}vt 0 0\nvn 0 0 1\ns off\n");
    for quad in QUADS {
        let corners = quad.map(|index| format!("{}/1/1", index as i32 - 8));
        obj += &format!("f {}\n", corners.join(" \\\n"));
    }
    let inside_out: Vec<_> = facets(0.0).into_iter().map(|[a, b, c]| [b, a, c]).collect();
    for (name, contents, cubes) in [
        ("a.obj", obj.clone().into_bytes(), 1.0),
        ("notepad.OBJ", utf16(&obj.replace('\n', "\r\n")), 1.0),
        ("binary.STL", binary_stl(&facets(0.0)), 1.0),
        (
            "two.stl",
            (text_stl(&facets(0.0)) + &text_stl(&facets(5.0)).to_uppercase()).into_bytes(),
            2.0,
        ),
        ("notepad.stl", utf16(&text_stl(&facets(0.0))), 1.0),
        ("turned.stl", binary_stl(&inside_out), 1.0),
    ] {
        let command = with_mesh(&desk, name, contents);
        near(&desk.json(command)["mass_kg"], cubes, 1e-6);
        near(&desk.json(command)["inertia_kgm2"][0][0], cubes / 6.0, 1e-6);
        assert_eq!(
            desk.run(command).err.contains("inside out"),
            name == "turned.stl"
        );
    }
}

#[test]
fn broken_meshes_say_where() {
    let desk = Desk::new();
    let mut mixed = facets(0.0);
    mixed[3].swap(0, 1);
    desk.refuses(
        with_mesh(&desk, "m.stl", text_stl(&mixed)),
        2,
        &["m.stl", "wound both ways", "edge from"],
    );
    desk.refuses(
        with_mesh(&desk, "m.stl", text_stl(&facets(0.0)[1..])),
        2,
        &["open", "3 edges"],
    );
    desk.refuses(
        with_mesh(&desk, "m.stl", &binary_stl(&facets(0.0))[..300]),
        2,
        &["cut short"],
    );
    desk.refuses(
        with_mesh(&desk, "m.obj", obj_vertices() + "f 1 2 9"),
        2,
        &["line 9", "\"9\""],
    );
    desk.refuses(
        with_mesh(&desk, "m.obj", "v 0 nan 0"),
        2,
        &["line 1", "finite"],
    );
}

#[test]
fn plots_are_well_formed_and_a_parts_name_stays_text() {
    let desk = Desk::new();
    desk.write(
        "body.toml",
        desk.read("samples/hammer.toml")
            .replace("\"head\"", "\"=1+1</text><script>&\\u0001\""),
    );
    for command in [
        "mass body.toml",
        "spin body.toml --omega 10,1,0.5 --time 3",
        "coast --speed 0 --time 0",
        "fly --elevation 5 --to 50",
        "shoot --distance 30 --elevation -9",
        "volley --distance 30 --shots 500 --spread 2mrad",
    ] {
        desk.json(&format!("{command} --plot plot.svg"));
        let svg = desk.read("plot.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            !svg.contains("NaN")
                && !document
                    .descendants()
                    .any(|node| node.has_tag_name("script")),
            "{command}"
        );
        let named = document.descendants().any(|node| {
            node.text()
                .is_some_and(|text| text.contains("</text><script>&"))
        });
        assert_eq!(named, command.starts_with("mass"));
    }
    assert!(desk.run("mass body.toml --csv").out.contains("\n'=1+1"));
}
