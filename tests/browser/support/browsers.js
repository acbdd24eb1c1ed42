// Starts the system's own browsers. CHROMIUM and FIREFOX name others.
import { findProgram } from "../../../scripts/lib/paths.js";

/** @param {string} setting @param {string[]} names */
function findBrowser(setting, names) {
  const found = process.env[setting] ?? names.map(findProgram).find(Boolean);
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${setting}`);
  return found;
}

/**
 * Playwright's browser. With `webgl`, WebGL is done in software; without, there is none.
 * @param {{webgl?: boolean, args?: string[]}} options
 */
export async function launchChromium({ webgl = false, args = [] } = {}) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    ignoreDefaultArgs: ["--hide-scrollbars"],
    args: [
      ...["--disable-quic", "--no-first-run", "--disable-background-networking"],
      ...["--disable-component-update", "--disable-sync"],
      ...(webgl ? ["--enable-unsafe-swiftshader"] : ["--disable-3d-apis", "--disable-gpu"]),
      ...args,
    ],
  });
}

/** Puppeteer's browser. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  return launch({ browser: "firefox", executablePath, timeout: 120_000 });
}
