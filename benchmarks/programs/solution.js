const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [n, m] = numbers;
const [start, goal] = numbers.slice(-2);
const best = Array(n + 1).fill(Infinity);
best[start] = 0;
for (let changed = true; changed; ) {
  changed = false;
  for (let at = 2; at < 2 + 3 * m; at += 3) {
    const spent = best[numbers[at]] + numbers[at + 2];
    if (spent < best[numbers[at + 1]]) [best[numbers[at + 1]], changed] = [spent, true];
  }
}
console.log(best[goal]);
