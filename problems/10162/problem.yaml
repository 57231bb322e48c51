format: 1
title: {en: Microwave Buttons, ko: 전자레인지}
source: https://www.acmicpc.net/problem/10162
time_limit: 1
memory_limit: 64
input:
  - seconds: 1..10000
