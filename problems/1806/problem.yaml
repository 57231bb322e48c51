format: 1
title: {en: Shortest Run, ko: 부분합}
source: https://www.acmicpc.net/problem/1806
time_limit: 0.5
memory_limit: 128
language_limits: {java: {time_limit: 1}, kotlin: {time_limit: 1}}
input:
  - {n: 10..99999, s: 1..10^8}
  - numbers: {list: 1..10000, length: n}
