// What high draws in place of some of the field's layers, and its blades of grass.

// Soft patches of shade cross the field as the clouds do. From 0.35 under one to 1.
fn clear_of_cloud(place: vec2<f32>) -> f32 {
    let uv = place * 0.0022 + vec2(0.6 + 12.0 * g.cloud_drift, 0.17);
    return 1.0 - 0.65 * smoothstep(0.35, 0.95, textureSampleLevel(clouds, linear, uv, 2.0).r);
}

// How much of the sun reaches the ground. The trees' shadows sway with the wind, have the wide
// edges of something high up, and are dappled by the gaps between their leaves.
fn sun_on_ground(place: vec2<f32>, blur: f32) -> f32 {
    let sway = wind_at(place).xy * 0.045 * sin(1.5 * g.clock + 0.6 * place.y + 0.3 * place.x);
    let level = log2(1.0 + blur);
    var trees = 0.0;
    for (var tap = 0; tap < 4; tap++) {
        let turn = 1.5708 * f32(tap) + 0.4;
        let beside = place + sway + 0.11 * vec2(cos(turn), sin(turn));
        trees += 0.25 * textureSampleLevel(canopy, linear, shadow_uv(beside), level).r;
    }
    let gaps = textureSampleLevel(clouds, linear, (place + 2.0 * sway) * vec2(0.13, 0.19), level).r;
    trees = max(trees, 0.85 * smoothstep(0.62, 1.0, gaps) * saturate(1.0 - blur / 6.0));
    return trees * textureSampleLevel(shadows, linear, shadow_uv(place), level).r * clear_of_cloud(place);
}

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec4<f32>,
    @location(2) normal: vec4<f32>,
    @location(3) at: vec3<f32>,
}

@vertex
fn place_surface(v: Vertex) -> Surface {
    let p = point(v.at, v.colour, v.uv);
    return Surface(p.clip, p.colour, p.uv, v.normal, v.at);
}

// The sun's highlight, and the sky and the grass mirrored at a glancing angle.
@fragment
fn solid_rich(s: Surface) -> @location(0) vec4<f32> {
    let normal = normalize(s.normal.xyz);
    let gloss = s.normal.w;
    let to_eye = normalize(g.eye - s.at);
    let sun = clear_of_cloud(s.at.xz);
    let fibre = textureSample(grain, linear, s.uv.xy).b - 0.5;
    let matt = s.colour.rgb * (1.0 + fibre * s.uv.z) * daylight(normal, sun);

    let facing = max(dot(normal, normalize(SUN + to_eye)), 0.0);
    let glint = gloss * sun * (0.25 * pow(facing, 12.0) + 1.3 * pow(facing, 90.0));
    let mirrored = mix(vec3(0.30, 0.38, 0.16), vec3(0.78, 0.85, 0.96), smoothstep(-0.12, 0.12, reflect(-to_eye, normal).y));
    let fresnel = gloss * (0.08 + 0.7 * pow(1.0 - abs(dot(normal, to_eye)), 4.0));
    let colour = mix(matt, mirrored, fresnel) + glint * vec3(1.0, 0.93, 0.8);
    return vec4(hazy(colour, s.uv.w), 1.0) * s.colour.a;
}

fn under_cloud(p: Point, colour: vec3<f32>) -> vec4<f32> {
    let light = mix(vec3(0.80, 0.84, 0.92), vec3(1.0), clear_of_cloud(vec2(p.uv.x, g.face_z)));
    return vec4(hazy(colour * light, p.uv.w), 1.0);
}

@fragment
fn face_rich(p: Point) -> @location(0) vec4<f32> {
    return under_cloud(p, rings(p));
}

@fragment
fn boss_rich(p: Point) -> @location(0) vec4<f32> {
    return under_cloud(p, margin(p));
}

@fragment
fn ground_rich(p: Point) -> @location(0) vec4<f32> {
    let blur = 6.0 * length(fwidth(p.uv.xy));
    // Seen from near, between its blades, the ground is in their shade.
    let bare = smoothstep(2.0, 22.0, distance(p.uv.xy, g.eye.xz));
    return vec4(hazy(turf(p, sun_on_ground(p.uv.xy, blur)) * mix(0.66, 1.0, bare), p.uv.w), 1.0);
}

