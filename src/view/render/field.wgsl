// Each layer of the scene as low and medium draw it: lit at its vertices, and with at most two
// texture reads to a pixel. The field's ground, the sky and the leaves read no uniform there, since a
// software renderer would fetch it afresh for every few.

@vertex
fn place(v: Vertex) -> Point {
    return point(v.at, v.colour, v.uv);
}

fn glint_of(v: Vertex) -> vec3<f32> {
    let halfway = normalize(g.light.sun + normalize(g.eye - v.at));
    let glint = g.light.glint * v.normal.w * pow(max(dot(v.normal.xyz, halfway), 0.0), 16.0);
    return glint * vec3(0.8, 0.74, 0.64);
}

fn lit_point(v: Vertex) -> Point {
    let colour = v.colour.rgb * daylight(v.normal.xyz, 1.0) + glint_of(v);
    return point(v.at, vec4(colour, v.colour.a), v.uv);
}

@vertex
fn place_lit(v: Vertex) -> Point {
    return lit_point(v);
}

// What has no texture takes the haze at its vertices.
fn hazed(p: Point) -> Point {
    return Point(p.clip, vec4(hazy(p.colour.rgb, p.uv.w), p.colour.a), p.uv);
}

@vertex
fn place_smooth(v: Vertex) -> Point {
    return hazed(lit_point(v));
}

@vertex
fn place_soft(v: Vertex) -> Point {
    return hazed(point(v.at, v.colour, v.uv));
}

// Where a gust lays the grass over, it shows its paler side. The third coordinate is z from the target.
@vertex
fn place_ground(v: Vertex) -> Point {
    let colour = v.colour.rgb + WAVES * wind_at(v.at.xz).z;
    return point(v.at, vec4(colour, 1.0), vec3(v.at.xz, v.at.z - g.face_z));
}

struct Cloudy {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec3<f32>,
    @location(2) @interpolate(flat, either) shaded: vec3<f32>,
    @location(3) @interpolate(flat, either) sunlit: vec3<f32>,
}

// The dome goes with the eye.
@vertex
fn place_sky(v: Vertex) -> Cloudy {
    let uv = vec3(v.uv.x + g.cloud_drift * v.uv.z, v.uv.yz);
    return Cloudy(g.view * vec4(v.at, 1.0), v.colour, uv, g.shaded_cloud.rgb, g.sunlit_cloud.rgb);
}

struct Leafy {
    @builtin(position) clip: vec4<f32>,
    // What the sheet's colour is multiplied by, and what the haze adds to that.
    @location(0) tint: vec4<f32>,
    @location(1) @interpolate(flat, either) haze: vec3<f32>,
    @location(2) uv: vec2<f32>,
}

@vertex
fn place_foliage(v: Vertex) -> Leafy {
    let p = point(v.at, v.colour, v.uv);
    let tint = vec4(2.0 * v.colour.rgb * (1.0 - p.uv.w), 1.0);
    return Leafy(p.clip, tint * v.colour.a, g.light.haze * p.uv.w * v.colour.a, v.uv.xy);
}

// The first coordinate lifts a crest's fringe by so many pixels.
@vertex
fn place_hills(v: Vertex) -> Point {
    let lift = v.uv.x * g.pixel * distance(v.at, g.eye);
    return point(v.at + vec3(0.0, lift, 0.0), v.colour, vec3(0.0));
}

@fragment
fn solid(p: Point) -> @location(0) vec4<f32> {
    let fibre = textureSample(grain, linear, p.uv.xy).b - 0.5;
    return vec4(hazy(p.colour.rgb * (1.0 + fibre * p.uv.z), p.uv.w), 1.0);
}

// For what already has its haze, or is too far to need it.
@fragment
fn flat_colour(p: Point) -> @location(0) vec4<f32> {
    return vec4(p.colour.rgb, 1.0) * p.colour.a;
}

@fragment
fn soft(p: Point) -> @location(0) vec4<f32> {
    return vec4(hazy(p.colour.rgb, p.uv.w), 1.0) * p.colour.a;
}

@fragment
fn sky(p: Cloudy) -> @location(0) vec4<f32> {
    let cloud = textureSampleLevel(clouds, finest, p.uv.xy / p.uv.z, 0.0);
    let lit = mix(p.shaded, p.sunlit, cloud.g);
    return vec4(mix(p.colour.rgb, lit, cloud.r * p.colour.a), 1.0);
}

