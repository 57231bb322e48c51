// bits/stdc++.h for a program that names nothing of <future> or <filesystem>. Even when those two
// are precompiled, GCC spends a quarter of a build on the templates that they use.
#if __cplusplus == 201703L && !defined _GLIBCXX_FUTURE && !defined _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_FILESYSTEM 1
#include_next <bits/stdc++.h>
#undef _GLIBCXX_FUTURE
#undef _GLIBCXX_FILESYSTEM
#else
#include_next <bits/stdc++.h>
#endif
