// What every layer of the scene shares. Colours are as they will be shown (sRGB). The names in
// capitals come from scene/globals.rs.

// As scene/light.rs describes it.
struct Light {
    sun: vec3<f32>,
    haze_per_metre: f32,
    haze: vec3<f32>,
    clear: f32,
    sunlight: vec3<f32>,
    cloud_shade: f32,
    skylight: vec3<f32>,
    dapple: f32,
    groundlight: vec3<f32>,
    glint: f32,
    shade: vec3<f32>,
    cloud_cover: f32,
}

// Lengths are in metres. The order and the types are those of scene/globals.rs.
struct Globals {
    // From places relative to the eye into clip space.
    view: mat4x4<f32>,
    eye: vec3<f32>,
    // The width of a pixel at a depth of one metre.
    pixel: f32,
    // The way that the eye looks.
    forward: vec3<f32>,
    // Seconds, for whatever flutters.
    clock: f32,
    // The least x and z of the map of the wind, and its size.
    map_corner: vec2<f32>,
    map_size: vec2<f32>,
    face_radius: f32,
    ring_width: f32,
    // The innermost line that is printed: the X on a ten-ring face.
    inner_line: f32,
    // The ring that has just been struck: its middle radius or at a station its points, and how brightly it glows.
    lit_radius: f32,
    glow: f32,
    face_z: f32,
    // How far the clouds have moved, in their texture's lengths.
    cloud_drift: f32,
    // At a station: how its soil's map is squeezed along z, its task's bands, and that map's middle z.
    soil_softening: f32,
    bands: vec3<f32>,
    soil_middle: f32,
    shaded_cloud: vec4<f32>,
    sunlit_cloud: vec4<f32>,
    light: Light,
}

@group(0) @binding(0) var<uniform> g: Globals;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var finest: sampler;
// Red is turf, green is earth, and blue is fibres.
@group(0) @binding(3) var grain: texture_2d<f32>;
// Red is cover, and green is light.
@group(0) @binding(4) var clouds: texture_2d<f32>;
@group(0) @binding(5) var leaves: texture_2d<f32>;
// Where the sun reaches the ground. On high the trees' shadows are in the second, so that they can move.
@group(0) @binding(6) var shadows: texture_2d<f32>;
@group(0) @binding(7) var canopy: texture_2d<f32>;
@group(0) @binding(8) var holes: texture_2d<f32>;
@group(0) @binding(9) var wind: texture_2d<f32>;
// The course's three: what its pieces are patterned with; its ground's colour, with the sun that
// reaches that; and its ground's height, with the length of its grass.
@group(0) @binding(10) var patterns: texture_2d<f32>;
@group(0) @binding(11) var soil: texture_2d<f32>;
@group(0) @binding(12) var relief: texture_2d<f32>;

struct Vertex {
    @location(0) at: vec3<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) uv: vec3<f32>,
    // With its gloss.
    @location(3) normal: vec4<f32>,
}

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // Texture coordinates, how much the texture counts, and how much haze there is.
    @location(1) uv: vec4<f32>,
}

fn point(at: vec3<f32>, colour: vec4<f32>, uv: vec3<f32>) -> Point {
    let from_eye = at - g.eye;
    let haze = 1.0 - exp(-max(length(from_eye) - g.light.clear, 0.0) * g.light.haze_per_metre);
    return Point(g.view * vec4(from_eye, 1.0), colour, vec4(uv, haze));
}

fn hazy(colour: vec3<f32>, haze: f32) -> vec3<f32> {
    return mix(colour, g.light.haze, haze);
}

// 1 where a signed distance is negative and 0 where it is positive, softened over one pixel.
fn within(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance * (1.0 / pixel));
}

// What a matt surface's colour is multiplied by, where a share of the sun reaches it.
fn daylight(normal: vec3<f32>, sun: f32) -> vec3<f32> {
    let direct = sun * sqrt(max(dot(normal, g.light.sun), 0.0));
    return mix(g.light.groundlight, g.light.skylight, 0.5 + 0.5 * normal.y) + g.light.sunlight * direct;
}

// The level wind's x and z over the grass at a place, and by how much it passes the mean, m/s.
fn wind_at(place: vec2<f32>) -> vec3<f32> {
    let uv = (place - g.map_corner) / g.map_size;
    let inside = clamp(uv, vec2(0.032, 0.016), vec2(0.968, 0.984));
    let shares = textureSampleLevel(wind, finest, inside, 0.0).rgb * 2.0 - 1.0;
    // Beyond the map the wind is that of its edge, and has no gusts.
    let gusts = saturate(1.0 - 8.0 * length(uv - inside));
    return shares * vec3(MAP_WIND, MAP_WIND, MAP_GUST * gusts);
}

// The maps of shadows hold the whole plane, squeezed, and are finest round the target.
fn shadow_uv(from_target: vec2<f32>) -> vec2<f32> {
    return 0.5 + 0.5 * from_target / (abs(from_target) + SOFTENING);
}

// The mower's stripes, from -1/2 to 1/2. A square wave is averaged over the pixel, so that it fades
// with distance instead of shimmering.
fn stripes(x: f32, pixel_width: f32) -> f32 {
    let pixel = pixel_width + 0.25;
    let wave = (abs(fract(x * (0.5 / STRIPE)) - 0.5) - 0.25) * 2.0 * STRIPE;
    return clamp(wave / pixel, -0.5, 0.5) * within(abs(x) - LANE, 1.0) * saturate(1.5 - pixel);
}
