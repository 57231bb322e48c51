format: 1
title: {en: Change from a Thousand, ko: 거스름돈}
source: https://www.acmicpc.net/problem/5585
time_limit: 1
memory_limit: 128
input:
  - price: 1..999
