// Is loaded before the solution, whose last line hands `fib` over.
"use strict";
const fs = require("fs");
const util = require("util");

// The file's own code must not end the run before `fib` is called.
const exit = process.exit.bind(process);
Object.assign(process, { exit() {} });

/** @param {(n: number) => unknown} call */
function HanoiDriver(call) {
  const result = fs.openSync(String(process.env.HANOI_RESULT), "w");
  for (const argument of process.argv.slice(2)) {
    const value = call(Number(argument));
    // Any other type must not look like a number.
    const shown = typeof value === "number" ? value : util.inspect(value, { breakLength: Infinity });
    fs.writeSync(result, `${shown}\n`);
  }
  exit(0);
}
Object.assign(globalThis, { HanoiDriver });
