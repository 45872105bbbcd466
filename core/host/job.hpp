// The two ends of a job's pipe. A job is a struct in core/protocol that names it, and lists its messages:
//
//     struct CountJob {
//         static constexpr const char* name = "count";
//         using Request = std::variant<Count>;            // from the front end
//         using Reply = std::variant<Progress, Counted>;  // from the worker
//     };
#pragma once

#include "core/host/channel.hpp"
#include "core/host/wire.hpp"
#include "core/host/worker_process.hpp"

namespace biotope::host {

/// For std::visit: a function for each sort of message. One that is left out does not compile.
template <class... Functions>
struct Handlers : Functions... {
    using Functions::operator()...;
};
template <class... Functions>
Handlers(Functions...) -> Handlers<Functions...>;

/// The message, which must be of this sort.
template <class Wanted, class... Sorts>
Wanted expect(std::variant<Sorts...> message) {
    if (!std::holds_alternative<Wanted>(message)) fail_on_unexpected_message();
    return std::get<Wanted>(std::move(message));
}

/// A front end's side: a worker that does this job. WorkerProcess has the contract of each function.
template <class Job>
class Worker {
public:
    using Seconds = WorkerProcess::Seconds;

    Worker(std::string plugin, const std::filesystem::path& library, std::optional<Seconds> timeout = std::nullopt)
        : process_(std::move(plugin), library, Job::name, timeout) {}

    void send(const typename Job::Request& request) { process_.send(frame(encode(request, frame_header_size))); }

    typename Job::Reply receive() { return decode<typename Job::Reply>(process_.receive().bytes); }
    std::optional<typename Job::Reply> receive(Seconds wait) {
        const auto message = process_.receive(wait);
        if (!message) return std::nullopt;
        return decode<typename Job::Reply>(message->bytes);
    }

    void mind_silence(bool minds) { process_.mind_silence(minds); }
    void kill() { process_.kill(); }
    std::uint64_t step() const { return process_.step(); }
    int pid() const { return process_.pid(); }

private:
    WorkerProcess process_;
};

/// A worker's side: the front end that it does this job for. Channel has the contract of each function.
template <class Job>
class FrontEnd {
public:
    explicit FrontEnd(Channel& channel) : channel_(&channel) {}

    void send(const typename Job::Reply& reply) const { channel_->send(frame_of(reply)); }
    /// In one write, so that the front end wakes only once.
    void send(const typename Job::Reply& first, const typename Job::Reply& second) const {
        channel_->send(frame_of(first) + frame_of(second));
    }

    typename Job::Request receive() const { return decode<typename Job::Request>(channel_->receive().bytes); }
    std::optional<typename Job::Request> receive(std::chrono::duration<double> wait) const {
        const auto message = channel_->receive(wait);
        if (!message) return std::nullopt;
        return decode<typename Job::Request>(message->bytes);
    }

    volatile std::uint64_t* progress() const { return channel_->progress(); }

private:
    static std::string frame_of(const typename Job::Reply& reply) { return frame(encode(reply, frame_header_size)); }

    Channel* channel_;
};

}  // namespace biotope::host
