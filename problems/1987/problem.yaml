format: 1
title: {en: Letter Walk, ko: 알파벳}
source: https://www.acmicpc.net/problem/1987
time_limit: 2
memory_limit: 256
input:
  - {r: 1..20, c: 1..20}
  - board: {grid: A-Z, rows: r, columns: c}
