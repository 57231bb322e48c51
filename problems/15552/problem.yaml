format: 1
title: {en: A Million Sums, ko: 빠른 A+B}
source: https://www.acmicpc.net/problem/15552
time_limit: 1
memory_limit: 512
input:
  - t: 1..1000000
  - pairs: {repeat: t, line: {a: 1..1000, b: 1..1000}}
