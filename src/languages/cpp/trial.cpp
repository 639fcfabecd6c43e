// Compiles only where the compiler can read its own library. Clang 14 knows C++20, for one, but not
// the views of GCC's library.
#include <string_view>

#if __cplusplus > 201703L && __has_include(<ranges>) && defined(__clang__)
#include <ranges>
int items[1];
auto reversed = items | std::views::reverse;
#endif

int main() { delete new std::string_view; }
