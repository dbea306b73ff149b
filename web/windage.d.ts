// The module that scripts/web builds from the game.

/** Starts it. */
export default function start(code: { module_or_path: WebAssembly.Module }): Promise<unknown>;
