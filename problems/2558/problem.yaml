format: 1
title: {en: A Plus B on Two Lines, ko: A+B - 2}
source: https://www.acmicpc.net/problem/2558
time_limit: 1
memory_limit: 128
input:
  - a: 1..9
  - b: 1..9
