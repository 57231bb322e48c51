format: 1
title: {en: Steering a Rover, ko: 로봇 조종하기}
source: https://www.acmicpc.net/problem/2169
time_limit: 1
memory_limit: 512
input:
  - {n: 1..1000, m: 1..1000}
  - grid: {grid: -100..100, rows: n, columns: m}
