// Draws the main table as bars on a logarithmic scale, where bgolly is 1.
import { rounded } from "./report.js";

const [width, left, right, top, pitch, thickness] = [800, 330, 50, 62, 30, 11];
const colours = { native: "#2563eb", wasm: "#e8833a" };
const legend = { native: "native", wasm: "WebAssembly" };

/** @param {number} x @param {number} y @param {string} words @param {string} attributes */
const text = (x, y, words, attributes = "") =>
  `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${words}</text>`;

/** @param {import("./rows.js").Row[]} rows @param {string} peer its name and version */
export function chartOf(rows, peer) {
  const most = Math.max(10, ...rows.flatMap(({ ratios }) => Object.values(ratios)));
  const xOf = (/** @type {number} */ ratio) =>
    left + ((width - left - right) * Math.log(Math.max(ratio, 1))) / Math.log(most);
  const bottom = top + rows.length * pitch;
  const builds = /** @type {("native" | "wasm")[]} */ (Object.keys(rows[0].ratios));
  const title = `Times faster than ${peer}, on one core`;

  const scale = [1, 3, 10, 30, 100, 300, 1000]
    .filter((ratio) => ratio <= most)
    .flatMap((ratio) => [
      `<path d="M${xOf(ratio).toFixed(1)} ${top - 4}V${bottom}" stroke="#dde1e7"/>`,
      text(xOf(ratio), bottom + 16, `${ratio}×`, 'text-anchor="middle" fill="#667085"'),
    ]);
  const key = builds.flatMap((build, i) => [
    `<rect x="${left + 80 * i}" y="37" width="10" height="10" fill="${colours[build]}"/>`,
    text(left + 80 * i + 15, 46, legend[build]),
  ]);
  const bars = rows.flatMap(({ workload, ratios }, row) => [
    text(
      left - 10,
      top + row * pitch + 16,
      workload.title.replaceAll("`", ""),
      'text-anchor="end"',
    ),
    ...builds.flatMap((build, i) => {
      const [ratio, y] = [ratios[build] ?? 1, top + row * pitch + i * (thickness + 1)];
      const size = `width="${(xOf(ratio) - left).toFixed(1)}" height="${thickness}"`;
      return [
        `<rect x="${left}" y="${y}" ${size} fill="${colours[build]}"/>`,
        text(xOf(ratio) + 4, y + 9, `${rounded(ratio)}×`, 'font-size="10"'),
      ];
    }),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${bottom + 28}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#1d2433">`,
    `<title>${title}</title><rect width="100%" height="100%" rx="8" fill="#fff"/>`,
    text(left, 24, title, 'font-size="15" font-weight="600"'),
    ...scale,
    ...key,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
