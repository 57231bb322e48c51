format: 1
title: {en: Square-Free Numbers, ko: 제곱 ㄴㄴ 수}
source: https://www.acmicpc.net/problem/1016
time_limit: 2
memory_limit: 512
input:
  - {low: 1..10^12, high: low..low+10^6}
