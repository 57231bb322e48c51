format: 1
title: {en: Surprise, ko: "??!"}
source: https://www.acmicpc.net/problem/10926
time_limit: 1
memory_limit: 128
input:
  - name: {string: a-z, length: 1..50}
