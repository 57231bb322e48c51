format: 1
title: {en: Buildings in a Skyline, ko: 스카이라인 쉬운거}
source: https://www.acmicpc.net/problem/1863
time_limit: 2
memory_limit: 128
input:
  - n: 1..50000
  - changes: {repeat: n, line: {x: 1..1000000, height: 0..500000}, sorted: true, distinct: x}
