// Where things are, for the scripts and the tests.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const inRepository = (...parts) => join(root, ...parts);

/** @param {string[]} parts */
export const inCache = (...parts) =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "lifeboat", ...parts);

/** @param {string} program @returns {string | undefined} its path, if it is on PATH */
export const findProgram = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

/** @param {string[]} parts @returns {string | undefined} a path in Golly's data, if installed */
export function inGolly(...parts) {
  const bgolly = findProgram("bgolly");
  return bgolly && join(realpathSync(bgolly), "../../share/golly", ...parts);
}
