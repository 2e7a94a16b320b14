// Calls `fib`, however the file declares it.
"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");

// Reading at a position leaves the input for the file's own code.
const input = Buffer.alloc(4096);
const lines = input.toString("utf8", 0, fs.readSync(0, input, 0, input.length, 0)).trim().split("\n");

const filename = path.join(__dirname, "Solution.js");
const code = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const body = `${code}\n;return typeof fib === "function" ? fib : null;`;
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename });

// The file's own code must not end the run before `fib` is called.
const exit = process.exit.bind(process);
Object.assign(process, { exit() {} });
const fib = load(require, { exports: {} }, {});
if (fib) {
  const result = fs.openSync(String(process.env.HANOI_RESULT), "w");
  for (const line of lines) fs.writeSync(result, `${fib(Number(line))}\n`);
}
exit(0);
