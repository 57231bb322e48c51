format: 1
title: {en: Days at the Campsite, ko: 캠핑}
source: https://www.acmicpc.net/problem/4796
time_limit: 1
memory_limit: 128
input:
  - cases:
      repeat: 1..1000
      line: {allowed: 2..2^31-3, period: allowed+1..2^31-2, days: period+1..2^31-1}
      until: 0 0 0
