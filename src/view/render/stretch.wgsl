// Stretches a picture over the whole frame.
//
// Mesa's software renderer has a quick path, in whole bytes, for a rectangle that shows one texture
// in a pass with no depth. It takes it only if the sampler and the texture are each the first of
// their kind, and if it sees the coordinates put together from two inputs: so they travel swapped.

@group(0) @binding(0) var smoothing: sampler;
@group(0) @binding(1) var picture: texture_2d<f32>;
// The coordinates of the frame's first corner, and of its last.
@group(0) @binding(2) var<uniform> corners: vec4<f32>;

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) down_and_across: vec2<f32>,
}

// A strip of four corners, at the far end of the depth.
@vertex
fn place(@builtin(vertex_index) corner: u32) -> Point {
    let uv = vec2(f32(corner & 1u), f32(corner >> 1u));
    return Point(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), mix(corners.xy, corners.zw, uv).yx);
}

@fragment
fn stretch(p: Point) -> @location(0) vec4<f32> {
    return textureSample(picture, smoothing, p.down_and_across.yx);
}

// A browser's software renderer has no such path, and is quicker for being told the level.
@fragment
fn stretch_on_a_page(p: Point) -> @location(0) vec4<f32> {
    return textureSampleLevel(picture, smoothing, p.down_and_across.yx, 0.0);
}
