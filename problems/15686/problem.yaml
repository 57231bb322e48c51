format: 1
title: {en: Chicken Delivery, ko: 치킨 배달}
source: https://www.acmicpc.net/problem/15686
time_limit: 1
memory_limit: 512
input:
  - {n: 2..50, m: 1..13}
  - city: {grid: 0..2, rows: n, columns: n, counts: {1: 1..2*n, 2: m..13}}
