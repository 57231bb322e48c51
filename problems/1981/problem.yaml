format: 1
title: {en: Smoothest Crossing, ko: 배열에서 이동}
source: https://www.acmicpc.net/problem/1981
time_limit: 1
memory_limit: 256
input:
  - n: 2..100
  - values: {grid: 0..200, rows: n, columns: n}
