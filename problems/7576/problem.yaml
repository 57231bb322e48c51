format: 1
title: {en: Ripening Tomatoes, ko: 토마토}
source: https://www.acmicpc.net/problem/7576
time_limit: 1
memory_limit: 256
input:
  - {m: 2..1000, n: 2..1000}
  - crate: {grid: -1..1, rows: n, columns: m}
