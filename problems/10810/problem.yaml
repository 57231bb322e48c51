format: 1
title: {en: Balls into Baskets, ko: 공 넣기}
source: https://www.acmicpc.net/problem/10810
time_limit: 1
memory_limit: 256
input:
  - {n: 1..100, m: 1..100}
  - steps: {repeat: m, line: {first: 1..n, last: first..n, ball: 1..n}}
