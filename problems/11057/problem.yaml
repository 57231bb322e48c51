format: 1
title: {en: Digits That Never Fall, ko: 오르막 수}
source: https://www.acmicpc.net/problem/11057
time_limit: 1
memory_limit: 256
input:
  - n: 1..1000
