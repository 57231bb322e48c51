format: 1
title: {en: Ways Home, ko: 컴백홈}
source: https://www.acmicpc.net/problem/1189
time_limit: 2
memory_limit: 128
input:
  - {r: 1..5, c: 1..5, k: 1..r*c}
  - grid: {grid: ".T", rows: r, columns: c}
