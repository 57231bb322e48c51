format: 1
title: {en: A Spiral of Numbers, ko: 달팽이}
source: https://www.acmicpc.net/problem/1913
time_limit: 2
memory_limit: 128
input:
  - n: 3..999
  - wanted: 1..n*n
