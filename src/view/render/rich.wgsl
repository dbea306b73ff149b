// What high draws in place of some of the field's layers, and its blades of grass.

// Soft patches of shade cross the field as the clouds do. It is 1 where there is none.
fn clear_of_cloud(place: vec2<f32>) -> f32 {
    let uv = place * 0.0022 + vec2(0.6 + 12.0 * g.cloud_drift, 0.17);
    return 1.0 - g.light.cloud_shade * smoothstep(0.35, 0.95, textureSampleLevel(clouds, linear, uv, 2.0).r);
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
        trees += 0.25 * textureSampleLevel(canopy, linear, shadow_uv(beside - vec2(0.0, g.face_z)), level).r;
    }
    let gaps = textureSampleLevel(clouds, linear, (place + 2.0 * sway) * vec2(0.13, 0.19), level).r;
    trees = max(trees, g.light.dapple * smoothstep(0.62, 1.0, gaps) * saturate(1.0 - blur / 6.0));
    return trees * textureSampleLevel(shadows, linear, shadow_uv(place - vec2(0.0, g.face_z)), level).r * clear_of_cloud(place);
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
fn shining(s: Surface, colour: vec3<f32>, sun: f32) -> vec3<f32> {
    let normal = normalize(s.normal.xyz);
    let gloss = s.normal.w;
    let to_eye = normalize(g.eye - s.at);
    let matt = colour * daylight(normal, sun);

    let facing = max(dot(normal, normalize(g.light.sun + to_eye)), 0.0);
    let glint = g.light.glint * gloss * sun * (0.25 * pow(facing, 12.0) + 1.3 * pow(facing, 90.0));
    let mirrored = mix(vec3(0.30, 0.38, 0.16), vec3(0.78, 0.85, 0.96), smoothstep(-0.12, 0.12, reflect(-to_eye, normal).y));
    let fresnel = gloss * (0.08 + 0.7 * pow(saturate(1.0 - abs(dot(normal, to_eye))), 4.0));
    return hazy(mix(matt, mirrored, fresnel) + glint * vec3(1.0, 0.93, 0.8), s.uv.w);
}

@fragment
fn solid_rich(s: Surface) -> @location(0) vec4<f32> {
    let fibre = textureSample(grain, linear, s.uv.xy).b - 0.5;
    let colour = s.colour.rgb * (1.0 + fibre * s.uv.z);
    return vec4(shining(s, colour, clear_of_cloud(s.at.xz)), 1.0) * s.colour.a;
}

// A pattern's ridges catch the light, and the weather has stained it.
@fragment
fn piece_rich(s: Surface) -> @location(0) vec4<f32> {
    let weights = weights_of(s.uv.z);
    let here = pattern(s.uv.xy, weights);
    let ridge = here - pattern(s.uv.xy + vec2(0.002, 0.003), weights);
    let stain = textureSample(grain, linear, s.uv.xy * 0.31).g - 0.5;
    let colour = s.colour.rgb * (here + 0.45 * ridge * s.colour.a + 0.3 * stain);
    return vec4(shining(s, colour, s.colour.a * clear_of_cloud(s.at.xz)), 1.0);
}

// How much of the sun reaches a station's ground, whose shadows stir and are dappled.
fn sun_on_soil(place: vec2<f32>, still: f32) -> f32 {
    let sway = wind_at(place).xy * 0.09 * sin(1.5 * g.clock + 0.6 * place.y + 0.3 * place.x);
    let gaps = textureSampleLevel(clouds, linear, (place + sway) * vec2(0.13, 0.19), 1.0).r;
    // A wall's shadow is whole, and a crown's is not.
    let dapple = g.light.dapple * smoothstep(0.62, 1.0, gaps) * smoothstep(0.02, 0.1, still);
    return max(still, dapple) * clear_of_cloud(place);
}

@fragment
fn terrain_rich(p: Point) -> @location(0) vec4<f32> {
    let here = textureSample(soil, finest, soil_uv(p.uv.xy));
    let colour = terrain_colour(p, here.rgb, sun_on_soil(p.uv.xy, here.a));
    // Seen from near, between its blades, grassy ground is in their shade.
    let near = 1.0 - smoothstep(2.0, 22.0, distance(p.uv.xy, g.eye.xz));
    let grassy = saturate(6.0 * textureSampleLevel(relief, finest, soil_uv(p.uv.xy), 0.0).b);
    return vec4(hazy(colour * (1.0 - 0.3 * near * grassy), p.uv.w), 1.0);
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
    let behind = max(dot(normalize(s.at - g.eye), g.light.sun), 0.0);
    let through = is_crown * (1.0 - thickness) * (0.75 + 0.9 * behind);
    let light = mix(g.light.shade, vec3(1.0), 0.3 + 0.7 * clear_of_cloud(s.at.xz));
    let depth = mix(1.0, 0.86 + 0.2 * s.uv.z, is_crown);
    let colour = leaf.rgb * s.colour.rgb * 2.0 * light * (depth + through * vec3(0.75, 0.62, 0.05));
    return vec4(mix(colour, g.light.haze * leaf.a, s.uv.w), leaf.a) * s.colour.a;
}

// Three numbers from 0 to 1 that always go with a seed.
fn dice(seed: u32) -> vec3<f32> {
    var v = vec3(seed, seed ^ 0x9e3779b9u, seed * 0x85ebca6bu) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> vec3(16u);
    v += v.yzx * v.zxy;
    return vec3<f32>(v >> vec3(8u)) / 16777216.0;
}

// One blade of grass: its root's x and z, which square it is in, how far it has grown, and its dice.
struct Blade {
    root: vec2<f32>,
    tier: f32,
    grown: f32,
    roll: vec3<f32>,
    more: vec3<f32>,
}

