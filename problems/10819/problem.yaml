format: 1
title: {en: Greatest Sum of Gaps, ko: 차이를 최대로}
source: https://www.acmicpc.net/problem/10819
time_limit: 1
memory_limit: 256
input:
  - n: 3..8
  - numbers: {list: -100..100, length: n}
