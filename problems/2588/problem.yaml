format: 1
title: {en: Long Multiplication, ko: 곱셈}
source: https://www.acmicpc.net/problem/2588
time_limit: 1
memory_limit: 128
input:
  - a: 100..999
  - b: 100..999
