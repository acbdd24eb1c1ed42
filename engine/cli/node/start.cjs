// @ts-nocheck: Emscripten appends this file to its own script, after the module is ready.
host.runInterruptibly(() => callMain(process.argv.slice(2)));
