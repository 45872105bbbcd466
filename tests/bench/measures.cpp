#include <sys/resource.h>

#include <fstream>
#include <thread>

#include "tests/bench/bench.hpp"
#include "tests/support/program.hpp"

namespace biotope::bench {
namespace {

double now(Clock clock) {
    if (clock == Clock::wall) {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }
    double seconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) seconds += time.tv_sec + time.tv_usec * 1e-6;
    }
    return seconds;
}

void require_status(int status, const std::string& program, const test::Outcome& outcome) {
    if (outcome.status != status) throw std::runtime_error(program + " failed: " + outcome.err);
}

/// A number in a process's status; 0 once the process has ended.
long status_of(const std::filesystem::path& process, const std::string& key) {
    std::ifstream file(process / "status");
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(key)) return std::stol(line.substr(key.size()));
    }
    return 0;
}

}  // namespace

Reading timed(const std::function<double()>& work, Clock clock) {
    const double start = now(clock);
    const double amount = work();
    return {amount, now(clock) - start};
}

void execute(const std::vector<std::string>& command, int status) {
    require_status(status, command.front(), test::Program(command).wait());
}

double peak_memory(std::vector<std::string> arguments, int status) {
    arguments.insert(arguments.begin(), test::biotope_program());
    test::Program program(arguments);
    const std::filesystem::path front_end = "/proc/" + std::to_string(program.pid());
    // The kernel's own figure at exit is the largest process's alone, and includes this one's before the exec.
    // Only processes that live at once are added up, as a short-lived worker is seen only by chance.
    long peak = 0;
    while (status_of(front_end, "VmHWM:") > 0) {
        long kibibytes = 0;
        for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
            const std::filesystem::path& process = entry.path();
            if (process != front_end && status_of(process, "PPid:") != program.pid()) continue;
            kibibytes += status_of(process, "VmHWM:");
        }
        peak = std::max(peak, kibibytes);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    require_status(status, "biotope", program.wait());
    if (peak == 0) throw std::runtime_error("measuring memory needs Linux's /proc");
    return 1024.0 * static_cast<double>(peak);
}

}  // namespace biotope::bench
