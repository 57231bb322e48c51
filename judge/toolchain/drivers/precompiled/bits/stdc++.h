// This is precompiled, and then lies beside the result: GCC reads it for a second #include.
#include_next <bits/stdc++.h>
