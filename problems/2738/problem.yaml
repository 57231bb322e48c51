format: 1
title: {en: Adding Matrices, ko: 행렬 덧셈}
source: https://www.acmicpc.net/problem/2738
time_limit: 1
memory_limit: 128
input:
  - {n: 1..100, m: 1..100}
  - a: {grid: -100..100, rows: n, columns: m}
  - b: {grid: -100..100, rows: n, columns: m}
