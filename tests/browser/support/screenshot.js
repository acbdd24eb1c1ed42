// What is really on the screen.
import { PNG } from "pngjs";

export const [black, white] = ["#000000", "#ffffff"];

export class Screenshot {
  /** `ratio` is device pixels for each CSS pixel. */
  constructor(bytes, ratio = 1) {
    const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
    Object.assign(this, { width, height, data, ratio });
  }

  /** As "#rrggbb", at a place in device pixels. */
  pixel(x, y) {
    const start = 4 * (y * this.width + x);
    return `#${this.data.toString("hex", start, start + 3)}`;
  }

  /** The same, at a place in CSS pixels. */
  at({ x, y }) {
    return this.pixel(Math.floor(x * this.ratio), Math.floor(y * this.ratio));
  }

  /** How many device pixels have each colour, within a box in CSS pixels or else everywhere. */
  colours({ x = 0, y = 0, width = Infinity, height = Infinity } = {}) {
    const device = (length, most) => Math.min(most, Math.round(length * this.ratio));
    const [right, bottom] = [device(x + width, this.width), device(y + height, this.height)];
    const counts = new Map();
    for (let row = device(y, bottom); row < bottom; row++) {
      for (let column = device(x, right); column < right; column++) {
        const colour = this.pixel(column, row);
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
    }
    return counts;
  }
}
