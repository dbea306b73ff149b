// The HUD. Colours are premultiplied, and as they will be shown.

@group(0) @binding(0) var<uniform> scale: vec4<f32>;
@group(0) @binding(2) var finest: sampler;
@group(0) @binding(3) var glyphs: texture_2d<f32>;

struct Point {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn place(@location(0) at: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Point {
    return Point(vec4(at * scale.xy + scale.zw, 1.0, 1.0), colour, uv);
}

@fragment
fn plain(p: Point) -> @location(0) vec4<f32> {
    return p.colour;
}

@fragment
fn textured(p: Point) -> @location(0) vec4<f32> {
    return p.colour * textureSampleLevel(glyphs, finest, p.uv, 0.0);
}