// The blades fill three squares, of which each is wider and has wider blades than the last. A
// square lies ahead of the eye, and a blade that it leaves behind on one side comes in on the
// other, so none is ever seen to move.
fn sow(number: u32) -> Blade {
    let tier = f32(number % 3u);
    let side = 7.0 * pow(2.7, tier);
    let roll = dice(number);
    let middle = g.eye.xz + g.forward.xz * 0.42 * side;
    let offset = fract(roll.xy - middle / side) - 0.5;
    let grown = 1.0 - smoothstep(0.33, 0.5, length(offset));
    return Blade(middle + offset * side, tier, grown, roll, dice(number + 0x100000u));
}

fn is_stalk(blade: Blade) -> f32 {
    return step(0.985, blade.roll.z);
}

// How far up its blade a corner is, 0 to 1.
fn share_of(corner: u32) -> f32 {
    return f32(corner / 2u) / 2.0;
}

// Where a corner is, on ground of a height `base` whose grass is usually so `tall`.
fn bent(blade: Blade, corner: u32, base: f32, tall: f32, air: vec3<f32>) -> vec3<f32> {
    let root = blade.root;
    let more = blade.more;
    let range = distance(vec3(root.x, base, root.y), g.eye);
    let height = blade.grown * tall * (0.55 + 0.75 * blade.roll.z + 0.7 * is_stalk(blade));
    let along = share_of(corner);
    let width = blade.grown * max(0.0032 * pow(1.9, blade.tier), 0.45 * g.pixel * range) * (1.0 - along * along);

    let shiver = sin(7.0 * g.clock + 6.0 * more.z - 1.3 * dot(root, air.xy) / max(length(air.xy), 0.1));
    let push = air.xy * (0.13 + 0.05 * air.z + 0.025 * shiver) + (more.xy - 0.5) * 0.9;
    let lean = push / sqrt(1.0 + dot(push, push));
    let across = normalize(vec2(root.y - g.eye.z, g.eye.x - root.x) + (more.yx - 0.5) * range);
    let spot = root + lean * height * along * along + across * width * (2.0 * f32(corner % 2u) - 1.0);
    return vec3(spot.x, base + height * along * (1.0 - 0.45 * dot(lean, lean) * along), spot.y);
}

fn clump_at(place: vec2<f32>) -> f32 {
    return textureSampleLevel(clouds, linear, place * 0.045, 1.0).r;
}

// Each instance is a strip of five vertices, and needs no buffer.
@vertex
fn place_blade(@builtin(vertex_index) corner: u32, @builtin(instance_index) number: u32) -> Point {
    let blade = sow(number);
    let meadow = smoothstep(-1.0, 1.0, abs(blade.root.x) - LANE);
    let air = wind_at(blade.root);
    let at = bent(blade, corner, 0.0, mix(0.09 + 0.10 * clump_at(blade.root), 0.42, meadow), air);
    let along = share_of(corner);

    // A tip is in the sun of the place that its shadow falls on.
    let sun = sun_on_ground(at.xz - g.light.sun.xz * at.y / g.light.sun.y, 0.0);
    let dryness = 0.55 * blade.more.z * blade.more.z + 0.4 * meadow + 0.7 * is_stalk(blade);
    let green = mix(vec3(0.44, 0.56, 0.17), vec3(0.66, 0.66, 0.28), dryness);
    let tone = (0.55 + 0.62 * along) * (1.0 + 0.11 * stripes(blade.root.x, 0.0));
    let colour = (green + 1.7 * WAVES * air.z * along) * tone * mix(g.light.shade, vec3(1.0), sun);
    return point(at, vec4(colour, 1.0), vec3(0.0));
}

// A station's height at a place, m, and how tall its grass is there, as a share of the tallest.
// The height is in two bytes, so it is blended here and not by a sampler.
fn relief_at(place: vec2<f32>) -> vec2<f32> {
    let size = vec2<f32>(textureDimensions(relief));
    let at = clamp(soil_uv(place) * size - 0.5, vec2(0.0), size - 1.001);
    let first = vec2<i32>(at);
    let share = fract(at);
    let far = mix(textureLoad(relief, first, 0), textureLoad(relief, first + vec2(1, 0), 0), share.x);
    let near = mix(textureLoad(relief, first + vec2(0, 1), 0), textureLoad(relief, first + 1, 0), share.x);
    let here = mix(far, near, share.y);
    return vec2(((here.r * 256.0 + here.g) / 257.0 - 0.5) * RELIEF_SPAN, here.b);
}

@vertex
fn place_wild_blade(@builtin(vertex_index) corner: u32, @builtin(instance_index) number: u32) -> Point {
    var blade = sow(number);
    let lie = relief_at(blade.root);
    // Where the grass is short it is also thin.
    blade.grown *= step(blade.more.x, 5.0 * lie.y - 0.1);
    let air = wind_at(blade.root);
    let at = bent(blade, corner, lie.x - 0.01, 0.05 + lie.y * (0.2 + 0.14 * clump_at(blade.root)), air);
    let along = share_of(corner);

    let here = textureSampleLevel(soil, finest, soil_uv(blade.root), 0.0);
    let dryness = 0.5 * blade.more.z * blade.more.z + 0.7 * is_stalk(blade);
    let green = here.rgb * mix(vec3(0.86, 0.98, 0.8), vec3(1.3, 1.15, 1.25), dryness);
    let light = mix(g.light.shade, vec3(1.0), sun_on_soil(blade.root, here.a));
    let colour = (green + 1.7 * WAVES * air.z * along) * (0.6 + 0.58 * along) * light;
    return point(at, vec4(colour, 1.0), vec3(0.0));
}
