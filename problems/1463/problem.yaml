format: 1
title: {en: Down to One, ko: 1로 만들기}
source: https://www.acmicpc.net/problem/1463
time_limit: 0.15
memory_limit: 128
language_limits: {python: {time_limit: 1.5}, pypy: {time_limit: 0.7}}
input:
  - n: 1..1000000
