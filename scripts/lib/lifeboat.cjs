#!/usr/bin/env node
// The npm package installs this as lifeboat.
const { join } = require("node:path");

require(join(__dirname, "../../build/wasm/lifeboat.js"));
