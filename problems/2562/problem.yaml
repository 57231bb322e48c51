format: 1
title: {en: The Greatest of Nine, ko: 최댓값}
source: https://www.acmicpc.net/problem/2562
time_limit: 1
memory_limit: 128
input:
  - numbers: {repeat: 9, line: 1..99, distinct: true}
