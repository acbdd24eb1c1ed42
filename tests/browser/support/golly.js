// Golly's patterns, read where Golly installed them.
import { inGolly } from "../../../scripts/lib/paths.js";

export const gollyPattern = (name) => inGolly("Patterns", name);

/** Options for a test that needs them: it is skipped without Golly, except in CI. */
export const needsGolly = { skip: !inGolly() && !process.env.CI && "Golly is not installed" };
