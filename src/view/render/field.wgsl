// Every layer of the scene. Vertices come lit, and colours are as they will be shown (sRGB).

// Lengths are in metres. The order and the types are those of scene/globals.rs.
struct Globals {
    // From places relative to the eye into clip space.
    view: mat4x4<f32>,
    eye: vec3<f32>,
    boss_radius: f32,
    haze_colour: vec3<f32>,
    haze_per_metre: f32,
    // What shade multiplies the grass by.
    shade: vec3<f32>,
    stripe_width: f32,
    // From the centre out.
    ring_colours: array<vec4<f32>, 5>,
    face_z: f32,
    face_radius: f32,
    ring_width: f32,
    // The innermost line that is printed: the X on a ten-ring face.
    inner_line: f32,
    // The ring that has just been struck: its middle radius, and how brightly it glows.
    lit_radius: f32,
    glow: f32,
    // Half the paper's side, and the radius at which its corners are trimmed.
    paper_half: f32,
    paper_reach: f32,
    shadow_softening: f32,
    lane_half_width: f32,
    unused: vec2<f32>,
}

@group(0) @binding(0) var<uniform> g: Globals;
@group(0) @binding(1) var linear: sampler;
// Red is turf, and blue is fibres.
@group(0) @binding(2) var grain: texture_2d<f32>;
// Red is cover, and green is light.
@group(0) @binding(3) var clouds: texture_2d<f32>;
@group(0) @binding(4) var leaves: texture_2d<f32>;
@group(0) @binding(5) var shadows: texture_2d<f32>;
@group(0) @binding(6) var holes: texture_2d<f32>;

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // Texture coordinates, how much the texture counts, and how much haze there is.
    @location(1) uv: vec4<f32>,
}

@vertex
fn place(@location(0) at: vec3<f32>, @location(1) colour: vec4<f32>, @location(2) uv: vec3<f32>) -> Point {
    let from_eye = at - g.eye;
    let haze = 1.0 - exp(-length(from_eye) * g.haze_per_metre);
    return Point(g.view * vec4(from_eye, 1.0), colour, vec4(uv, haze));
}

fn hazy(colour: vec3<f32>, p: Point) -> vec3<f32> {
    return mix(colour, g.haze_colour, p.uv.w);
}

// 1 where a signed distance is negative and 0 where it is positive, softened over one pixel.
fn within(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

@fragment
fn solid(p: Point) -> @location(0) vec4<f32> {
    let fibre = textureSample(grain, linear, p.uv.xy).b - 0.5;
    return vec4(hazy(p.colour.rgb * (1.0 + fibre * p.uv.z), p), 1.0);
}

// Here the third coordinate is how much the haze counts.
@fragment
fn soft(p: Point) -> @location(0) vec4<f32> {
    return vec4(mix(p.colour.rgb, g.haze_colour, p.uv.w * p.uv.z), 1.0) * p.colour.a;
}

@fragment
fn sky(p: Point) -> @location(0) vec4<f32> {
    let cloud = textureSample(clouds, linear, p.uv.xy / p.uv.z);
    let lit = mix(vec3(0.70, 0.71, 0.79), vec3(1.0, 0.94, 0.82), cloud.g);
    return vec4(mix(p.colour.rgb, lit, cloud.r * p.colour.a), 1.0);
}

@fragment
fn foliage(p: Point) -> @location(0) vec4<f32> {
    let leaf = textureSample(leaves, linear, p.uv.xy);
    return vec4(mix(leaf.rgb * p.colour.rgb * 2.0, g.haze_colour * leaf.a, p.uv.w), leaf.a) * p.colour.a;
}

// The coordinates are x and z in metres.
@fragment
fn ground(p: Point) -> @location(0) vec4<f32> {
    let at = p.uv.xy;
    let from_target = at - vec2(0.0, g.face_z);
    let sun = textureSample(shadows, linear, 0.5 + 0.5 * from_target / (abs(from_target) + g.shadow_softening)).r;
    let turf = textureSample(grain, linear, at * vec2(0.42, 0.2)).r - 0.5;
    // A square wave, averaged over the pixel so that it fades with distance instead of shimmering.
    let pixel = fwidth(at.x) + 0.25;
    let wave = (abs(fract(at.x / (2.0 * g.stripe_width)) - 0.5) - 0.25) * 2.0 * g.stripe_width;
    let stripe = clamp(wave / pixel, -0.5, 0.5) * within(abs(at.x) - g.lane_half_width, 1.0) * saturate(1.5 - pixel);
    let colour = p.colour.rgb * (1.0 + turf * 0.8 + stripe * 0.11) * mix(g.shade, vec3(1.0), sun);
    return vec4(hazy(colour, p), 1.0);
}

// The boss's front and the paper on it are one surface, so they cannot fight in depth. The
// coordinates are metres from the centre, and the third runs round the straw's coils.
@fragment
fn boss(p: Point) -> @location(0) vec4<f32> {
    let at = p.uv.xy;
    let r = length(at);
    let pixel = max(length(vec2(dpdx(r), dpdy(r))), 1e-5);
    let radius = g.face_radius;

    let fibre = textureSample(grain, linear, vec2(p.uv.z, r * 2.6)).b - 0.5;
    let coil = fract(r / 0.065) - 0.5;
    let groove = (0.083 - coil * coil) * saturate(1.5 - pixel * 60.0);
    let straw = vec3(0.85, 0.70, 0.40) * (1.0 + fibre * 0.85 + groove * 1.25);

    let band = radius / 5.0;
    var ink = g.ring_colours[0].rgb;
    ink = mix(g.ring_colours[1].rgb, ink, within(r - band, pixel));
    ink = mix(g.ring_colours[2].rgb, ink, within(r - 2.0 * band, pixel));
    ink = mix(g.ring_colours[3].rgb, ink, within(r - 3.0 * band, pixel));
    ink = mix(g.ring_colours[4].rgb, ink, within(r - 4.0 * band, pixel));
    // Lines and the centre's cross are 1.5 mm wide. Thinner than a pixel, they fade instead.
    let to_ring = abs(r - clamp(round(r / g.ring_width) * g.ring_width, g.ring_width, radius));
    let to_cross = max(min(abs(at.x), abs(at.y)), max(abs(at.x), abs(at.y)) - 0.008);
    let width = max(pixel, 0.0015);
    let line = saturate(1.0 - min(min(to_ring, abs(r - g.inner_line)), to_cross) / width) * 0.0015 / width;
    ink = mix(ink, select(vec3(0.12), vec3(0.8), abs(r - 3.5 * band) < 0.3 * band), line * 0.85);
    ink += vec3(0.42, 0.40, 0.30) * g.glow * within(abs(r - g.lit_radius) - g.ring_width / 2.0, pixel);

    let edge = max(max(abs(at.x), abs(at.y)) - g.paper_half, r - g.paper_reach);
    let pin = within(length(abs(at) - vec2(min(radius - 0.012, 0.437))) - 0.011, pixel);
    let paper = mix(ink * (1.0 + fibre * 0.035), vec3(0.75, 0.22, 0.16), pin);
    let beside = 1.0 - 0.3 * within(edge - 0.003, pixel + 0.008);
    let hole = textureSample(holes, linear, at / (2.0 * g.boss_radius) + 0.5).r;
    let colour = mix(mix(straw * beside, paper, within(edge, pixel)), vec3(0.23, 0.16, 0.08), hole * 0.85);
    return vec4(hazy(colour * p.colour.rgb, p), 1.0);
}