@fragment
fn foliage(p: Leafy) -> @location(0) vec4<f32> {
    let leaf = textureSample(leaves, linear, p.uv);
    return leaf * p.tint + vec4(p.haze * leaf.a, 0.0);
}

fn turf(p: Point, sun: f32) -> vec3<f32> {
    let texture = textureSample(grain, linear, p.uv.xz * vec2(0.42, 0.2)).r - 0.5;
    let stripe = stripes(p.uv.x, fwidth(p.uv.x));
    return p.colour.rgb * (1.0 + texture * 0.8 + stripe * 0.11) * mix(FIELD_SHADE, vec3(1.0), sun);
}

@fragment
fn ground(p: Point) -> @location(0) vec4<f32> {
    let sun = textureSample(shadows, linear, shadow_uv(p.uv.xz)).r;
    return vec4(mix(turf(p, sun), FIELD_HAZE, p.uv.w), 1.0);
}

// The rings, and the paper and straw around them, are one surface, so they cannot fight in depth.
// The coordinates are metres from the centre, and the third runs round the straw's coils.
fn pierced(p: Point, colour: vec3<f32>) -> vec3<f32> {
    let hole = textureSample(holes, linear, p.uv.xy * (0.5 / BOSS_RADIUS) + 0.5).r;
    return mix(colour, vec3(0.23, 0.16, 0.08), hole * 0.85) * p.colour.rgb;
}

// The width of a pixel along the radius `r`.
fn pixel_along(r: f32) -> f32 {
    return max(length(vec2(dpdx(r), dpdy(r))), 1e-5);
}

fn rings(p: Point) -> vec3<f32> {
    let at = p.uv.xy;
    let r = length(at);
    let pixel = pixel_along(r);
    let band = g.face_radius * 0.2;
    var ink = GOLD;
    ink = mix(RED, ink, within(r - band, pixel));
    ink = mix(BLUE, ink, within(r - 2.0 * band, pixel));
    ink = mix(BLACK, ink, within(r - 3.0 * band, pixel));
    ink = mix(WHITE, ink, within(r - 4.0 * band, pixel));
    // Lines and the centre's cross are 1.5 mm wide. Thinner than a pixel, they fade instead.
    let to_ring = abs(r - max(round(r / g.ring_width), 1.0) * g.ring_width);
    let to_cross = max(min(abs(at.x), abs(at.y)), max(abs(at.x), abs(at.y)) - 0.008);
    let width = max(pixel, 0.0015);
    let line = saturate(1.0 - min(min(to_ring, abs(r - g.inner_line)), to_cross) / width) * 0.0015 / width;
    ink = mix(ink, select(vec3(0.12), vec3(0.8), abs(r - 3.5 * band) < 0.3 * band), line * 0.85);
    ink += vec3(0.42, 0.40, 0.30) * g.glow * within(abs(r - g.lit_radius) - g.ring_width / 2.0, pixel);
    return pierced(p, ink);
}

fn margin(p: Point) -> vec3<f32> {
    let at = p.uv.xy;
    let r = length(at);
    let pixel = pixel_along(r);
    let fibre = textureSample(grain, linear, vec2(p.uv.z, r * 2.6)).b - 0.5;
    let coil = fract(r * (1.0 / 0.065)) - 0.5;
    let groove = (0.083 - coil * coil) * saturate(1.5 - pixel * 60.0);
    let straw = vec3(0.85, 0.70, 0.40) * (1.0 + fibre * 0.85 + groove * 1.25);

    let edge = max(max(abs(at.x), abs(at.y)) - g.face_radius - PAPER_BORDER, r - PAPER_REACH);
    let pin = within(length(abs(at) - vec2(min(g.face_radius - 0.012, 0.444))) - 0.011, pixel);
    let paper = mix(WHITE, vec3(0.75, 0.22, 0.16), pin);
    let beside = 1.0 - 0.3 * within(edge - 0.003, pixel + 0.008);
    return pierced(p, mix(straw * beside, paper, within(edge, pixel)));
}

@fragment
fn face(p: Point) -> @location(0) vec4<f32> {
    return vec4(hazy(rings(p), p.uv.w), 1.0);
}

@fragment
fn boss(p: Point) -> @location(0) vec4<f32> {
    return vec4(hazy(margin(p), p.uv.w), 1.0);
}
