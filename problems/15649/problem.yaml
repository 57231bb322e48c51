format: 1
title: {en: Arrangements, ko: N과 M (1)}
source: https://www.acmicpc.net/problem/15649
time_limit: 1
memory_limit: 512
input:
  - {n: 1..8, m: 1..n}
