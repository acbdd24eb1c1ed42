// A plain static web server on the loopback address, for scripts/serve and the benchmark.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
export const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} folder @param {string} address @param {import("node:http").ServerResponse} response */
async function answer(folder, address, response) {
  const { pathname, search } = new URL(address, "http://127.0.0.1");
  let file = join(folder, posix.normalize(decodeURIComponent(pathname).replaceAll("\\", "/")));
  if ((await stat(file)).isDirectory()) {
    if (!pathname.endsWith("/")) {
      response.writeHead(301, { Location: `./${posix.basename(pathname)}/${search}` }).end();
      return;
    }
    file = join(file, "index.html");
  }
  const content = await readFile(file);
  const type = types[extname(file)] ?? "text/plain; charset=utf-8";
  response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(content);
}

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @returns {Promise<{url: string, close: () => void}>}
 */
export function serveFolder(folder, port = 0) {
  const server = createServer((request, response) =>
    answer(folder, request.url ?? "/", response).catch(() =>
      response.writeHead(404).end("Not found"),
    ),
  );
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
