format: 1
title: {en: Count to N, ko: N 찍기}
source: https://www.acmicpc.net/problem/2741
time_limit: 1
memory_limit: 128
input:
  - n: 1..100000
