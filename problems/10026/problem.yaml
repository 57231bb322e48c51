format: 1
title: {en: Colour Regions, ko: 적록색약}
source: https://www.acmicpc.net/problem/10026
time_limit: 1
memory_limit: 128
input:
  - n: 1..100
  - picture: {grid: RGB, rows: n, columns: n}
