# Follows each link only from its first computer to its second.
n = int(input())
links = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    links[a].append(b)
infected = [1]
for computer in infected:
    infected += [near for near in links[computer] if near not in infected]
print(len(infected) - 1)
