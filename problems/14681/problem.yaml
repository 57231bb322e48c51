format: 1
title: {en: Which Quadrant, ko: 사분면 고르기}
source: https://www.acmicpc.net/problem/14681
time_limit: 1
memory_limit: 512
input:
  - x: -1000..1000
  - y: -1000..1000
