// The site's icon, a glider, as SVG and as PNG.
import { PNG } from "pngjs";

const picture = [".O.", "..O", "OOO"];
const background = [0x25, 0x63, 0xeb];
// In a square of 32 units. The margin keeps the glider clear of a launcher's round mask.
const [side, margin, pitch, cell] = [32, 7.5, 6, 5];

const corners = picture.flatMap((row, y) =>
  [...row].flatMap((symbol, x) =>
    symbol === "O" ? [[margin + x * pitch, margin + y * pitch]] : [],
  ),
);

export function iconSvg() {
  const cells = corners.map(([x, y]) => `M${x} ${y}h${cell}v${cell}h-${cell}z`).join("");
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">` +
    `<rect width="${side}" height="${side}" rx="6" fill="rgb(${background})"/>` +
    `<path fill="#fff" d="${cells}"/></svg>`
  );
}

/** @param {number} pixels the length of a side @returns {Buffer} */
export function iconPng(pixels) {
  const png = new PNG({ width: pixels, height: pixels });
  for (let i = 0; i < pixels * pixels; i++) {
    const [x, y] = [i % pixels, Math.floor(i / pixels)].map((at) => (at * side) / pixels);
    const alive = corners.some(
      ([left, top]) => x >= left && x < left + cell && y >= top && y < top + cell,
    );
    png.data.set([...(alive ? [255, 255, 255] : background), 255], 4 * i);
  }
  return PNG.sync.write(png);
}
