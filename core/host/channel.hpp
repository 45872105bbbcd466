#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

#include "core/host/message.hpp"

namespace biotope::host {

/// A worker's side of the pipes to its front end. When that closes them or dies, the process ends, whatever its plugin
/// is doing. Use it through `FrontEnd<Job>`.
class Channel {
public:
    /// `folder` is the private one that the WorkerProcess made.
    explicit Channel(const std::filesystem::path& folder);

    /// Blocks while the pipe is full.
    void send(std::string_view frames);
    /// Makes the front end's `receive` throw this.
    void send_fault(const Fault& fault);

    /// One thread receives. A message lasts until its next call.
    Message receive();
    /// Nothing after `wait`, which may be zero.
    std::optional<Message> receive(std::chrono::duration<double> wait);

    /// Shared with the front end, which reads it even after a crash: pass it as `RunOptions::progress`.
    volatile std::uint64_t* progress() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace biotope::host
