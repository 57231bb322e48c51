format: 1
title: {en: Lining Up, ko: 줄 세우기}
source: https://www.acmicpc.net/problem/2252
time_limit: 2
memory_limit: 128
input:
  - {n: 2..32000, m: 1..100000}
  - rules: {repeat: m, line: {a: 1..n, b: 1..n}, graph: acyclic}
