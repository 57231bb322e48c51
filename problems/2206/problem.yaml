format: 1
title: {en: Break One Wall, ko: 벽 부수고 이동하기}
source: https://www.acmicpc.net/problem/2206
time_limit: 2
memory_limit: 192
input:
  - {n: 1..1000, m: 1..1000}
  - maze: {grid: "01", rows: n, columns: m, first: 0, last: 0}
