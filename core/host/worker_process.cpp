#include "core/host/worker_process.hpp"

#include <uv.h>

#include <array>
#include <atomic>
#include <mutex>

#include "core/base/files.hpp"
#include "core/base/platform.hpp"
#include "core/base/sentences/run.hpp"
#include "core/host/progress.hpp"
#include "core/host/rule_set_file.hpp"
#include "core/host/wire.hpp"

namespace biotope::host {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int kill_signal = 9;

template <class Handle>
uv_stream_t* stream(Handle& handle) {
    return reinterpret_cast<uv_stream_t*>(&handle);
}

Loss loss_from(std::int64_t status, int signal) {
    if (signal == kill_signal) return {Loss::Sort::killed};
    if (const auto crash = base::crash_name(status, signal)) return {Loss::Sort::crashed, *crash};
    return {Loss::Sort::exited, status};
}

}  // namespace

struct WorkerProcess::State {
    State(std::string name, std::optional<Seconds> limit) : plugin(std::move(name)), timeout(limit) {
        if (const int error = uv_loop_init(&loop)) throw std::runtime_error(uv_strerror(error));
        loop.data = this;
        uv_pipe_init(&loop, &to_worker, 0);
        uv_pipe_init(&loop, &from_worker, 0);
        uv_pipe_init(&loop, &lifeline, 0);
        uv_timer_init(&loop, &alarm);
        uv_async_init(&loop, &wake, [](uv_async_t* handle) { of(handle).flush(); });
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        end();
        uv_walk(
            &loop, [](uv_handle_t* handle, void* /*unused*/) { uv_close(handle, nullptr); }, nullptr);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
    }

    template <class Handle>
    static State& of(Handle* handle) {
        return *static_cast<State*>(handle->loop->data);
    }

    void spawn(std::vector<std::string> command) {
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& argument : command) arguments.push_back(argument.data());
        arguments.push_back(nullptr);

