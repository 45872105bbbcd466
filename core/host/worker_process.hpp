#pragma once

#include <chrono>
#include <optional>

#include "core/host/message.hpp"
#include "core/host/worker_lost.hpp"

namespace biotope::host {

/// A front end's side of a `biotope-worker` that has loaded a private copy of one library, and does one job.
/// Use it through `Worker<Job>`. One thread calls `receive`; any may call the other functions.
class WorkerProcess {
public:
    using Seconds = std::chrono::duration<double>;

    /// `plugin` names it in messages. `timeout` is how long the worker may neither step nor speak while `receive`
    /// waits for it.
    WorkerProcess(std::string plugin, const std::filesystem::path& library, const std::string& job,
                  std::optional<Seconds> timeout = std::nullopt);
    /// Ends the process.
    ~WorkerProcess();

    /// Never blocks. The message leaves while a `receive` waits.
    void send(std::string_view frame);

    /// The next message, which lasts until the next call, or nothing after `wait`. Throws WorkerLost, or what ended the
    /// job: base::Refused, or base::Failed for a failure that is not the plugin's.
    std::optional<Message> receive(Seconds wait);
    Message receive();

    /// The timeout counts only while this is on, as it is at first. A worker with nothing to do is rightly silent.
    void mind_silence(bool minds);
    /// Makes `receive` throw WorkerLost.
    void kill();
    /// The step that the worker is taking or took last; 0 before the first.
    std::uint64_t step() const;
    int pid() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace biotope::host
