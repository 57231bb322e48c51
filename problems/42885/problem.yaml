format: 1
title: {en: Lifeboats, ko: 구명보트}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42885
time_limit: 0.2
memory_limit: 512
function:
  name: solution
  arguments: {people: "list[int]", limit: int}
  returns: int
input:
  - limit: 40..240
  - people: {list: 40..limit, length: 1..50000}
