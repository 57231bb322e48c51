format: 1
title: {en: Hide and Seek, ko: 숨바꼭질}
source: https://www.acmicpc.net/problem/1697
time_limit: 2
memory_limit: 128
input:
  - {n: 0..100000, k: 0..100000}
