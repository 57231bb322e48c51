format: 1
title: {en: Three Walls, ko: 연구소}
source: https://www.acmicpc.net/problem/14502
time_limit: 2
memory_limit: 512
input:
  - {n: 3..8, m: 3..8}
  - lab: {grid: 0..2, rows: n, columns: m, counts: {0: 3.., 2: 2..10}}
