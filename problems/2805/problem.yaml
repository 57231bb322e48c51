format: 1
title: {en: Cutting Trees, ko: 나무 자르기}
source: https://www.acmicpc.net/problem/2805
time_limit: 1
memory_limit: 256
input:
  - {n: 1..10^6, m: 1..2*10^9}
  - heights: {list: 0..10^9, length: n}
