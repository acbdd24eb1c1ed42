// How figures are printed.

/** @param {number} value to three significant figures */
export const rounded = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;

/** @param {number} bytes */
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;

/** A figure with its target in brackets. @param {string} figure @param {string | number} target @param {boolean} met */
export const against = (figure, target, met) =>
  met ? `${figure} (${target})` : `${figure} (${target}, **missed**)`;

/** @param {(string | number)[]} cells */
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string} caption @param {string[]} headings */
export function startTable(caption, headings) {
  console.log(`\n${caption}\n`);
  printRow(...headings);
  printRow(...headings.map(() => "---"));
}

/** Reports a result that is not merely slow. @param {string} message */
export function reportWrong(message) {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}
