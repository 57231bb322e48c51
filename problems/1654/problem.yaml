format: 1
title: {en: Cutting Cables, ko: 랜선 자르기}
source: https://www.acmicpc.net/problem/1654
time_limit: 2
memory_limit: 128
input:
  - {k: 1..10000, n: k..10^6}
  - cables: {repeat: k, line: 1..2^31-1}
