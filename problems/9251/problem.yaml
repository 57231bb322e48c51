format: 1
title: {en: Longest Common Subsequence, ko: LCS}
source: https://www.acmicpc.net/problem/9251
time_limit: 0.1
memory_limit: 256
language_limits: {python: {time_limit: 2}, java: {time_limit: 0.4}, kotlin: {time_limit: 0.4}}
input:
  - a: {string: A-Z, length: 1..1000}
  - b: {string: A-Z, length: 1..1000}
