format: 1
title: {en: Into Another Base, ko: 진법 변환 2}
source: https://www.acmicpc.net/problem/11005
time_limit: 0.5
memory_limit: 256
input:
  - {n: 1..10^9, base: 2..36}
