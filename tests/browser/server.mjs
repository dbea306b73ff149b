// Serves the built site on loopback, from a sub-path.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { TYPES } from "./programs.mjs";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const FOLDER = "/some/sub/path/";
const names = fs.readdirSync(DIST, { recursive: true }).filter((name) => fs.statSync(DIST + name).isFile());
export const files = new Map(names.map((name) => [name.replaceAll(path.sep, "/"), fs.readFileSync(DIST + name)]));
let isUnplugged = false;

const server = http.createServer((request, response) => {
  if (isUnplugged) return request.socket.destroy();
  const name = new URL(request.url, site).pathname.replace(/\/$/, "/index.html").replace(FOLDER, "");
  response.writeHead(files.has(name) ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "text/plain" });
  response.end(files.get(name) ?? "Not found");
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close());

export const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;

/** Until the test ends, the server answers nothing. */
export function unplug(t) {
  isUnplugged = true;
  t.after(() => (isUnplugged = false));
}