// Leaves stir, and where a crown is thin the sun shines through them, most of all from behind.
// The third coordinate is the share of a tree's height, and is 0 for grass.
@fragment
fn foliage_rich(s: Surface) -> @location(0) vec4<f32> {
    let is_crown = smoothstep(0.1, 0.3, s.uv.z);
    let ripple = sin(s.uv.yx * 190.0 + g.clock * vec2(3.0, 2.5)) * sin(s.uv.xy * 61.0 - g.clock);
    let uv = s.uv.xy + ripple * is_crown * 0.00016 * min(length(wind_at(s.at.xz).xy), 6.0);
    let leaf = textureSample(leaves, linear, uv);
    let thickness = textureSampleLevel(leaves, linear, uv + vec2(-0.007, -0.004), 4.5).a;
    let behind = max(dot(normalize(s.at - g.eye), SUN), 0.0);
    let through = is_crown * (1.0 - thickness) * (0.75 + 0.9 * behind);
    let light = mix(SHADE, vec3(1.0), 0.3 + 0.7 * clear_of_cloud(s.at.xz));
    let depth = mix(1.0, 0.86 + 0.2 * s.uv.z, is_crown);
    let colour = leaf.rgb * s.colour.rgb * 2.0 * light * (depth + through * vec3(0.75, 0.62, 0.05));
    return vec4(mix(colour, HAZE * leaf.a, s.uv.w), leaf.a) * s.colour.a;
}

// Three numbers from 0 to 1 that always go with a seed.
fn dice(seed: u32) -> vec3<f32> {
    var v = vec3(seed, seed ^ 0x9e3779b9u, seed * 0x85ebca6bu) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> vec3(16u);
    v += v.yzx * v.zxy;
    return vec3<f32>(v >> vec3(8u)) / 16777216.0;
}

// Each instance is a strip of five vertices, and needs no buffer. The blades fill three squares,
// of which each is wider and has wider blades than the last. A square lies ahead of the eye, and a
// blade that it leaves behind on one side comes in on the other, so none is ever seen to move.
@vertex
fn place_blade(@builtin(vertex_index) corner: u32, @builtin(instance_index) blade: u32) -> Point {
    let tier = f32(blade % 3u);
    let side = 7.0 * pow(2.7, tier);
    let roll = dice(blade);
    let more = dice(blade + 0x100000u);
    let middle = g.eye.xz + g.forward.xz * 0.42 * side;
    let offset = fract(roll.xy - middle / side) - 0.5;
    let root = middle + offset * side;
    let range = distance(vec3(root.x, 0.0, root.y), g.eye);

    let meadow = smoothstep(-1.0, 1.0, abs(root.x) - LANE);
    let clump = textureSampleLevel(clouds, linear, root * 0.045, 1.0).r;
    let is_stalk = step(0.985, roll.z);
    let grown = smoothstep(0.5, 0.33, length(offset));
    let height = grown * mix(0.09 + 0.10 * clump, 0.42, meadow) * (0.55 + 0.75 * roll.z + 0.7 * is_stalk);
    let along = f32(corner / 2u) / 2.0;
    let width = grown * max(0.0032 * pow(1.9, tier), 0.45 * g.pixel * range) * (1.0 - along * along);

    let air = wind_at(root);
    let shiver = sin(7.0 * g.clock + 6.0 * more.z - 1.3 * dot(root, air.xy) / max(length(air.xy), 0.1));
    let push = air.xy * (0.13 + 0.05 * air.z + 0.025 * shiver) + (more.xy - 0.5) * 0.9;
    let lean = push / sqrt(1.0 + dot(push, push));
    let across = normalize(vec2(root.y - g.eye.z, g.eye.x - root.x) + (more.yx - 0.5) * range);
    let spot = root + lean * height * along * along + across * width * (2.0 * f32(corner % 2u) - 1.0);
    let up = height * along * (1.0 - 0.45 * dot(lean, lean) * along);

    // A tip is in the sun of the place that its shadow falls on.
    let sun = sun_on_ground(spot - SUN.xz * up / SUN.y, 0.0);
    let green = mix(vec3(0.44, 0.56, 0.17), vec3(0.66, 0.66, 0.28), 0.55 * more.z * more.z + 0.4 * meadow + 0.7 * is_stalk);
    let tone = (0.55 + 0.62 * along) * (1.0 + 0.11 * stripes(root.x, 0.0));
    let colour = (green + 1.7 * WAVES * air.z * along) * tone * mix(SHADE, vec3(1.0), sun);
    return point(vec3(spot.x, up, spot.y), vec4(colour, 1.0), vec3(0.0));
}
