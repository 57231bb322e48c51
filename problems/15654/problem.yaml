format: 1
title: {en: Arrangements of Given Numbers, ko: N과 M (5)}
source: https://www.acmicpc.net/problem/15654
time_limit: 1
memory_limit: 512
input:
  - {n: 1..8, m: 1..n}
  - numbers: {list: 1..10000, length: n, distinct: true}
