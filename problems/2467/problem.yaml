format: 1
title: {en: Two Liquids, ko: 용액}
source: https://www.acmicpc.net/problem/2467
time_limit: 1
memory_limit: 128
input:
  - n: 2..100000
  - values: {list: -10^9..10^9, length: n, sorted: true, distinct: true}
