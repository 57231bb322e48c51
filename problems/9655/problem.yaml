format: 1
title: {en: One Stone or Three, ko: 돌 게임}
source: https://www.acmicpc.net/problem/9655
time_limit: 1
memory_limit: 128
input:
  - n: 1..1000
