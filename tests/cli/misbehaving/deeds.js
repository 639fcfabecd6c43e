// Does the deed that a case names, and returns 1 if it lives. Every deed is bounded.
// It is TypeScript too.
const fs = require("fs");

function spin(ms) {
  for (const end = Date.now() + ms; Date.now() < end; );
}

function dive(depth) {
  return depth === 0 ? 1 : dive(depth - 1) + 0;
}

function flood(write) {
  const line = "x".repeat(4096);
  for (let i = 0; i < 100000; i++) write(line);
}

function act(deed, target) {
  const number = Number(target);
  const rows = [];
  switch (deed) {
    case "spin": spin(number); break;
    case "ignore_sigterm": process.on("SIGTERM", () => {}); spin(30000); break;
    case "sleep": Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30000); break;
    case "read_stdin": fs.readFileSync(0); break;
    case "hog": while (rows.length < 10000) rows.push(new Array(12500).fill(1.5)); break;
    case "static_array": new Uint8Array(800000000).fill(1); break;
    case "recurse": return dive(number);
    case "chatter": console.log("out"); console.error("err"); break;
    case "flood_stdout": flood(console.log); break;
    case "flood_stderr": flood(console.error); break;
    case "flood_file": flood((line) => fs.appendFileSync("big", line)); break;
    case "many_files": for (let i = 0; i < 3000; i++) fs.writeFileSync(String(i), ""); break;
    case "exit": process.exit(0);
    case "abort": process.abort();
    case "bad_pointer": return rows[0].value;
    case "close_channels": [3, 4, 5].forEach((fd) => fs.closeSync(fd)); break;
    case "scribble": [4, 5].forEach((fd) => fs.writeSync(fd, "x".repeat(29))); break;
    case "threads": new (require("worker_threads").Worker)("", { eval: true }); break;
    case "write": fs.writeFileSync(target, ""); break;
    case "read": fs.readFileSync(target); break;
    case "remove": fs.unlinkSync(target); break;
    case "start": require("child_process").execFileSync("true"); break;
    case "signal": process.kill(number, "SIGTERM"); break;
  }
  return 1;
}
