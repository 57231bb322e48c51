format: 1
title: {en: Number Lookup, ko: 수 찾기}
source: https://www.acmicpc.net/problem/1920
time_limit: 1
memory_limit: 128
input:
  - n: 1..100000
  - numbers: {list: -2^31..2^31-1, length: n}
  - m: 1..100000
  - queries: {list: -2^31..2^31-1, length: m}
