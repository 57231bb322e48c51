format: 1
title: {en: Three Dice, ko: 주사위 세개}
source: https://www.acmicpc.net/problem/2480
time_limit: 1
memory_limit: 128
input:
  - dice: {list: 1..6, length: 3}
