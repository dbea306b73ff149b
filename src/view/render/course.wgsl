// The course's own layers: its pieces, its ground and its paint.

struct Patterned {
    @builtin(position) clip: vec4<f32>,
    // Lit, and less what the haze takes.
    @location(0) colour: vec3<f32>,
    // Texture coordinates, and how much haze there is.
    @location(1) uv: vec3<f32>,
    // How much each of the four patterns counts.
    @location(2) @interpolate(flat, either) weights: vec4<f32>,
}

// The whole part of `code` picks a pattern, and the rest is half of how much it counts.
fn weights_of(code: f32) -> vec4<f32> {
    return select(vec4(0.0), vec4(2.0 * fract(code)), vec4(floor(code)) == vec4(0.0, 1.0, 2.0, 3.0));
}

// A piece's alpha is the share of the sun that reaches it.
@vertex
fn place_piece(v: Vertex) -> Patterned {
    let p = point(v.at, v.colour, v.uv);
    let colour = v.colour.rgb * daylight(v.normal.xyz, v.colour.a) + glint_of(v) * v.colour.a;
    return Patterned(p.clip, colour, p.uv.xyw, weights_of(v.uv.z));
}

fn pattern(uv: vec2<f32>, weights: vec4<f32>) -> f32 {
    return 1.0 + dot(textureSample(patterns, linear, uv) - 0.5, weights);
}

@fragment
fn piece(p: Patterned) -> @location(0) vec4<f32> {
    return vec4(hazy(p.colour * pattern(p.uv.xy, p.weights), p.uv.z), 1.0);
}

// The soil's map holds the whole plane, squeezed, and is finest along the lane.
fn soil_uv(place: vec2<f32>) -> vec2<f32> {
    let from_middle = place - vec2(0.0, g.soil_middle);
    return 0.5 + 0.5 * from_middle / (abs(from_middle) + vec2(SOIL_SOFTENING, g.soil_softening));
}

// Its colour is half of the light on its slope.
@vertex
fn place_terrain(v: Vertex) -> Point {
    let light = 2.0 * v.colour.rgb * (1.0 + 1.4 * WAVES * wind_at(v.at.xz).z);
    return point(v.at, vec4(light, 1.0), vec3(v.at.xz, 0.0));
}

// Ground that is redder than it is green is bare earth.
fn terrain_colour(p: Point, colour: vec3<f32>, sun: f32) -> vec3<f32> {
    let grains = textureSample(grain, linear, p.uv.xy * vec2(0.42, 0.27)).rg;
    let texture = mix(grains.r, grains.g, saturate((colour.r - colour.g) * 12.0));
    return colour * p.colour.rgb * (0.6 + 0.8 * texture) * mix(g.light.shade, vec3(1.0), sun);
}

@fragment
fn terrain(p: Point) -> @location(0) vec4<f32> {
    let here = textureSample(soil, finest, soil_uv(p.uv.xy));
    return vec4(hazy(terrain_colour(p, here.rgb, here.a), p.uv.w), 1.0);
}

// Paint is drawn this much nearer than what it lies on, in depth as it is stored. WebGL2 stores
// depth in even steps of up to 6e-8, which is 3 mm at 50 m and 3 cm at 165 m, so no gap in metres suits
// every distance. This is seven of those steps, and moves nothing on the screen.
const PAINT_BIAS = 4e-7;

@vertex
fn place_paint(v: Vertex) -> Point {
    var p = point(v.at, v.colour, v.uv);
    p.clip.z += PAINT_BIAS * p.clip.w;
    return p;
}

// The coordinates are metres from the mark. The third is how solidly the bands are filled, between
// borders that are always solid.
@fragment
fn paint(p: Point) -> @location(0) vec4<f32> {
    let r = length(p.uv.xy);
    let pixel = pixel_along(r);
    let inside = saturate(0.5 - (r - g.bands) / pixel);
    var ink = mix(mix(BLUE, RED, inside.y), GOLD, inside.z);
    let points = inside.x + inside.y + inside.z;
    ink += vec3(0.42, 0.40, 0.30) * g.glow * saturate(1.0 - abs(points - g.lit_radius));

    let half_border = g.bands.x * 0.011;
    let to_edges = abs(r - g.bands);
    let to_border = min(to_edges.x, min(to_edges.y, to_edges.z)) - half_border;
    let border = within(to_border, pixel) * saturate(2.0 * half_border / pixel);
    let fibre = textureSample(grain, linear, p.uv.xy * 1.7).r - 0.5;
    let colour = mix(ink, WHITE, border) * (1.0 + 0.22 * fibre) * p.colour.rgb;
    return vec4(hazy(colour, 0.5 * p.uv.w), 1.0) * max(inside.x * p.uv.z, border);
}
