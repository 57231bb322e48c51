// Calls a function-style solution, or runs a solution on input after input.
"use strict";
const fs = require("fs");
const vm = require("vm");

const [RESULT, REQUESTS, REPLIES] = [3, 4, 5];
const name = process.env.JUDGE_FUNCTION;
const lookUp = `\n;return typeof ${name} === "function" ? ${name} : module.exports.${name} || module.exports`;
const body = vm.compileFunction(
  fs.readFileSync("main.js", "utf8").replace(/^#!/, "//") + (name ? lookUp : ""),
  ["require", "module", "exports", "__dirname", "__filename"],
  { filename: "main.js" },
);

function execute() {
  const lines = name ? fs.readFileSync("/dev/stdin", "utf8").split("\n") : [];
  const module = { exports: {} };
  const solution = body(require, module, module.exports, ".", "main.js");
  if (!name) return;
  if (typeof solution !== "function") throw new ReferenceError(`the file defines no function named '${name}'`);
  const result = solution(...lines.filter((line) => line.trim()).map((line) => JSON.parse(line)));
  const json = JSON.stringify(result ?? null, (_, value) => {
    if (typeof value === "bigint") return `\0${value}`;
    return ArrayBuffer.isView(value) ? Array.from(value) : value;
  });
  fs.writeFileSync(RESULT, json.replace(/"\\u0000(-?\d+)"/g, "$1") + "\n");
}

function stayResident() {
  const { Readable } = require("stream");
  const pristine = new Set(Object.keys(globalThis));
  const EXIT = Symbol("exit");
  const request = Buffer.alloc(1024);
  let stdin, succeeded, exited;

  const fail = (error) => (succeeded &&= error === EXIT);
  process.on("uncaughtException", fail);
  process.exit = (status) => {
    succeeded &&= !status;
    exited = true;
    throw EXIT;
  };
  // Callbacks that a real exit would have cut short still run here, and must go unheard.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...text) => exited || write(...text);
  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= Object.assign(Readable.from([fs.readFileSync("/dev/stdin")]), { fd: 0 })),
  });

  function startNext() {
    const size = fs.readSync(REQUESTS, request);
    if (!size) process.reallyExit(0);
    process.argv = [process.argv[0], "main.js", ...(request.toString("utf8", 0, size).match(/\S+/g) ?? [])];
    for (const key of Object.keys(globalThis)) if (!pristine.has(key)) delete globalThis[key];
    [stdin, succeeded, exited] = [undefined, true, false];
    execute();
  }

  // A program is over when its event loop is empty.
  process.on("beforeExit", () => {
    fs.writeSync(REPLIES, succeeded ? "y" : "n");
    setImmediate(startNext);
  });
  setImmediate(startNext);
}

if (process.env.JUDGE_RESIDENT) stayResident();
else execute();
