#include "core/host/channel.hpp"

#include <uv.h>

#include <array>
#include <cstdlib>
#include <thread>
#include <utility>

#include "core/base/files.hpp"
#include "core/host/progress.hpp"
#include "core/host/wire.hpp"

namespace biotope::host {
namespace {

constexpr int from_front_end = 3;
constexpr int to_front_end = 4;
/// Nothing is written to this pipe. It closes when the front end has gone.
constexpr int lifeline = 5;

/// A worker on Windows inherits the files that the front end's other threads were reading as it started. Nothing could
/// replace those for as long as it held them.
void close_inherited_files() {
#ifdef _WIN32
    for (std::uintptr_t number = 4; number < 8192; number += 4) {
        const auto handle = reinterpret_cast<HANDLE>(number);
        if (handle == GetStdHandle(STD_OUTPUT_HANDLE) || handle == GetStdHandle(STD_ERROR_HANDLE)) continue;
        DWORD flags = 0;
        if (!GetHandleInformation(handle, &flags) || (flags & HANDLE_FLAG_INHERIT) == 0) continue;
        if (GetFileType(handle) == FILE_TYPE_DISK) CloseHandle(handle);
    }
#endif
}

}  // namespace

struct Channel::State {
    explicit State(const fs::path& own) : folder(own), progress(own) {
        uv_loop_init(&loop);
        uv_timer_init(&loop, &alarm);
        uv_pipe_init(&loop, &pipe, 0);
        pipe.data = this;
        if (uv_pipe_open(&pipe, from_front_end) < 0) leave();
        uv_read_start(
            reinterpret_cast<uv_stream_t*>(&pipe),
            [](uv_handle_t* handle, std::size_t /*wish*/, uv_buf_t* room) {
                std::string& into = static_cast<State*>(handle->data)->piece;
                *room = uv_buf_init(into.data(), static_cast<unsigned>(into.size()));
            },
            [](uv_stream_t* handle, ssize_t count, const uv_buf_t* room) {
                State& state = *static_cast<State*>(handle->data);
                if (count < 0) state.leave();
                state.inbox.append({room->base, static_cast<std::size_t>(count)});
                state.has_read = state.has_read || count > 0;
            });
    }

    /// A program that steps a run asks again at once, and waking a sleeping worker would take longer than that.
    bool hears_soon() {
        const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
        for (has_read = false; !has_read && std::chrono::steady_clock::now() < end; std::this_thread::yield()) {
            uv_run(&loop, UV_RUN_NOWAIT);
        }
        return has_read;
    }

    [[noreturn]] void leave() const {
        base::remove_temporaries();
        std::error_code ignored;
        fs::remove_all(folder, ignored);
        std::_Exit(0);
    }

    fs::path folder;
    Progress progress;
    uv_loop_t loop{};
    uv_timer_t alarm{};
    uv_pipe_t pipe{};
    std::string piece = std::string(1 << 16, '\0');
    MessageBuffer inbox;
    bool has_read = false;  ///< since `receive` last looked
};

// Messages are read by the thread that works: handing each over from another would double the time of a round trip.
Channel::Channel(const fs::path& folder) : state_(std::make_shared<State>(folder)) {
    close_inherited_files();
    std::thread([state = state_] {
        std::array<char, 1> nothing{};
        base::read_some(lifeline, nothing);
        state->leave();
    }).detach();
}

void Channel::send(std::string_view frames) {
    if (base::write_all(to_front_end, frames) < 0) state_->leave();
}

void Channel::send_fault(const Fault& fault) { send(frame(encode(fault, frame_header_size), Message::Sort::fault)); }

Message Channel::receive() {
    for (;;) {
        if (const auto message = state_->inbox.take()) return *message;
        if (!state_->hears_soon()) uv_run(&state_->loop, UV_RUN_ONCE);
    }
}

std::optional<Message> Channel::receive(std::chrono::duration<double> wait) {
    // A long message comes in pieces. The next is waited for, or the message would take a batch of steps for each.
    constexpr std::chrono::duration<double> between_pieces = std::chrono::milliseconds(20);
    const auto started = std::chrono::steady_clock::now();
    state_->has_read = false;
    for (bool first = true;; first = false) {
        if (const auto message = state_->inbox.take()) return message;
        auto left = wait - (std::chrono::steady_clock::now() - started);
        if (std::exchange(state_->has_read, false)) left = std::max<decltype(left)>(left, between_pieces);
        if (left.count() > 0) {
            if (first && state_->hears_soon()) continue;
            const auto milliseconds =
                static_cast<std::uint64_t>(std::chrono::ceil<std::chrono::milliseconds>(left).count());
            uv_update_time(&state_->loop);
            uv_timer_start(
                &state_->alarm, [](uv_timer_t* handle) { uv_stop(handle->loop); }, milliseconds, 0);
            uv_run(&state_->loop, UV_RUN_ONCE);
            uv_timer_stop(&state_->alarm);
        } else if (first) {
            uv_run(&state_->loop, UV_RUN_NOWAIT);
        } else {
            return std::nullopt;
        }
    }
}

volatile std::uint64_t* Channel::progress() const { return state_->progress.step(); }

}  // namespace biotope::host
