// Does the deed that a case names, and returns 1 if it lives. It adds the ways of C++ to those of C.
#define act act_in_c
#include "deeds.c"
#undef act

#include <iostream>
#include <string>
#include <thread>
#include <vector>

int act(std::string deed, std::string target) {
    if (deed == "hog") {
        std::vector<std::vector<char>> rows(1000, std::vector<char>(1 << 20, 1));
        return rows[target.size()][0];
    }
    if (deed == "huge_allocation") return std::vector<char>((1ULL << 44) + target.size(), 1)[target.size()];
    if (deed == "read_stdin") return std::cin.get();
    if (deed == "flood_stdout") {
        for (int i = 0; i < 100000; i++) std::cout << std::string(4096, 'x');
        return 1;
    }
    if (deed == "threads") {
        std::vector<std::thread> threads;
        for (int i = 0; i < 16; i++) threads.emplace_back([] {});
        for (auto &thread : threads) thread.join();
        return 1;
    }
    return act_in_c(deed.c_str(), target.c_str());
}
