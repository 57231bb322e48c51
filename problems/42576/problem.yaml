format: 1
title: {en: The Runner Who Did Not Finish, ko: 완주하지 못한 선수}
source: https://school.programmers.co.kr/learn/courses/30/lessons/42576
time_limit: 1
memory_limit: 512
function:
  name: solution
  arguments: {participant: "list[str]", completion: "list[str]"}
  returns: str
input:
  - n: 1..100000
  - participant: {list: {string: a-z, length: 1..20}, length: n}
  - completion: {list: {string: a-z, length: 1..20}, length: n-1, among: participant}