        // What a plugin prints goes to standard error. channel.cpp has the other ends of the three pipes.
        std::array<uv_stdio_container_t, 6> streams{};
        for (const std::size_t printed : {1, 2}) {
            streams[printed].flags = uv_guess_handle(2) == UV_UNKNOWN_HANDLE ? UV_IGNORE : UV_INHERIT_FD;
            streams[printed].data.fd = 2;
        }
        streams[3] = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE | UV_NONBLOCK_PIPE),
                      {stream(to_worker)}};
        streams[4] = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {stream(from_worker)}};
        streams[5] = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE), {stream(lifeline)}};

        uv_process_options_t options{};
        options.file = arguments.front();
        options.args = arguments.data();
        options.flags = UV_PROCESS_WINDOWS_HIDE;
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        options.exit_cb = [](uv_process_t* handle, std::int64_t status, int signal) {
            of(handle).running = false;
            of(handle).exit = loss_from(status, signal);
        };
        if (const int error = uv_spawn(&loop, &process, &options)) {
            throw base::Failed(sentences::cannot_start_worker(command.front(), uv_strerror(error)));
        }
        running = true;
        uv_read_start(
            stream(from_worker),
            [](uv_handle_t* handle, std::size_t /*wish*/, uv_buf_t* room) {
                *room = uv_buf_init(of(handle).piece.data(), static_cast<unsigned>(of(handle).piece.size()));
            },
            [](uv_stream_t* handle, ssize_t count, const uv_buf_t* room) {
                if (count < 0) {
                    uv_read_stop(handle);
                    of(handle).all_read = true;
                }
                if (count <= 0) return;
                of(handle).inbox.append({room->base, static_cast<std::size_t>(count)});
                of(handle).heard = true;
            });
    }

    void flush() {
        struct Writing {
            uv_write_t request{};
            std::string bytes;
        };
        auto writing = std::make_unique<Writing>();
        {
            const std::lock_guard lock(mutex);
            writing->bytes.swap(outbox);
        }
        if (writing->bytes.empty() || !running) return;
        const uv_buf_t bytes = uv_buf_init(writing->bytes.data(), static_cast<unsigned>(writing->bytes.size()));
        writing->request.data = writing.get();
        const auto done = [](uv_write_t* request, int /*status*/) { delete static_cast<Writing*>(request->data); };
        if (uv_write(&writing->request, stream(to_worker), &bytes, 1, done) == 0) std::ignore = writing.release();
    }

    void end() {
        if (running) uv_process_kill(&process, kill_signal);
        while (running) uv_run(&loop, UV_RUN_ONCE);
    }

    [[noreturn]] void lose(Loss loss) {
        end();
        loss.step = *progress.step();
        lost = std::make_exception_ptr(WorkerLost(plugin, std::move(loss)));
        std::rethrow_exception(lost);
    }

    std::optional<Message> take() {
        std::optional<Message> message;
        try {
            message = inbox.take();
        } catch (const std::runtime_error&) {
            lose({Loss::Sort::garbled});
        }
        if (!message || message->sort != Message::Sort::fault) return message;
        const auto fault = decode<Fault>(message->bytes);
        if (fault.blame == Fault::Blame::plugin) lose({Loss::Sort::failed, fault.diagnostic});
        fault.raise();
    }

    void run_loop_once(Seconds wait) {
        uv_update_time(&loop);
        const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(wait).count();
        uv_timer_start(
            &alarm, [](uv_timer_t* handle) { uv_stop(handle->loop); }, static_cast<std::uint64_t>(milliseconds), 0);
        uv_run(&loop, UV_RUN_ONCE);
        uv_timer_stop(&alarm);
    }

    /// A worker's last message can arrive after the news of its exit. The pipe's end is not awaited for long, as a
    /// program that the plugin started may hold it open.
    bool hears_more_after_exit() {
        const auto end = Clock::now() + std::chrono::seconds(1);
        heard = false;
        for (auto now = Clock::now(); !heard && !all_read && now < end; now = Clock::now()) run_loop_once(end - now);
        return heard;
    }

    /// Runs the loop until something happens, for at most `wait`, and minds the timeout.
    void listen(Seconds wait) {
        constexpr Seconds between_looks(0.05);
        constexpr Seconds longest(3600);
        wait = std::min(wait, timeout ? between_looks : longest);
        const auto started = Clock::now();
        heard = false;
        listening = true;
        flush();
        run_loop_once(wait);
        listening = false;
        if (!timeout) return;
        const std::uint64_t step = *progress.step();
        silence = heard || !minds_silence || step != step_seen ? Seconds(0) : silence + Seconds(Clock::now() - started);
        step_seen = step;
        if (silence > *timeout) lose({Loss::Sort::hung, timeout->count()});
    }

    std::string plugin;
    std::optional<Seconds> timeout;
    base::TemporaryFolder folder;
    Progress progress{folder.path()};
    uv_loop_t loop{};
    uv_process_t process{};
    uv_pipe_t to_worker{};
    uv_pipe_t from_worker{};
    uv_pipe_t lifeline{};
    uv_timer_t alarm{};
    uv_async_t wake{};
    std::string piece = std::string(1 << 18, '\0');
    MessageBuffer inbox;
    std::mutex mutex;
    std::string outbox;
    std::atomic<bool> doomed = false;
    std::atomic<bool> minds_silence = true;
    std::atomic<bool> listening = false;  ///< otherwise the next `listen` empties the outbox, unasked
    bool running = false;
    bool heard = false;
    bool all_read = false;
    Loss exit;
    std::exception_ptr lost;
    Seconds silence{};
    std::uint64_t step_seen = 0;
};

WorkerProcess::WorkerProcess(std::string plugin, const fs::path& library, const std::string& job,
                             std::optional<Seconds> timeout)
    : state_(std::make_unique<State>(std::move(plugin), timeout)) {
    const fs::path copy = copy_for_worker(library, state_->folder.path());
    state_->spawn({base::text_of(base::program_path("biotope-worker")), job, base::text_of(copy)});
}

WorkerProcess::~WorkerProcess() = default;

void WorkerProcess::send(std::string_view frame) {
    {
        const std::lock_guard lock(state_->mutex);
        state_->outbox += frame;
    }
    if (state_->listening) uv_async_send(&state_->wake);
}

std::optional<Message> WorkerProcess::receive(Seconds wait) {
    State& state = *state_;
    if (state.lost) std::rethrow_exception(state.lost);
    const auto started = Clock::now();
    for (bool first = true;; first = false) {
        if (state.doomed) state.lose({Loss::Sort::stopped});
        if (auto message = state.take()) return message;
        if (!state.running) {
            if (!state.hears_more_after_exit()) state.lose(state.exit);
            continue;
        }
        const Seconds left = wait - (Clock::now() - started);
        if (left.count() <= 0 && !first) return std::nullopt;
        state.listen(std::max(left, Seconds(0)));
    }
}

Message WorkerProcess::receive() {
    for (;;) {
        if (auto message = receive(std::chrono::hours(1))) return *message;
    }
}

void WorkerProcess::mind_silence(bool minds) { state_->minds_silence = minds; }

void WorkerProcess::kill() {
    state_->doomed = true;
    uv_async_send(&state_->wake);
}

std::uint64_t WorkerProcess::step() const { return *state_->progress.step(); }
int WorkerProcess::pid() const { return state_->process.pid; }

}  // namespace biotope::host
