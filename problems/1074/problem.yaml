format: 1
title: {en: Z Order, ko: Z}
source: https://www.acmicpc.net/problem/1074
time_limit: 0.5
memory_limit: 512
language_bonus: false
input:
  - {n: 1..15, r: 0..2^n-1, c: 0..2^n-1}
