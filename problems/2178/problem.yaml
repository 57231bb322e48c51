format: 1
title: {en: Maze Escape, ko: 미로 탐색}
source: https://www.acmicpc.net/problem/2178
time_limit: 1
memory_limit: 192
input:
  - {n: 2..100, m: 2..100}
  - maze: {grid: "01", rows: n, columns: m, first: 1, last: 1}
