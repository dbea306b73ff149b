// Stretches a picture over the whole frame.

@group(0) @binding(2) var finest: sampler;
@group(0) @binding(3) var picture: texture_2d<f32>;

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

// One triangle, at the far end of the depth.
@vertex
fn place(@builtin(vertex_index) corner: u32) -> Point {
    let uv = 2.0 * vec2(f32(corner & 1u), f32(corner >> 1u));
    return Point(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn stretch(p: Point) -> @location(0) vec4<f32> {
    return textureSample(picture, finest, p.uv);
}
