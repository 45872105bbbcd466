#pragma once

#include <chrono>
#include <functional>

#include "core/protocol/session.hpp"

namespace biotope::remote {

/// One line of a run, as its worker last told it.
struct Branch : protocol::BranchStatus {
    config::Config config{};  ///< with its seed, and all its changes
    std::vector<run::Splice> undo{};
    Value params{};  ///< those in force at `step`
    Layout layout{};
    run::Histories histories{};  ///< they reach to `furthest`
    run::Samples samples{};      ///< in their place, if Open asked for that
    /// These two come only after WantLineage. The lineage is that of `step`.
    run::Lineage lineage{};
    session::GenotypeCounts genotypes{};
};

/// What a report changed, and the parts of it that a RemoteRun does not keep.
struct Update {
    bool setup = false;  ///< a config, the parameters in force, a layout, the number of branches or the active one
    bool histories = false;
    bool lineage = false;
    std::vector<std::optional<session::Frame>> frames{};  ///< by branch
    std::optional<protocol::Selection> selection{};
    std::vector<base::Diagnostic> warnings{};
};

/// A request's answer, or why it has none: it was refused, a file could not be written, or the worker is gone.
template <class Answer>
struct Outcome {
    std::optional<host::Fault> fault{};
    Answer answer{};
};

struct RemoteOptions {
    /// How long the worker may owe an answer and neither step nor speak. Unless given, see run::usual_timeout.
    std::optional<std::chrono::duration<double>> timeout{};
    /// For a program with an event loop. It is called on another thread, and must have its argument called later on
    /// the RemoteRun's own. Without it, everything is delivered from within `call` and `wait`.
    std::function<void(std::function<void()>)> post{};
    /// Polled while `call` waits. Once it is true, the run is paused.
    std::function<bool()> interrupted{};

    /// Comes just before the first update, when the run is open and has its `branches`.
    std::function<void(const protocol::Opened&)> on_opened{};
    std::function<void(const Update&)> on_update{};
    /// The run was refused as it opened, or the worker is gone. Unanswered requests have had this fault by then.
    std::function<void(const host::Fault&)> on_end{};
};

/// A run in a worker process, which may crash or hang without harm to this one. It belongs to one thread, on which all
/// its callbacks come. None comes once it is destroyed, which a callback may do.
///
///     RemoteRun run({.source = source});
///     run.call(protocol::Advance{.step = 100});
///     run.branch().digest;
class RemoteRun {
public:
    /// Starts the worker, and does not wait for it. Throws base::Failed if no process can be started.
    explicit RemoteRun(protocol::Open open, RemoteOptions options = {});
    RemoteRun(RemoteRun&&) noexcept;
    RemoteRun& operator=(RemoteRun&&) noexcept;
    /// Ends the worker.
    ~RemoteRun();

    /// Waits for the answer. Throws base::Refused or base::Failed, after which the run goes on, or what ended the
    /// worker, such as host::WorkerLost. Not for use with `RemoteOptions::post`.
    template <class Request>
    typename Request::Answer call(Request request) {
        return std::get<typename Request::Answer>(await(std::move(request)));
    }

    /// Never blocks. `reply` is called once, and never from within `ask`.
    template <class Request>
    void ask(Request request, std::function<void(Outcome<typename Request::Answer>)> reply) {
        using Answer = typename Request::Answer;
        send(std::move(request), [reply = std::move(reply)](protocol::Answered got) {
            reply({got.fault, got.fault ? Answer() : std::get<Answer>(std::move(got.answer))});
        });
    }

    /// For a request that cannot be refused, and whose answer is of no interest.
    void tell(protocol::SessionRequest request);
    /// Delivers the next report or answer, if one comes within the limit. Not for use with `RemoteOptions::post`.
    void wait(std::chrono::duration<double> limit);

    bool is_open() const { return !branches().empty(); }
    /// With the plugin's declarations, and the config's warnings. Empty until the run is open.
    const protocol::Opened& opened() const;
    const run::Source& source() const;
    const protocol::Status& status() const;
    /// One, or after a fork two: the original, then the fork.
    const std::vector<Branch>& branches() const;
    /// The active one. The run must be open.
    const Branch& branch() const { return branches().at(status().active); }

    /// Whether the worker has yet to open the run, answer a request, or come to rest.
    bool is_busy() const;
    /// The step that the worker is taking or took last, even if it is silent or gone.
    std::uint64_t worker_step() const;
    /// Ends a worker that hangs. `on_end` follows.
    void kill();
    /// What ended the worker, if it is gone.
    const std::optional<host::Fault>& end() const;

    /// For another RemoteRun, which goes on from the last autosave. Without one it starts the active branch again,
    /// with its seed and changes.
    protocol::Open recovery() const;
    /// For another RemoteRun, which starts an edited config of this plugin. Its changes can still be undone.
    protocol::Open restart(config::Config config) const;

private:
    void send(protocol::SessionRequest request, std::function<void(protocol::Answered)> reply);
    protocol::SessionAnswer await(protocol::SessionRequest request);

    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace biotope::remote
