// The harm that C cannot do portably: throwing, sleeping, and acting while the library is being loaded.
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>
#include <thread>

#include "faulty.h"

int library_is(const char* fault) { return std::string_view(library_fault) == fault; }

void pause_for(int64_t milliseconds) { std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds)); }

uint64_t clock_ticks() { return std::chrono::steady_clock::now().time_since_epoch().count(); }

void misbehave(const char* name) {
    const std::string_view harm = name;
    if (harm == "crash") {
#ifdef _WIN32  // where raising a signal only exits
        *static_cast<volatile int*>(nullptr) = 0;
#endif
        std::signal(SIGSEGV, SIG_DFL);  // a sanitizer's handler would turn it into an exit
        std::raise(SIGSEGV);
    }
    if (harm == "abort") std::abort();
    if (harm == "exit") std::exit(0);
    if (harm == "throw") throw std::runtime_error("the roof fell in");
    if (harm == "print") {
        std::puts("{chatter from the plugin");
        std::fflush(stdout);
    }
    while (harm == "hang") pause_for(1000);
}

namespace {

[[maybe_unused]] const bool loaded = [] {
    if (library_is("crash-on-load")) misbehave("crash");
    if (library_is("exit-on-load")) misbehave("exit");
    if (library_is("hang-on-load")) misbehave("hang");
    if (library_is("print")) misbehave("print");
    return true;
}();

}  // namespace
