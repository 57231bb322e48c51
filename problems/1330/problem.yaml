format: 1
title: {en: Which Is Greater, ko: 두 수 비교하기}
source: https://www.acmicpc.net/problem/1330
time_limit: 1
memory_limit: 512
input:
  - {a: -10000..10000, b: -10000..10000}
