format: 1
title: {en: A Plus B until Zeros, ko: A+B - 5}
source: https://www.acmicpc.net/problem/10952
time_limit: 1
memory_limit: 256
input:
  - pairs: {repeat: 1..1000, line: {a: 1..9, b: 1..9}, until: 0 0}
