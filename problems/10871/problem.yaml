format: 1
title: {en: Less than X, ko: X보다 작은 수}
source: https://www.acmicpc.net/problem/10871
time_limit: 1
memory_limit: 256
input:
  - {n: 1..10000, x: 2..10000}
  - numbers: {list: 1..10000, length: n}
