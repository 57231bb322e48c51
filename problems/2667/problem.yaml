format: 1
title: {en: Housing Estates, ko: 단지번호붙이기}
source: https://www.acmicpc.net/problem/2667
time_limit: 1
memory_limit: 128
input:
  - n: 5..25
  - land: {grid: "01", rows: n, columns: n}
