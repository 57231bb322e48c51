n, k = map(int, input().split())
print(sum(bin(subset).count("1") == k for subset in range(2**n)))
