#include "tests/dashboard/other_program.hpp"

#include "tests/support/program.hpp"

#ifdef _WIN32
#include <windows.h>

#include <array>
#endif

namespace biotope::test {

#ifdef _WIN32

bool type_into_window(const std::string& title, const std::string& text) {
    HWND window = nullptr;
    const auto find = [&] {
        for (window = GetTopWindow(nullptr); window != nullptr; window = GetWindow(window, GW_HWNDNEXT)) {
            std::array<char, 256> name{};
            GetWindowTextA(window, name.data(), name.size());
            if (IsWindowVisible(window) && std::string_view(name.data()).find(title) != std::string::npos) return true;
        }
        return false;
    };
    if (!eventually(find)) return false;
    if (!eventually([&] { return SetForegroundWindow(window) && GetForegroundWindow() == window; })) return false;
    for (const char letter : text) {
        for (const DWORD motion : {0, KEYEVENTF_KEYUP}) keybd_event(LOBYTE(VkKeyScanA(letter)), 0, motion, 0);
    }
    return true;
}

#else

bool type_into_window(const std::string& title, const std::string& text) {
    Program typist({"xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync", "type",
                    "--window", "0", "--", text});
    return typist.wait().status == 0;
}

#endif

}  // namespace biotope::test
